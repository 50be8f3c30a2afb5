using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Notes what was unsaved before a task. If the task saves it, the old file lacks those edits, and is not what a
    /// revert must bring back.
    /// </summary>
    static class EarlierEdits
    {
        public static void Note(string assetPath)
        {
            if (!Effects.Current.unsavedBefore.Contains(assetPath)) Effects.Current.unsavedBefore.Add(assetPath);
        }

        public static void NoteOpenFiles()
        {
            Undo.FlushUndoRecordObjects();
            foreach (var scene in UnsavedChanges.EditedScenes.Where(scene => scene.isDirty))
                Note(UnsavedChanges.NameOf(scene));
        }

        [InitializeOnLoadMethod]
        static void FollowUntitled() => EditorSceneManager.sceneSaving += (scene, path) =>
        {
            if (string.IsNullOrEmpty(scene.path) && Effects.Current.unsavedBefore.Contains("Untitled")) Note(path);
        };
    }
}
