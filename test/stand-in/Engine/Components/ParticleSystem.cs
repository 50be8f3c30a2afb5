using StandIn;

namespace UnityEngine
{
    /// <summary>A few settings, and no particles. A module is a struct that writes to its system.</summary>
    [Native(198), DisallowMultipleComponent]
    public sealed class ParticleSystem : Component
    {
        [BuiltInValue]
        sealed class Initial
        {
            [Saved("maxNumParticles")] public int MaxParticles = 1000;
        }

        [BuiltInValue]
        sealed class Emission
        {
            [Saved("enabled")] public bool IsEnabled = true;
        }

        [Saved("lengthInSec")] float _duration = 5;
        [Saved("looping")] bool _loop = true;
        [Saved("playOnAwake")] bool _playOnAwake = true;
        [Saved("InitialModule")] Initial _initial = new();
        [Saved("EmissionModule")] Emission _emission = new();

        public MainModule main => new(this);
        public EmissionModule emission => new(this);

        public struct MainModule
        {
            readonly ParticleSystem system;

            internal MainModule(ParticleSystem system) => this.system = system;

            public float duration { get => Self(system)._duration; set => Changing(system)._duration = value; }
            public bool loop { get => Self(system)._loop; set => Changing(system)._loop = value; }
            public bool playOnAwake { get => Self(system)._playOnAwake; set => Changing(system)._playOnAwake = value; }

            public int maxParticles
            {
                get => Self(system)._initial.MaxParticles;
                set => Changing(system)._initial.MaxParticles = value;
            }
        }

        public struct EmissionModule
        {
            readonly ParticleSystem system;

            internal EmissionModule(ParticleSystem system) => this.system = system;

            public bool enabled
            {
                get => Self(system)._emission.IsEnabled;
                set => Changing(system)._emission.IsEnabled = value;
            }
        }
    }
}
