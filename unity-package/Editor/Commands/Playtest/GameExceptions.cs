using System;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Keeps the first exception that the game logs, on any thread.</summary>
    sealed class GameExceptions : IDisposable
    {
        static readonly Regex Place = new Regex(@"\(at (?:\./)?(.+):(\d+)\)");

        StepFailure first;

        public GameExceptions() => Application.logMessageReceivedThreaded += Note;

        public void RequireNone()
        {
            if (first != null) throw first;
        }

        public void Dispose() => Application.logMessageReceivedThreaded -= Note;

        void Note(string text, string trace, LogType type)
        {
            if (type != LogType.Exception || first != null) return;
            var places = Place.Matches(StackTraces.Tidy(trace) ?? "").Cast<Match>()
                .Select(match => (file: InProject(match.Groups[1].Value), line: int.Parse(match.Groups[2].Value))).ToList();
            var own = places.FindIndex(place => place.file.StartsWith("Assets/", StringComparison.Ordinal) && !place.file.Contains("/Editor/"));
            // A window or an Editor script that throws between two frames is no part of the game.
            if (own < 0 && trace?.Contains("UnityEditor.") == true) return;
            var failure = new StepFailure($"The game threw {text?.Trim()}");
            if (places.Count > 0) failure.With("file", places[Math.Max(own, 0)].file).With("line", places[Math.Max(own, 0)].line);
            Interlocked.CompareExchange(ref first, failure, null);
        }

        static string InProject(string file)
        {
            var (path, project) = (file.Replace('\\', '/'), Folders.Project.Replace('\\', '/').TrimEnd('/') + "/");
            return path.StartsWith(project, StringComparison.OrdinalIgnoreCase) ? path.Substring(project.Length) : path;
        }
    }
}
