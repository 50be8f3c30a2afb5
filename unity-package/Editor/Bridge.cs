using System;
using System.Linq;
using UnityEditor;
using UnityEditor.MPE;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Starts serving the queue whenever the Editor has loaded its scripts.</summary>
    static class Bridge
    {
        static PollingThread thread;

        public static Services Services { get; private set; }

        // Import workers, Multiplayer Play Mode clones and the standalone Profiler load Editor code too.
        static bool IsMainEditor =>
            !AssetDatabase.IsAssetImportWorkerProcess() &&
            ProcessService.level != ProcessLevel.Secondary &&
            !Environment.GetCommandLineArgs().Contains("--virtual-project-clone");

        [InitializeOnLoadMethod]
        static void Start()
        {
            if (!IsMainEditor) return;
            Session.Begin();
            Folders.Create();
            InstanceRecord.Publish();
            Services = new Services();
            thread = new PollingThread(new Poller(Services).Poll);
            EditorApplication.update += Update;
            AssemblyReloadEvents.beforeAssemblyReload += () => Stop(Services.HandOver);
            EditorApplication.quitting += () => Stop(Services.ShutDown);
        }

        static void Update()
        {
            try
            {
                ShellFiles.Update();
                Services.Activity.Update();
                Services.Compiler.Update();
                Services.Runner.Update();
            }
            catch (Exception error)
            {
                // An exception would make Unity skip everybody else's update.
                Debug.LogException(error);
            }
        }

        static void Stop(Action lastWords)
        {
            if (thread == null) return;
            EditorApplication.update -= Update;
            thread.Stop();
            thread = null;
            lastWords();
        }
    }
}
