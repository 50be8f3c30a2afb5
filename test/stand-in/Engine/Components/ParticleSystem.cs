using System;
using StandIn;

namespace UnityEngine
{
    public enum ParticleSystemCurveMode { Constant = 0, Curve = 1, TwoCurves = 2, TwoConstants = 3 }

    public enum ParticleSystemGradientMode { Color = 0, Gradient = 1, TwoColors = 2, TwoGradients = 3, RandomColor = 4 }

    public enum ParticleSystemSimulationSpace { Local = 0, World = 1, Custom = 2 }

    public enum ParticleSystemRenderMode { Billboard, Stretch, HorizontalBillboard, VerticalBillboard, Mesh, None }

    /// <summary>Settings and a switch, and no particles. A module is a struct that writes to its system.</summary>
    [Native(198), DisallowMultipleComponent]
    public sealed class ParticleSystem : Component
    {
        [BuiltInValue(Version = 2)]
        public struct MinMaxCurve
        {
            [Saved("minMaxState")] ParticleSystemCurveMode _mode;
            [Saved("scalar")] float _constantMax;
            [Saved("minScalar")] float _constantMin;

            public ParticleSystemCurveMode mode { get => _mode; set => _mode = value; }
            public float constantMax { get => _constantMax; set => _constantMax = value; }
            public float constantMin { get => _constantMin; set => _constantMin = value; }
            public float constant { get => _constantMax; set => _constantMax = value; }

            public MinMaxCurve(float constant) : this() => _constantMax = constant;

            public MinMaxCurve(float min, float max) =>
                (_mode, _constantMin, _constantMax) = (ParticleSystemCurveMode.TwoConstants, min, max);

            public static implicit operator MinMaxCurve(float constant) => new(constant);
        }

        [BuiltInValue(Version = 2)]
        public struct MinMaxGradient
        {
            [Saved("minMaxState")] ParticleSystemGradientMode _mode;
            [Saved("minColor")] Color _colorMin;
            [Saved("maxColor")] Color _colorMax;

            public ParticleSystemGradientMode mode { get => _mode; set => _mode = value; }
            public Color colorMin { get => _colorMin; set => _colorMin = value; }
            public Color colorMax { get => _colorMax; set => _colorMax = value; }
            public Color color { get => _colorMax; set => _colorMax = value; }

            public MinMaxGradient(Color color) : this() => _colorMax = color;

            public static implicit operator MinMaxGradient(Color color) => new(color);
        }

        [BuiltInValue]
        sealed class Initial
        {
            [Saved("startLifetime")] public MinMaxCurve Lifetime = 5;
            [Saved("startSpeed")] public MinMaxCurve Speed = 5;
            [Saved("startColor")] public MinMaxGradient Color = UnityEngine.Color.white;
            [Saved("startSize")] public MinMaxCurve Size = 1;
            [Saved("maxNumParticles")] public int MaxParticles = 1000;
            [Saved("gravityModifier")] public MinMaxCurve Gravity;
        }

        [BuiltInValue]
        sealed class Emission
        {
            [Saved("enabled")] public bool IsEnabled = true;
            [Saved("rateOverTime")] public MinMaxCurve Rate = 10;
        }

        [Saved("lengthInSec")] float _duration = 5;
        [Saved("looping")] bool _loop = true;
        [Saved("playOnAwake")] bool _playOnAwake = true;
        [Saved("moveWithTransform")] ParticleSystemSimulationSpace _space;
        [Saved("InitialModule")] Initial _initial = new();
        [Saved("EmissionModule")] Emission _emission = new();

        bool? isStarted;

        public MainModule main => new(this);
        public EmissionModule emission => new(this);
        public int particleCount => throw Lacks();

        /// <summary>When a system that does not loop ends depends on its particles.</summary>
        public bool isPlaying =>
            Get(isStarted ?? _playOnAwake && Application.isPlaying) && (_loop ? true : throw Lacks());

        public void Play(bool withChildren = true) => Switch(withChildren, true);
        public void Stop(bool withChildren = true) => Switch(withChildren, false);
        public void Emit(int count) => throw Lacks();

        internal override void Added()
        {
            if (!GetComponent<ParticleSystemRenderer>()) owner.AddComponent<ParticleSystemRenderer>();
        }

        static Exception Lacks() => new NotSupportedException("The stand-in has no particles.");

        void Switch(bool withChildren, bool isOn)
        {
            foreach (var system in withChildren ? GetComponentsInChildren<ParticleSystem>() : new[] { this })
                system.isStarted = isOn;
        }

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

            public MinMaxCurve startLifetime
            {
                get => Self(system)._initial.Lifetime;
                set => Changing(system)._initial.Lifetime = value;
            }

            public MinMaxCurve startSpeed
            {
                get => Self(system)._initial.Speed;
                set => Changing(system)._initial.Speed = value;
            }

            public MinMaxCurve startSize
            {
                get => Self(system)._initial.Size;
                set => Changing(system)._initial.Size = value;
            }

            public MinMaxGradient startColor
            {
                get => Self(system)._initial.Color;
                set => Changing(system)._initial.Color = value;
            }

            public MinMaxCurve gravityModifier
            {
                get => Self(system)._initial.Gravity;
                set => Changing(system)._initial.Gravity = value;
            }

            public ParticleSystemSimulationSpace simulationSpace
            {
                get => Self(system)._space;
                set => Changing(system)._space = value;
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

            public MinMaxCurve rateOverTime
            {
                get => Self(system)._emission.Rate;
                set => Changing(system)._emission.Rate = value;
            }
        }
    }

    [Native(199, Version = 6), DisallowMultipleComponent]
    public sealed class ParticleSystemRenderer : Renderer
    {
        [Saved("m_RenderMode")] ParticleSystemRenderMode _renderMode;
        [Saved("m_MaxParticleSize")] float _maxParticleSize = 0.5f;

        public ParticleSystemRenderMode renderMode { get => Get(_renderMode); set => Set(ref _renderMode, value); }
        public float maxParticleSize { get => Get(_maxParticleSize); set => Set(ref _maxParticleSize, value); }
    }
}
