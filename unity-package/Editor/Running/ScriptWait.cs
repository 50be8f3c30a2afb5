using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Waits, across reloads, until the project's scripts are loaded, have failed or are held back, and then gives
    /// its result with 'compilation' added. Create it before the import, and return it after.
    /// </summary>
    sealed class ScriptWait : DurableContinuation
    {
        const int QuietTicks = 3;
        const long HinderedPatienceMs = 1500, PatienceMs = 60000, LongestTickMs = 250;
        static readonly string[] CodeExtensions = { ".cs", ".asmdef", ".asmref", ".dll", ".rsp" };

        public JsonObject reply = new JsonObject();

        /// <summary>Fail unless the scripts are loaded. Otherwise the reply only says what became of them.</summary>
        public bool mustLoad;

        public PackageResolution packages = new PackageResolution();
        public string domain = ProjectCompilation.Domain;
        public int builtBefore = ProjectCompilation.AssembliesBuilt;

        readonly Stopwatch tick = new Stopwatch();
        double stalledMs;
        int quietTicks;

        public bool HasReloaded => domain != ProjectCompilation.Domain;

        /// <summary>The reply at once, unless the change to these files concerns code.</summary>
        public object After(JsonObject done, IEnumerable<ProjectPath> changed)
        {
            reply = done;
            if (changed.Any(path => path.Relative == Manifest.Path)) Manifest.NoteChange();
            var isCode = changed.Any(path => path.IsImportable && CodeExtensions.Any(path.Owner.Has) ||
                path.Relative == Manifest.Path);
            var willReload = EditorApplication.isCompiling && ProjectCompilation.Hindrance == null;
            return isCode || willReload ? this : (object)done;
        }

        public override bool Poll(TaskContext task, out object result)
        {
            result = packages.IsDone(task, includesOthers: mustLoad) ? Conclude(task) : null;
            if (result == null && task.IsStopRequested && !mustLoad)
                result = Reply("pending").With("note", "Call refresh_assets for the outcome.");
            return result != null;
        }

        JsonObject Conclude(TaskContext task)
        {
            // Time in which the Editor could not tick does not use up the patience.
            stalledMs += Math.Min(tick.Elapsed.TotalMilliseconds, LongestTickMs);
            tick.Restart();
            var isWorking = task.Runner.IsCompiling || EditorApplication.isUpdating;
            var awaitsReload = !HasReloaded && ProjectCompilation.AssembliesBuilt != builtBefore &&
                !EditorUtility.scriptCompilationFailed;
            if (!isWorking && !awaitsReload && !EditorApplication.isCompiling)
                return ++quietTicks < QuietTicks ? null : Settled();

            quietTicks = 0;
            if (isWorking) stalledMs = 0;
            task.Report(EditorApplication.isUpdating ? "Importing assets"
                : isWorking || !awaitsReload ? "Compiling scripts" : "Loading scripts");
            if (stalledMs < HinderedPatienceMs) return null;
            if (ProjectCompilation.Hindrance is string hindrance) return Deferred(hindrance);
            return stalledMs < PatienceMs ? null : Deferred("Unity has not begun to. Call refresh_assets again.");
        }

        JsonObject Settled()
        {
            if (mustLoad) CompileErrors.RequireNone();
            if (!EditorUtility.scriptCompilationFailed) return Reply(HasReloaded ? "loaded" : "unchanged");
            var errors = new CompileErrors();
            return Reply("failed").With("diagnostics", errors.Diagnostics).With("omitted", errors.Omitted);
        }

        JsonObject Deferred(string reason)
        {
            var note = "The new code has not been loaded. " + reason;
            if (mustLoad) throw new CommandException("reload_deferred", note);
            return Reply("deferred").With("note", note);
        }

        JsonObject Reply(string compilation) => reply.With("compilation", compilation);
    }
}
