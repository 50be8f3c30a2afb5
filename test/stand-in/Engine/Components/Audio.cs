using StandIn;

namespace UnityEngine
{
    public enum AudioRolloffMode { Logarithmic = 0, Linear = 1, Custom = 2 }

    public class AudioBehaviour : Behaviour { }

    [Native(81), DisallowMultipleComponent]
    public sealed class AudioListener : AudioBehaviour { }

    /// <summary>Settings only: nothing plays.</summary>
    [Native(82, Version = 4)]
    public sealed class AudioSource : AudioBehaviour
    {
        [Saved("OutputAudioMixerGroup")] Link<Audio.AudioMixerGroup> _outputAudioMixerGroup;
        [Saved("m_audioClip")] Link<AudioClip> _clip;
        [Saved("m_Resource", Since = "6000.0")] Link<AudioClip> _resource;
        [Saved("m_PlayOnAwake")] bool _playOnAwake = true;
        [Saved("m_Volume")] float _volume = 1;
        [Saved("m_Pitch")] float _pitch = 1;
        [Saved("Loop")] bool _loop;
        [Saved("Mute")] bool _mute;
        [Saved("Priority")] int _priority = 128;
        [Saved("DopplerLevel")] float _dopplerLevel = 1;
        [Saved("MinDistance")] float _minDistance = 1;
        [Saved("MaxDistance")] float _maxDistance = 500;
        [Saved("Pan2D")] float _panStereo;
        [Saved("rolloffMode")] AudioRolloffMode _rolloffMode;
        [Saved("panLevelCustomCurve")] AnimationCurve _blend = new(new Keyframe(0, 0));

        // Unity 6 still stores the old field, and plays the new one.
        ref Link<AudioClip> Played => ref Launch.IsAtLeast("6000.0") ? ref _resource : ref _clip;

        public AudioClip clip { get => Get(Played).Target; set => Set(ref Played, value); }
        public bool playOnAwake { get => Get(_playOnAwake); set => Set(ref _playOnAwake, value); }
        public float volume { get => Get(_volume); set => Set(ref _volume, value); }
        public float pitch { get => Get(_pitch); set => Set(ref _pitch, value); }
        public bool loop { get => Get(_loop); set => Set(ref _loop, value); }
        public bool mute { get => Get(_mute); set => Set(ref _mute, value); }
        public int priority { get => Get(_priority); set => Set(ref _priority, value); }
        public float dopplerLevel { get => Get(_dopplerLevel); set => Set(ref _dopplerLevel, value); }
        public float minDistance { get => Get(_minDistance); set => Set(ref _minDistance, value); }
        public float maxDistance { get => Get(_maxDistance); set => Set(ref _maxDistance, value); }
        public float panStereo { get => Get(_panStereo); set => Set(ref _panStereo, value); }
        public AudioRolloffMode rolloffMode { get => Get(_rolloffMode); set => Set(ref _rolloffMode, value); }

        public Audio.AudioMixerGroup outputAudioMixerGroup
        {
            get => Get(_outputAudioMixerGroup).Target;
            set => Set(ref _outputAudioMixerGroup, value);
        }

        [System.Obsolete("AudioSource.panLevel has been deprecated. Use AudioSource.spatialBlend instead " +
            "(UnityUpgradable) -> spatialBlend", true)]
        public float panLevel { get => spatialBlend; set { } }

        [System.Obsolete("AudioSource.pan has been deprecated. Use AudioSource.panStereo instead " +
            "(UnityUpgradable) -> panStereo", true)]
        public float pan { get => panStereo; set { } }

        public float spatialBlend
        {
            get => Get(_blend).Evaluate(0);
            set => Set(ref _blend, new(new Keyframe(0, Mathf.Clamp01(value))));
        }

        internal override void AfterWrite() =>
            (_volume, _priority, _panStereo) =
            (Mathf.Clamp01(_volume), Mathf.Clamp(_priority, 0, 256), Mathf.Clamp(_panStereo, -1, 1));
    }

    [Native(83)]
    public sealed class AudioClip : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        AudioClip() { }

        internal override string StoredName { get => _name; set => _name = value; }
    }
}

namespace UnityEngine.Audio
{
    public class AudioMixerGroup : Object
    {
        AudioMixerGroup() { }
    }
}
