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
        readonly Dictionary<string, ScriptSource> files = new Dictionary<string, ScriptSource>();
        int answers, answersSeen = -1;

        /// <summary>The ids whose outcome has yet to be shown, which may be after a reload.</summary>
        public readonly List<string> Unreported;

        public readonly RepairOffers Repairs;

        public UserTasks(Grants grants, Outbox outbox, ScriptCompiler compiler, List<string> unreported)
        {
            (this.grants, Unreported, Repairs) = (grants, unreported, new RepairOffers(compiler));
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

        public void Run(JsonObject request)
        {
            var id = Submit(request);
            Unreported.Add(id);
            if (!(request.Get("params") is JsonObject given) || request.Text("command") != "run_script" || given.Text("file") == null) return;
            files[id] = new ScriptSource(given.Text("source"), given.Text("file"), isSnippet: false);
            Repairs.Withdraw(given.Text("file"));
        }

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
            Repairs.Update();
            if (Unreported.Count == 0 || answersSeen == Answers) return;
            answersSeen = Answers;
            foreach (var id in Unreported.FindAll(ResultFolder.HasAnswer))
            {
                Unreported.Remove(id);
                var answer = ResultFolder.ReadAnswer(id);
                ConsoleReport.Show(answer);
                if (files.Remove(id, out var source)) Repairs.Seek(source, answer.Get("error") as JsonObject);
            }
        }
    }
}
