using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using StandIn;

namespace UnityEngine
{
    public class Time
    {
        internal static GameClock Clock = new();

        static GameClock Checked([CallerMemberName] string property = null) =>
            MainThread.Checked(Clock, property);

        public static float time => (float)Checked().Now;
        public static double timeAsDouble => Checked().Now;
        public static float fixedTime => (float)Checked().FixedNow;
        public static float unscaledTime => (float)Checked().Unscaled;
        public static float timeSinceLevelLoad => (float)(Checked().Now - Clock.LevelStart);
        public static float deltaTime => Checked().IsInFixedStep ? Clock.FixedStep : Clock.Delta;
        public static float unscaledDeltaTime => Checked().UnscaledDelta;
        public static int frameCount => Checked().Frame;
        public static float realtimeSinceStartup => (float)Checked().Real;
        public static double realtimeSinceStartupAsDouble => Checked().Real;
        public static float fixedUnscaledTime => (float)(Checked().Unscaled - (Clock.Now - Clock.FixedNow) / (Clock.Scale > 0 ? Clock.Scale : 1));
        public static bool inFixedTimeStep => Checked().IsInFixedStep;

        /// <summary>It outlasts Play mode, and leaves unscaled time real.</summary>
        public static float captureDeltaTime
        {
            get => Checked().Capture;
            set => Checked().Capture = value;
        }

        public static int captureFramerate
        {
            get => captureDeltaTime == 0 ? 0 : Mathf.RoundToInt(1 / captureDeltaTime);
            set => captureDeltaTime = value == 0 ? 0 : 1f / value;
        }

        // What the game sets lasts until Play mode ends. In Edit mode these are the project's settings.
        public static float timeScale
        {
            get => Application.isPlaying ? Clock.Scale : SettingsAsset.Load<TimeManager>()._scale;
            set => (Application.isPlaying ? ref Clock.Scale : ref SettingsAsset.Change<TimeManager>()._scale) =
                Math.Max(0, value);
        }

        public static float maximumParticleDeltaTime
        {
            get => SettingsAsset.Load<TimeManager>()._particleStep;
            set => SettingsAsset.Change<TimeManager>()._particleStep = value;
        }

        public static float fixedDeltaTime
        {
            get => Application.isPlaying ? Clock.FixedStep : SettingsAsset.Load<TimeManager>()._fixedStep;
            set => (Application.isPlaying ? ref Clock.FixedStep : ref SettingsAsset.Change<TimeManager>()._fixedStep) =
                Math.Max(0.0001f, value);
        }
    }
}

namespace StandIn
{
    [Native(5)]
    sealed class TimeManager : UnityEngine.Object
    {
        [Saved("Fixed Timestep")] internal float _fixedStep = 0.02f;
        [Saved("m_TimeScale")] internal float _scale = 1;
        [Saved("Maximum Particle Timestep")] internal float _particleStep = 0.03f;

        public GameClock NewClock() => new() { Scale = _scale, FixedStep = _fixedStep };
    }

    sealed class GameClock
    {
        const float LongestFrame = 1f / 3, SteppedFrame = 0.02f;

        readonly long started = Stopwatch.GetTimestamp();

        public double Now, FixedNow, Unscaled, LevelStart;
        public float Delta, UnscaledDelta, Scale = 1, FixedStep = 0.02f;
        public float Capture = UnityEngine.Time.Clock?.Capture ?? 0;
        public int Frame;
        public bool IsInFixedStep;

        public double Real => (Stopwatch.GetTimestamp() - started) / (double)Stopwatch.Frequency;

        public void Advance()
        {
            if (UnityEngine.Application.targetFrameRate is > 0 and var rate && Unscaled + 1.0 / rate - Real is > 0 and var early)
                System.Threading.Thread.Sleep(TimeSpan.FromSeconds(early));
            var real = Real;
            UnscaledDelta = Frame++ == 0 ? FixedStep : (float)(real - Unscaled);
            Unscaled = real;
            var length = PlayLoop.IsStepped ? SteppedFrame : Capture > 0 ? Capture : Math.Min(UnscaledDelta, LongestFrame);
            Now += Delta = length * Scale;
        }

        public bool TryBeginFixedStep()
        {
            IsInFixedStep = FixedNow + FixedStep <= Now;
            if (IsInFixedStep) FixedNow += FixedStep;
            return IsInFixedStep;
        }
    }
}
