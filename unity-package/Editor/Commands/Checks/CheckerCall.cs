using System;
using System.ComponentModel;
using System.IO;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Hands a command to the checker's process, and waits for its answer beside the queue.</summary>
    sealed class CheckerCall : DurableContinuation
    {
        const int MostAttempts = 3, BytesForEachError = 700;

        // Less than this, it is cheaper to let an unwanted request finish than to start a new process.
        static readonly TimeSpan WorthRestarting = TimeSpan.FromSeconds(10);

        static readonly CompilerProcess Process = new CompilerProcess("checker");
        static string packageFolder;

        public JsonObject request;
        public string name = Guid.NewGuid().ToString("N");
        public int attempts;
        public DateTime sent;

        internal override bool StandsAside => true;

        static string Install => Path.GetFullPath(EditorApplication.applicationContentsPath);

        string RequestPath => Path.Combine(Process.Exchange, name + ".request");
        string ReplyPath => Path.Combine(Process.Exchange, name + ".reply");

        public static CheckerCall Of(string command, object parameters, CheckTarget target, TaskContext task)
        {
            AssemblyRecord.Renew(target);
            var settings = task.Runner.Gate.Settings;
            var call = new CheckerCall
            {
                request = new JsonObject
                {
                    ["command"] = command,
                    ["params"] = JsonValues.State(parameters),
                    ["project"] = Folders.Project,
                    ["install"] = Install,
                    ["editorIsOpen"] = true,
                    // A source generator is code of the project's, so it runs only where a script would run unasked.
                    ["mayRunProjectCode"] = !task.Claimed.isReadOnly && settings.Mode != BridgeMode.approval &&
                        settings.Profile == SurfaceProfile.full,
                },
            };
            call.Poll(task, out _);
            return call;
        }

        public override bool Poll(TaskContext task, out object result)
        {
            result = null;
            try
            {
                if (!File.Exists(ReplyPath))
                {
                    Send(task);
                    return false;
                }
                var reply = Files.ReadJson(ReplyPath);
                Files.TryDelete(ReplyPath);
                if (reply.Get("error") is JsonObject error) throw new CommandException(error.Text("code"), error.Text("message"));
                var answer = (JsonObject)(result = reply["result"]);
                if (answer.Get("errors") is System.Collections.ICollection errors) task.MaxReplyBytes += errors.Count * BytesForEachError;
                return true;
            }
            catch (Exception error) when (Files.IsFault(error) || error is InvalidOperationException || error is Win32Exception)
            {
                if (Files.IsFault(error) && ++attempts < MostAttempts) return false;
                throw new CommandException("compiler_unavailable", $"Nothing was checked. {error.Message}");
            }
        }

        public override bool TryStop()
        {
            Files.TryDelete(RequestPath);
            if (attempts > 0 && DateTime.UtcNow - sent > WorthRestarting) Process.Discard();
            return true;
        }

        // A new process clears its folder, so a request that is gone without a reply is sent again.
        void Send(TaskContext task)
        {
            packageFolder ??= ScriptEnvironment.FindPackageFolder();
            if (!Process.TryStart(Install, packageFolder))
            {
                task.Report("Building the checker, once");
                return;
            }
            if (File.Exists(RequestPath) || File.Exists(ReplyPath)) return;
            if (++attempts > MostAttempts) throw new InvalidOperationException("The checker's process keeps ending. " + Process.LastWords);
            Folders.Publish(RequestPath, Files.JsonBytes(request));
            sent = DateTime.UtcNow;
        }
    }
}
