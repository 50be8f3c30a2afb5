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

        const string GameReloaded = "Unity reloaded the scripts in the running game: static fields and fields that cannot be " +
            "serialized are reset, coroutines have stopped, and Awake and Start do not run again. Exit and enter Play mode " +
            "before you trust what the game does.";

        public JsonObject reply = new JsonObject();

        /// <summary>Fail unless the scripts are loaded. Otherwise the reply only says what became of them.</summary>
        public bool mustLoad;

        /// <summary>Take in another program's change of the manifest too, as mustLoad does.</summary>
        public bool resolvesManifest;

        public bool wasPlaying = EditorApplication.isPlaying;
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
            var isCode = changed.Any(path => path.IsImportable && CodeFiles.IsCode(path.Owner.Relative) ||
                path.Relative == Manifest.Path);
            if (isCode) ImportOtherCode();
            var willReload = EditorApplication.isCompiling && ProjectCompilation.Hindrance == null;
            return isCode || willReload ? this : (object)done;
        }

        public override bool Poll(TaskContext task, out object result)
        {
            result = packages.IsDone(task, includesOthers: mustLoad || resolvesManifest) ? Conclude(task) : null;
            if (result == null && task.IsStopRequested && !mustLoad)
                result = Reply("pending").With("note", "Call refresh_assets for the outcome.");
            return result != null;
        }

        // The changed code may need files that nobody has imported yet.
        void ImportOtherCode()
        {
            LoadedCode.Scan();
            if (!LoadedCode.HasUnimported) return;
            try
            {
                ScenesAside.Plan(Array.Empty<ProjectPath>(), refreshesAll: true).During(() =>
                {
                    DiskStamps.Refresh();
                    return reply;
                });
            }
            catch (CommandException obstacle)
            {
                Effects.Current.staleScripts = LoadedCode.Stale;
                Effects.Current.Tell($"Some of the files in staleScripts could not be imported. {obstacle.Message}");
            }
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
            var hasFailed = EditorUtility.scriptCompilationFailed;
            if (!hasFailed && ProjectCompilation.Hindrance == null) LoadedCode.NoteSettled();
            Reply(hasFailed ? "failed" : HasReloaded ? "loaded" : "unchanged").With("note", FateOfGame(hasFailed));
            if (!hasFailed) return reply;
            var errors = new CompileErrors();
            return reply.With("diagnostics", errors.Diagnostics).With("omitted", errors.Omitted);
        }

        string FateOfGame(bool hasFailed) => !wasPlaying ? null
            : !EditorApplication.isPlaying ? "Play mode has ended, as Unity is set to stop it for a compilation."
            : hasFailed ? "The running game goes on with the old code."
            : HasReloaded ? GameReloaded
            : null;

        JsonObject Deferred(string reason)
        {
            var note = "The new code has not been loaded" + (EditorApplication.isPlaying ? ", and the game goes on with the old. " : ". ") + reason;
            if (mustLoad) throw new CommandException("reload_deferred", note);
            return Reply("deferred").With("note", note);
        }

        JsonObject Reply(string compilation) => reply.With("compilation", compilation);
    }
}
