using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.Compilation;

namespace DSH.UnityBridge
{
    /// <summary>What Unity's compilation of the project's scripts has done since this domain was loaded.</summary>
    static class ProjectCompilation
    {
        const int RecompileAfterPlay = 1;

        static readonly MethodInfo CanReload = typeof(EditorApplication)
            .GetMethod("CanReloadAssemblies", BindingFlags.Static | BindingFlags.NonPublic);

        /// <summary>Differs after a reload.</summary>
        public static readonly string Domain = Guid.NewGuid().ToString("N");

        /// <summary>Of the last compilation.</summary>
        public static readonly List<string> Errors = new List<string>();

        public static int Runs { get; private set; }
        public static int AssembliesBuilt { get; private set; }

        /// <summary>Why new code cannot be loaded now and what to do about it, or null.</summary>
        public static string Hindrance =>
            EditorApplication.isPlaying && EditorPrefs.GetInt("ScriptCompilationDuringPlay", 0) == RecompileAfterPlay
                ? "Unity is set to recompile after Play mode. Call play with action 'exit', then refresh_assets."
                : Equals(CanReload?.Invoke(null, null), false)
                    ? "Something has locked reloads (EditorApplication.LockReloadAssemblies), as a test run does. " +
                      "Call refresh_assets once it has ended."
                    : null;

        [InitializeOnLoadMethod]
        static void Watch()
        {
            CompilationPipeline.compilationStarted += _ =>
            {
                Runs++;
                Errors.Clear();
            };
            CompilationPipeline.assemblyCompilationFinished += (_, messages) =>
            {
                AssembliesBuilt++;
                var errors = messages.Where(one => one.type == CompilerMessageType.Error);
                Errors.AddRange(errors.Select(error => error.message));
            };
        }
    }
}
