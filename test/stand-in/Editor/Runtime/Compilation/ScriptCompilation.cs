using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using UnityEditor;
using UnityEditor.Compilation;
using UnityEngine;

namespace StandIn
{
    /// <summary>Compiles in the background when asked to. Success leads to a reload, failure to none.</summary>
    static class ScriptCompilation
    {
        enum DuringPlay { RecompileAndContinue, RecompileAfterPlay, StopAndRecompile }

        static bool requested;
        static bool awaitsReload;
        static Task<List<CompiledAssembly>> running;
        static object context;

        public static bool Failed { get; private set; }
        public static bool IsBusy => requested || running != null || awaitsReload;
        public static bool AllowsReload => !Failed && running == null && (!requested || IsHeldByPlayMode);

        static DuringPlay PlayPreference => (DuringPlay)EditorPrefs.GetInt("ScriptCompilationDuringPlay");
        static bool IsHeldByPlayMode => Application.Playing && PlayPreference != DuringPlay.RecompileAndContinue;

        public static void Request() => requested = !Launch.IsImportWorker;

        public static void RunNow() => Conclude(new Compiler(AssemblyGraph.ForEditor()).Run());

        public static void Advance()
        {
            if (running is { IsCompleted: true }) Finish();
            if (!requested || running != null || PlayMode.AwaitsReload) return;
            if (!IsHeldByPlayMode) Start();
            else if (PlayPreference == DuringPlay.StopAndRecompile) PlayMode.Wanted = false;
        }

        public static void Save(BinaryWriter state)
        {
            state.Write(requested);
            state.Write(Failed);
        }

        public static void Restore(BinaryReader state) =>
            (requested, Failed) = (state.ReadBoolean(), state.ReadBoolean());

        static void Start()
        {
            requested = false;
            ConsoleWindow.ClearIf(ConsoleFlags.ClearOnRecompile);
            var compiler = new Compiler(AssemblyGraph.ForEditor());
            running = Task.Factory.StartNew(compiler.Run, TaskCreationOptions.LongRunning);
            CompilationPipeline.RaiseStarted(context = new object());
        }

        static void Finish()
        {
            var results = running.Result;
            CompilationPipeline.RaiseFinished(context, results);
            running = null;
            Conclude(results);
            Reload.Requested = awaitsReload = !Failed;
        }

        static void Conclude(List<CompiledAssembly> results)
        {
            ConsoleWindow.ShowCompilerMessages(
                results.Where(result => result.Failed || result.Changed).SelectMany(result => result.Messages));
            Failed = results.Exists(result => result.Failed);
        }
    }
}
