using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Threading;

namespace DSH.UnityBridge
{
    /// <summary>Puts a person's tasks into the queue, and tells them in the Console how each ended.</summary>
    sealed class UserTasks
    {
        static long lastStamp;

        readonly Grants grants;
        int answers, answersSeen = -1;

        /// <summary>The ids whose outcome has yet to be shown, which may be after a reload.</summary>
        public readonly List<string> Unreported;

        public UserTasks(Grants grants, Outbox outbox, List<string> unreported)
        {
            (this.grants, Unreported) = (grants, unreported);
            outbox.Answered += _ => Interlocked.Increment(ref answers);
        }

        /// <summary>Changes whenever any task is answered.</summary>
        public int Answers => Volatile.Read(ref answers);

        public static bool IsScript(string path) => TaskFile.HasExtension(path, ".cs");

        public void RunFile(string path)
        {
            // The Project window gives a package's file by the package's name.
            var full = PackageFolders.FileOf(path).FullName;
            var relative = Folders.RelativeToProject(full);
            // Errors name the person's own file, so that the Console can open it.
            var shown = relative.StartsWith("../", StringComparison.Ordinal) ? full.Replace('\\', '/') : relative;
            var file = IsScript(full) ? TaskFile.Read(full) : null;
            if (file?.Request == null)
                ConsoleReport.Error($"{shown} was not run. {file?.Fault.Message ?? "Choose a .cs file."}");
            else Run(TaskRequest.ForScript(shown, file.Request.@params.Text("source")));
        }

        public void Revert(string id) =>
            Run(new JsonObject { ["command"] = "revert", ["params"] = new JsonObject { ["id"] = id } });

        public void Run(JsonObject request) => Unreported.Add(Submit(request));

        /// <summary>The person has asked for it, so it needs no approval unless it destroys work.</summary>
        /// <returns>The new task's id. Ids sort in the order of submission.</returns>
        public string Submit(JsonObject request)
        {
            lastStamp = Math.Max(lastStamp + 1, DateTime.UtcNow.Ticks / TimeSpan.TicksPerMillisecond);
            var id = "user-" + lastStamp.ToString(CultureInfo.InvariantCulture);
            var file = Files.JsonBytes(request.With("origin", "editor"));
            Folders.Create();
            Folders.Publish(Path.Combine(Folders.Queue, id + ".json"), file);
            grants.Add(id, file, isApproval: false);
            return id;
        }

        public void Report()
        {
            if (Unreported.Count == 0 || answersSeen == Answers) return;
            answersSeen = Answers;
            foreach (var id in Unreported.FindAll(ResultFolder.HasAnswer))
            {
                Unreported.Remove(id);
                ConsoleReport.Show(ResultFolder.ReadAnswer(id));
            }
        }
    }
}
