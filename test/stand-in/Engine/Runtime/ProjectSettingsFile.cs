using System;
using System.IO;

namespace StandIn
{
    static class ProjectSettingsFile
    {
        /// <summary>A top-level scalar of ProjectSettings/{asset}.asset, or null.</summary>
        public static string Read(string asset, string key)
        {
            var file = $"{Launch.ProjectPath}/ProjectSettings/{asset}.asset";
            if (!File.Exists(file)) return null;
            var prefix = $"  {key}: ";
            var line = Array.Find(File.ReadAllLines(file), text => text.StartsWith(prefix, StringComparison.Ordinal));
            return line?.Substring(prefix.Length).Trim();
        }
    }
}
