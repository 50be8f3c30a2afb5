using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;

namespace StandIn
{
    struct Sample
    {
        public string Name;
        public int Parent;
        public long Ticks, Bytes;
    }

    /// <summary>Measures the main thread's time and allocations. A frame can be read only once the next has begun.</summary>
    static class Sampler
    {
        const int KeptFrames = 300;

        static readonly Dictionary<MemberInfo, string> Names = new();
        static readonly Dictionary<int, Sample[]> Frames = new();
        static readonly List<Sample> Samples = new();
        static int open = -1;
        static long ownBytes, ownTicks;

        public static bool IsEnabled, ProfilesEditor, HasCpuArea = true;

        public static bool IsRecording { get; private set; }
        public static int Last { get; private set; } = -1;
        public static int First => Frames.Count == 0 ? -1 : Last - Frames.Count + 1;

        /// <summary>Without what the sampler itself has allocated.</summary>
        public static long Allocated => GC.GetAllocatedBytesForCurrentThread() - ownBytes;

        static long Now => Stopwatch.GetTimestamp() - ownTicks;

        public static Sample[] Frame(int index) => Frames.GetValueOrDefault(index);
        public static void Clear() => Frames.Clear();

        public static void BeginFrame()
        {
            if (IsRecording)
            {
                while (open >= 0) End();
                Frames[++Last] = Samples.ToArray();
                Frames.Remove(Last - KeptFrames);
                Samples.Clear();
            }
            IsRecording = IsEnabled && HasCpuArea;
            Begin("Main Thread");
            Begin("PlayerLoop");
        }

        /// <summary>The rest of the profiler's frame is the Editor's own work.</summary>
        public static void EndPlayerLoop()
        {
            while (open > 0) End();
            Begin("EditorLoop");
        }

        public static void Begin(string name) => Begin(name, null);

        /// <param name="member">A script's method, a coroutine's class, or a system of the player loop.</param>
        public static void Begin(string name, MemberInfo member)
        {
            if (!IsRecording || !MainThread.IsCurrent) return;
            var (bytes, ticks) = (Allocated, Now);
            if (member != null && !Names.TryGetValue(member, out name)) Names[member] = name = NameOf(member);
            Samples.Add(new() { Name = name, Parent = open, Ticks = -ticks, Bytes = -bytes });
            open = Samples.Count - 1;
            (ownBytes, ownTicks) = (ownBytes + Allocated - bytes, ownTicks + Now - ticks);
        }

        public static void End()
        {
            if (!IsRecording || open < 0 || !MainThread.IsCurrent) return;
            var sample = Samples[open];
            (sample.Ticks, sample.Bytes) = (sample.Ticks + Now, sample.Bytes + Allocated);
            Samples[open] = sample;
            open = sample.Parent;
        }

        static string NameOf(MemberInfo member)
        {
            var owner = member.DeclaringType;
            var prefix = $"{member.Module.ScopeName}!{owner?.Namespace}::{owner?.Name}";
            if (member is MethodBase) return $"{prefix}.{member.Name}() [Invoke]";
            if (member.Name.StartsWith('<')) return $"{prefix}.{member.Name[1..member.Name.IndexOf('>')]}() [Coroutine: MoveNext] [Invoke]";
            return owner == null ? member.Name : $"{owner.Name}.{member.Name}";
        }
    }

    static partial class NativeSystems
    {
        // The phases themselves make no samples.
        static bool IsSampled(Type system) => Sampler.IsRecording && (system.IsNested || system.Assembly != typeof(Sampler).Assembly);

        static partial void EnterSystem(Type system)
        {
            if (system == typeof(UnityEngine.PlayerLoop.TimeUpdate))
            {
                Unity.Profiling.Counters.EndFrame();
                Sampler.BeginFrame();
            }
            if (IsSampled(system)) Sampler.Begin(null, system);
        }

        static partial void LeaveSystem(Type system)
        {
            if (IsSampled(system)) Sampler.End();
            if (system == typeof(UnityEngine.PlayerLoop.PostLateUpdate)) Sampler.EndPlayerLoop();
        }
    }
}
