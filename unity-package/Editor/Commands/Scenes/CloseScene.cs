using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    [Command("close_scene", "Closes one of several open scenes.", Changes.Editor,
        Authors = Authoring.Scenes, Example = "{\"path\":\"Lighting\"}")]
    sealed class CloseScene : Command<CloseScene.Params>, IIntentVaries
    {
        public sealed class Params
        {
            [Param("An open scene's path or name.", Required = true)] public string path = null;
            [Param("Drop its unsaved changes.")] public bool discardChanges = false;
        }

        public void Refine(Intent intent)
        {
            if (intent.Destroys == null) return;
            var scene = OpenScenes.Named(intent.Bound<Params>().path, OpenScenes.All.ToList());
            intent.Discards(() => UnsavedChanges.DirtyFiles(name => name == UnsavedChanges.NameOf(scene)));
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            EditMode.Require("Closing a scene");
            var scene = OpenScenes.Named(p.path, OpenScenes.All.ToList());
            var name = UnsavedChanges.NameOf(scene);
            if (UnsavedChanges.LoadedScenes.All(other => other == scene))
                throw new CommandException("invalid_state",
                    $"'{name}' is the only loaded scene, and Unity needs one. Call open_scene or new_scene instead.");
            Undo.FlushUndoRecordObjects();
            if (!p.discardChanges && UnsavedChanges.IsDirty(scene))
                UnsavedChanges.Refuse(new[] { name }, $"Call save_scene first{UnsavedChanges.OrDiscard}.");
            return new Change($"Close {name}", () =>
            {
                AssetFiles.Require(EditorSceneManager.CloseScene(scene, removeScene: true), $"close {name}");
                return new JsonObject { ["closed"] = name, ["activeScene"] = SceneManager.GetActiveScene() };
            });
        }
    }
}
