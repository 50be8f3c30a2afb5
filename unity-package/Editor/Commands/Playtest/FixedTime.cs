using System;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>While it lives, each frame is the same length of game time, and nothing but a pause holds frames up.</summary>
    sealed class FixedTime : IDisposable
    {
        readonly float earlierStep = Time.captureDeltaTime, step;
        readonly bool pausedOnErrors = ConsoleReader.PausesOnErrors;
        readonly FastFrames frames = new FastFrames();

        public FixedTime(int fps)
        {
            step = 1f / fps;
            if (pausedOnErrors) ConsoleReader.PausesOnErrors = false;
            Keep();
        }

        public bool WasPaused { get; } = EditorApplication.isPaused;

        public void Keep()
        {
            frames.Keep();
            if (Time.captureDeltaTime != step) Time.captureDeltaTime = step;
        }

        public void Dispose()
        {
            Time.captureDeltaTime = earlierStep;
            frames.Dispose();
            if (pausedOnErrors) ConsoleReader.PausesOnErrors = true;
        }
    }
}
