using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>What a script's own calls have opened and not closed. Closing one too often is an error.</summary>
    sealed class OpenThings
    {
        const int MostMsForWrites = 2000;

        public readonly List<Scene> PreviewScenes = new List<Scene>();

        /// <summary>Unity 6's AssetEditingScope, which complains unless it is disposed.</summary>
        public readonly List<IDisposable> EditingScopes = new List<IDisposable>();

        public readonly ConcurrentQueue<IDisposable> Streams = new ConcurrentQueue<IDisposable>();
        public readonly ConcurrentQueue<Task> Writes = new ConcurrentQueue<Task>();
        public readonly Counter AssetEditing = new Counter(), NoAutoRefresh = new Counter(), NoReload = new Counter();

        public bool HasProgressBar { get; set; }
        public Action StopAnimationMode { get; set; }

        public void Close(Transaction transaction, bool failed)
        {
            SpinWait.SpinUntil(() => Writes.All(write => write.IsCompleted), MostMsForWrites);
            if (failed) CloseStreams();
            if (!failed && AssetEditing.Count + EditingScopes.Count > 0)
                transaction.Tell("The script left asset editing on, which holds back imports, so it was stopped.");
            EditingScopes.ForEach(scope => scope.Dispose());
            AssetEditing.Close(AssetDatabase.StopAssetEditing);
            if (HasProgressBar || failed && transaction.HasRunProjectCode) EditorUtility.ClearProgressBar();
            // A script that succeeds may have been sent to turn these on.
            if (!failed) return;
            NoAutoRefresh.Close(AssetDatabase.AllowAutoRefresh);
            NoReload.Close(EditorApplication.UnlockReloadAssemblies);
            StopAnimationMode?.Invoke();
            foreach (var scene in PreviewScenes.Where(scene => scene.IsValid()))
                EditorSceneManager.ClosePreviewScene(scene);
        }

        // Windows cannot restore a file that is open, and a buffer would be written over it later.
        void CloseStreams()
        {
            foreach (var stream in Streams.Reverse())
                try
                {
                    stream.Dispose();
                }
                catch (Exception error) when (Files.IsFault(error) || error is InvalidOperationException)
                {
                    // The file is restored whatever it holds.
                }
        }

        public sealed class Counter
        {
            public int Count { get; private set; }

            /// <summary>Closing what someone else opened leaves nothing to count.</summary>
            public void Add(int calls) => Count = Math.Max(0, Count + calls);

            public void Close(Action close)
            {
                for (; Count > 0; Count--) close();
            }
        }
    }
}
