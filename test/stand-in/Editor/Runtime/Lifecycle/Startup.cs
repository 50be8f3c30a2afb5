using System;
using System.IO;
using System.Linq;
using UnityEditor;

namespace StandIn
{
    /// <summary>What happens once, between launch and the first tick.</summary>
    static class Startup
    {
        public static void Run()
        {
            Clock.Start();
            PackageManifest.Launch();
            AssetIndex.Scan();
            if (!Launch.IsImportWorker) ScriptCompilation.RunNow();
            var safeMode = ScriptCompilation.Failed && !Launch.Has("-ignorecompilererrors") && AskForSafeMode();
            if (!safeMode) Scripts.Load();
            Scripts.InitializeOnLoad();
            World.Open(SceneToOpen());
            Scripts.DidReload();

            if (Launch.ValueOf("-executeMethod") is { } method && !safeMode) Execute(method);
            if (Launch.Has("-quit")) EditorApplication.Exit(0);
        }

        static bool AskForSafeMode()
        {
            if (Launch.IsBatchMode) Abort("Scripts have compiler errors.");
            var answer = Dialogs.Show("Enter Safe Mode?", "The project you are opening contains compilation errors.",
                "Enter Safe Mode", "Quit", "Ignore");
            if (answer == 1) EditorApplication.Exit(0);
            return answer == 0;
        }

        static string SceneToOpen() => Launch.ValueOf("-openfile") is { } scene
            ? Path.GetRelativePath(Launch.ProjectPath, Path.GetFullPath(scene))
            : null;

        static void Execute(string name)
        {
            var dot = Math.Max(name.LastIndexOf('.'), 0);
            var (typeName, methodName) = (name.Substring(0, dot), name.Substring(dot).TrimStart('.'));
            var type = Scripts.Types.FirstOrDefault(type => type.FullName.Replace('+', '.') == typeName);
            var method = type?.GetMethod(methodName, Scripts.AnyStatic, null, Type.EmptyTypes, null);
            if (type == null) Fail($"executeMethod class '{typeName}' could not be found.");
            else if (method == null) Fail($"executeMethod method '{methodName}' in class '{typeName}' not found.");
            else if (!Callbacks.TryCall(method, null, out _)) Fail($"executeMethod method {name} threw exception.");
        }

        static void Fail(string reason)
        {
            if (Launch.IsBatchMode) Abort(reason);
            else UnityEngine.Debug.LogError(reason);
        }

        static void Abort(string reason)
        {
            Console.WriteLine($"\nAborting batchmode due to failure:\n{reason}\n");
            Environment.Exit(1);
        }
    }
}
