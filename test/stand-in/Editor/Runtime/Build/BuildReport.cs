using System;
using UnityEngine;

namespace UnityEditor.Build.Reporting
{
    public enum BuildResult { Unknown = 0, Succeeded = 1, Failed = 2, Cancelled = 3 }

    public sealed class BuildReport : UnityEngine.Object
    {
        internal BuildSummary Summary;
        internal BuildFile[] Files = Array.Empty<BuildFile>();

        internal BuildReport(StandIn.Blank _) { }
        internal BuildReport() => StandIn.Registry.Create(this);

        public BuildSummary summary => Summary;
        public BuildStep[] steps { get; internal set; } = Array.Empty<BuildStep>();

        public BuildFile[] GetFiles() => Files;
    }

    public struct BuildSummary
    {
        public BuildResult result { get; internal set; }
        public BuildTarget platform { get; internal set; }
        public BuildTargetGroup platformGroup => BuildPipeline.GetBuildTargetGroup(platform);
        public BuildOptions options { get; internal set; }
        public string outputPath { get; internal set; }
        public DateTime buildStartedAt { get; internal set; }
        public DateTime buildEndedAt => buildStartedAt + totalTime;
        public TimeSpan totalTime { get; internal set; }
        public ulong totalSize { get; internal set; }
        public int totalErrors { get; internal set; }
        public int totalWarnings { get; internal set; }
    }

    public struct BuildStep
    {
        public string name { get; internal set; }
        public int depth => 0;
        public TimeSpan duration { get; internal set; }
        public BuildStepMessage[] messages { get; internal set; }
    }

    public struct BuildStepMessage
    {
        public LogType type { get; internal set; }
        public string content { get; internal set; }
    }

    public struct BuildFile
    {
        public string path { get; internal set; }
        public string role { get; internal set; }
        public ulong size { get; internal set; }
    }
}
