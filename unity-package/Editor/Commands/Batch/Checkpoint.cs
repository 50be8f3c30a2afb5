using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>The state before a batch, to which it can return within the same frame.</summary>
    sealed class Checkpoint
    {
        static readonly MethodInfo ClearDirtiness = typeof(EditorSceneManager)
            .GetMethod("ClearSceneDirtiness", BindingFlags.Static | BindingFlags.NonPublic);

        readonly int group = Undo.GetCurrentGroup();
        readonly UnityEngine.Object[] selected = Selection.objects;
        readonly List<Scene> clean = UnsavedChanges.LoadedScenes.Union(SceneObjects.Scenes())
            .Where(scene => !scene.isDirty).ToList();

        /// <summary>Objects and files go back in reverse order, as they may depend on each other.</summary>
        /// <returns>Null, or what could not be taken back.</returns>
        public string Return(Effects effects)
        {
            string fault = null;
            Undo.FlushUndoRecordObjects();
            foreach (var (laterGroup, states) in Enumerable.Reverse(effects.Log).ToList())
            {
                Undo.RevertAllDownToGroup(laterGroup);
                fault = Restore(states, effects) ?? fault;
            }
            Undo.RevertAllDownToGroup(group);
            if (!Selection.objects.SequenceEqual(selected)) Selection.objects = selected;
            effects.ForgetObjects();
            if (fault != null) return fault;
            foreach (var scene in clean.Where(scene => scene.IsValid() && scene.isDirty))
                ClearDirtiness?.Invoke(null, new object[] { scene });
            return null;
        }

        static string Restore(List<FileState> states, Effects effects)
        {
            // Unity would ask in a dialog about an open scene whose file has changed.
            var open = UnsavedChanges.OpenFiles().ToList();
            if (states.Find(one => one.HasChanged && one.before != null && open.Contains(one.path)) is FileState saved)
                return $"'{saved.path}' stays saved.";
            try
            {
                FileRestore.Run(states);
                foreach (var state in states) state.after = state.before;
                effects.Merge(states);
                return null;
            }
            catch (Exception error) when (Files.IsFault(error) || error is CommandException)
            {
                FileChange.Settle(states);
                return error.Message;
            }
        }
    }
}
