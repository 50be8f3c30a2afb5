using System.Diagnostics;
using System.IO;

namespace StandIn
{
    static class Clock
    {
        static long launchedAt;

        public static double SecondsSinceLaunch =>
            (Stopwatch.GetTimestamp() - launchedAt) / (double)Stopwatch.Frequency;

        public static void Start() => launchedAt = Stopwatch.GetTimestamp();
        public static void Save(BinaryWriter state) => state.Write(launchedAt);
        public static void Restore(BinaryReader state) => launchedAt = state.ReadInt64();
    }
}
