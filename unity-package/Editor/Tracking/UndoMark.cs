using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>A task's place in Unity's Undo history, which knows its steps only by name and position.</summary>
    sealed class UndoMark
    {
        const string OwnerKey = "DSHUnityBridge.UndoOwner.";

        static readonly MethodInfo GetRecords = typeof(Undo).GetMethod("GetRecords",
            BindingFlags.Static | BindingFlags.NonPublic, null, new[] { typeof(List<string>), typeof(List<string>) },
            null);

        public string name;

        /// <summary>The number of steps that could be undone, this one included.</summary>
        public int depth;

        public bool assetsOnly;

        /// <summary>The steps' names, the oldest done one first. Empty if Unity no longer tells.</summary>
        public static (List<string> done, List<string> undone) Steps()
        {
            var (done, undone) = (new List<string>(), new List<string>());
            GetRecords?.Invoke(null, new object[] { done, undone });
            return (done, undone);
        }

        /// <summary>The newest step.</summary>
        public static UndoMark Top()
        {
            var done = Steps().done;
            return new UndoMark { name = done.Count == 0 ? "" : done[^1], depth = done.Count };
        }

        /// <summary>The task that last made a step of this name at this depth, in this run of the Editor.</summary>
        public (string entry, string id) Owner()
        {
            var parts = SessionState.GetString(OwnerKey + depth, "").Split(new[] { '\n' }, 3);
            return parts.Length == 3 && parts[2] == name ? (parts[0], parts[1]) : (null, null);
        }

        public void GiveTo(TaskContext task)
        {
            SessionState.SetString(OwnerKey + depth, $"{task.Entry}\n{task.Id}\n{name}");
            if (task.Effects.undo != null)
                task.Effects.irreversible = "it waited between its steps, and so made several Undo steps. Use undo";
            task.Effects.undo = this;
        }

        public bool IsSameAs(UndoMark other) => depth == other.depth && name == other.name;

        /// <summary>Unity makes each change of the selection a step, but that is nobody's work.</summary>
        public static bool IsSelection(string step) => step == "Selection Change" || step == "Clear Selection" ||
            step.StartsWith("Select ", StringComparison.Ordinal) ||
            step.StartsWith(UndoStep.Prefix + "Select ", StringComparison.Ordinal);
    }
}
