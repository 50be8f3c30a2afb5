using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>The scenes that a connection takes to be open. In a file, as connections outlast restarts.</summary>
    sealed class KnownScenes
    {
        const int MostConnections = 100;

        static List<KnownScenes> all;
        static bool savesUntitled;

        public string connection;
        public SceneSet scenes;

        /// <summary>The 'refusals' of its last refused task. Another with that count was sent before it knew.</summary>
        public long? refusedAt;

        static string FilePath => Path.Combine(Folders.Cache, "connections.json");
        static List<KnownScenes> All => all ??= Load();

        public static KnownScenes Of(string connection)
        {
            var known = All.Find(one => one.connection == connection);
            All.Remove(known);
            All.Add(known ??= new KnownScenes { connection = connection });
            if (All.Count > MostConnections) All.RemoveAt(0);
            if (known.scenes == null) known.Update(refusedAt: null);
            known.scenes.CarryUntitledOverRestart();
            return known;
        }

        public void Update(long? refusedAt)
        {
            var now = SceneSet.Now();
            if (scenes?.IsSameAs(now) == true && this.refusedAt == refusedAt) return;
            (scenes, this.refusedAt) = (now, refusedAt);
            Store();
        }

        static void Rename(IEnumerable<(string from, string to)> moves)
        {
            foreach (var (from, to) in moves) All.ForEach(known => known.scenes.Rename(from, to));
            Store();
        }

        static List<KnownScenes> Load()
        {
            try
            {
                return Shape.Bind<List<KnownScenes>>(Files.ReadJson(FilePath).Get("connections"), "");
            }
            catch (Exception error) when (Files.IsFault(error) || error is FormatException || error is CommandException)
            {
                return new List<KnownScenes>();
            }
        }

        static void Store()
        {
            try
            {
                Directory.CreateDirectory(Folders.Cache);
                Files.Write(FilePath, Files.JsonBytes(new JsonObject { ["connections"] = JsonValues.From(All) }));
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // What is in memory serves until the next reload.
            }
        }

        // A scene that gets a name, or another one, is still the same scene.
        [InitializeOnLoadMethod]
        static void FollowUntitled()
        {
            EditorSceneManager.sceneSaving += (scene, _) => savesUntitled = string.IsNullOrEmpty(scene.path);
            EditorSceneManager.sceneSaved += scene =>
            {
                if (savesUntitled && !string.IsNullOrEmpty(scene.path))
                    Rename(new[] { (SceneSet.Untitled, scene.path) });
            };
        }

        sealed class Moves : AssetPostprocessor
        {
            static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
            {
                if (moved.Length > 0) Rename(movedFrom.Zip(moved, (from, to) => (from, to)));
            }
        }
    }
}
