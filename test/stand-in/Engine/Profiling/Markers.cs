using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace Unity.Profiling
{
    public readonly struct ProfilerCategory
    {
        ProfilerCategory(string name) => Name = name;

        public static ProfilerCategory Render => new("Render");
        public static ProfilerCategory Scripts => new("Scripts");
        public static ProfilerCategory Memory => new("Memory");
        public string Name { get; }
    }

    public struct ProfilerMarker
    {
        public struct AutoScope : IDisposable
        {
            public void Dispose() => Sampler.End();
        }

        readonly string name;

        public ProfilerMarker(string name) => this.name = name;
        public ProfilerMarker(ProfilerCategory category, string name) => this.name = name;

        public void Begin() => Sampler.Begin(name);
        public void End() => Sampler.End();

        public AutoScope Auto()
        {
            Begin();
            return default;
        }
    }

    public struct ProfilerRecorderSample
    {
        public long Value { get; internal set; }
    }

    /// <summary>It has no value until a frame has passed, and no current value for what is drawn.</summary>
    public struct ProfilerRecorder : IDisposable
    {
        Counters.Recording recording;

        public bool Valid => Counters.Running.Contains(recording);
        public int Count => Checked.Values.Count;
        public long LastValue => Count == 0 ? 0 : Checked.Values[^1];
        public long CurrentValue => Checked.Name == Counters.Allocated ? Counters.BytesInFrame : 0;

        Counters.Recording Checked =>
            Valid ? recording : throw new InvalidOperationException("ProfilerRecorder object is not initialized or has been disposed.");

        public static ProfilerRecorder StartNew(ProfilerCategory category, string statName, int capacity = 1)
        {
            var started = new Counters.Recording { Name = statName, Capacity = capacity };
            if (statName is Counters.Allocated or "Draw Calls Count" or "SetPass Calls Count" or "Batches Count") Counters.Running.Add(started);
            return new() { recording = started };
        }

        public ProfilerRecorderSample GetSample(int index) => new() { Value = Checked.Values[index] };
        public void Dispose() => Counters.Running.Remove(recording);
    }

    static class Counters
    {
        public const string Allocated = "GC Allocated In Frame";

        public sealed class Recording
        {
            public readonly List<long> Values = new();
            public string Name;
            public int Capacity;
        }

        public static readonly List<Recording> Running = new();

        static long bytesBefore;

        /// <summary>It includes the Editor's own work.</summary>
        public static long BytesInFrame => Sampler.Allocated - bytesBefore;

        // One call for each renderer that a camera sees. Batch mode draws nothing.
        static long DrawCalls => Launch.IsBatchMode ? 0 : Camera.allCameras.Sum(camera => Resources.FindObjectsOfTypeAll<Renderer>().Count(camera.Sees));

        public static void EndFrame()
        {
            foreach (var recording in Running)
            {
                recording.Values.Add(recording.Name == Allocated ? BytesInFrame : DrawCalls);
                if (recording.Values.Count > recording.Capacity) recording.Values.RemoveAt(0);
            }
            bytesBefore = Sampler.Allocated;
        }
    }
}
