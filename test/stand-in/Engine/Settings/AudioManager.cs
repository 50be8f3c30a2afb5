namespace StandIn
{
    /// <summary>No C# property reaches these.</summary>
    [Native(11, Version = 2)]
    sealed class AudioManager : UnityEngine.Object
    {
        [Saved("m_Volume")] float _volume = 1;
        [Saved("Rolloff Scale")] float _rolloff = 1;
        [Saved("Doppler Factor")] float _doppler = 1;
        [Saved("m_RealVoiceCount")] int _voices = 32;
        [Saved("m_DisableAudio")] bool _isDisabled;
    }
}
