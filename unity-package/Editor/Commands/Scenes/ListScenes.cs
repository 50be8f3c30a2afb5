using System.Linq;
using UnityEditor;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    [Command("list_scenes", "The open scenes, and the project's scene files.", ShowsScenes = true)]
    sealed class ListScenes : Query<ListScenes.Params>
    {
        public sealed class Params
        {
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var open = OpenScenes.All
                .Select(scene => References.To(scene)
                    .With("isDirty", UnsavedChanges.IsDirty(scene))
                    .With("isActive", scene == SceneManager.GetActiveScene())
                    .With("isLoaded", scene.isLoaded))
                .ToList();
            var inBuild = EditorBuildSettings.scenes.Where(one => one.enabled).Select(one => one.path).ToList();
            JsonObject Describe(string path) => new JsonObject { ["path"] = path }
                .With("buildIndex", inBuild.Contains(path) ? inBuild.IndexOf(path) : (int?)null);
            var page = new Page<string>(AssetTargets.Search("t:Scene", "Assets", p.cursor), Describe,
                task.MaxReplyBytes - JsonWriter.ByteCount(open));
            return new JsonObject { ["open"] = open, ["scenes"] = page.Items }
                .With("openPrefab", SceneObjects.OpenPrefab)
                .With("next", page.Next);
        }
    }
}
