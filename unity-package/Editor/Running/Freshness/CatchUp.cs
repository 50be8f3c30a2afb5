namespace DSH.UnityBridge
{
    /// <summary>
    /// Brings changed files in for a task or a step that has not begun, and then sends it again, to be judged and
    /// planned by the new code. The public fields outlive the reload.
    /// </summary>
    sealed class CatchUp : DurableContinuation
    {
        /// <summary>As JSON text, which no limit on results can cut.</summary>
        public string request;

        public bool isStep;
        public ScriptWait scripts;

        TaskFile file;
        bool hasOrdered;
        volatile Compilation script;

        public static CatchUp Start(TaskRequest request, TaskContext task, ScenesAside scenes)
        {
            var json = (JsonObject)JsonValues.From(request);
            json["params"] = request.@params;
            var catchUp = new CatchUp
            {
                request = JsonWriter.Write(json),
                isStep = request != task.Claimed.File?.Request,
                scripts = new ScriptWait { resolvesManifest = true },
            };
            task.Claimed.mayNeedRepair = task.Script?.Fault != null;
            task.Report("Importing assets");
            var reply = scenes.During(() =>
            {
                DiskStamps.Refresh();
                return new JsonObject();
            });
            if (reply.Count > 0) task.Effects.Tell($"Opened again, as changed on disk: {string.Join(", ", scenes.paths)}.");
            return catchUp;
        }

        public override bool Poll(TaskContext task, out object result)
        {
            result = null;
            if (task.IsStopRequested || scripts != null && !scripts.Poll(task, out _)) return false;
            // What hinders a reload is weighed when the request is sent again. Here Unity has given no reason.
            if (scripts?.reply.Text("compilation") == "deferred" && ProjectCompilation.Hindrance == null)
                throw new CommandException("reload_deferred", scripts.reply.Text("note"));
            scripts = null;
            file ??= TaskFile.Of(request);
            if (file.Fault != null) throw file.Fault;
            if (!IsCompiled(task)) return false;
            (task.Script, task.Claimed.mayNeedRepair) = (script, false);
            task.ClearProgress();
            if (!isStep) task.Claimed.Reread(file);
            result = isStep ? Dispatcher.Run(file.Request, task) : task.Runner.Gate.Run(task.Claimed, task);
            return true;
        }

        internal override Outcome Stop(TaskContext task)
        {
            var cause = task.StopReason == CancelFile.Timeout ? "Time ran out" : "The task was cancelled";
            var stopped = new CommandException(task.StopReason,
                $"{cause} while Unity was compiling changed scripts, before the command had begun. Send it again.");
            return Outcome.Failure(isStep ? stopped : stopped.With("ran", "no"));
        }

        // Against the new code.
        bool IsCompiled(TaskContext task)
        {
            if (hasOrdered) return script?.IsDone == true;
            if (!(ScriptSource.Of(file.Request) is ScriptSource source)) return true;
            task.Runner.Compiler.Order(source, compiled => script = compiled);
            hasOrdered = true;
            return false;
        }
    }
}
