namespace StandIn
{
    /// <summary>No C# property reaches these.</summary>
    [Native(11, Version = 2)]
    sealed class AudioManager : UnityEngine.Object
    {
        [Saved("m_Volume")] internal float _volume = 1;
        [Saved("Rolloff Scale")] internal float _rolloff = 1;
        [Saved("Doppler Factor")] internal float _doppler = 1;
        [Saved("m_RealVoiceCount")] internal int _voices = 32;
        [Saved("m_DisableAudio")] internal bool _isDisabled = false;
    }
}
