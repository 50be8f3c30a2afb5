using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("find_usages", "Lists the uses of a type or member in code, scenes, prefabs and assets, and what a rename would break.",
        Example = "{\"name\": \"Player.Jump\"}")]
    sealed class FindUsages : Query<FindUsages.Params>
    {
        public sealed class Params
        {
            [Param("A type or member, such as Player, Player.speed or Player.Hit(int).", Required = true)]
            public string name = null;

            [Param("The most uses to list.", Min = 1, Max = 1000)] public int limit = 30;
            [Param("The 'next' of the previous page.", Min = 0)] public int cursor = 0;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var scenes = UnsavedChanges.EditedScenes.Where(scene => scene.isDirty).Select(UnsavedChanges.NameOf);
            var unsaved = scenes.Concat(UnsavedChanges.DirtyAssets()).ToList();
            if (EditorApplication.isPlaying) unsaved.Add("the running game");
            var asked = new JsonObject { ["name"] = p.name, ["limit"] = p.limit, ["cursor"] = p.cursor, ["unsaved"] = unsaved };
            return CheckerCall.Of(Declaration.Name, asked, CheckTarget.editor, task);
        }
    }
}
