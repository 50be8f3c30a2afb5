using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// One step of Unity's Undo history, which is a group of operations. Unity lists the operations one by one, and
    /// naming a group is an operation too.
    /// </summary>
    sealed class UndoMark
    {
        const string OwnerKey = "DSHUnityBridge.UndoOwner.";
        const BindingFlags Internal = BindingFlags.Static | BindingFlags.NonPublic;

        static readonly MethodInfo GetRecords = typeof(Undo).GetMethod("GetRecords", Internal, null,
            new[] { typeof(List<string>), typeof(List<string>) }, null);

        static readonly Func<int, int> GroupAt = (Func<int, int>)typeof(Undo)
            .GetMethod("GetGroupFromStack", Internal)?.CreateDelegate(typeof(Func<int, int>));

        public string name;
        public int group;
        public bool assetsOnly;

        /// <summary>How many of its operations do more than select. Closing a scene takes some away.</summary>
        internal int Edits;

        /// <summary>The steps from a group on that can be undone, newest first. None if Unity does not tell.</summary>
        public static List<UndoMark> Since(int first)
        {
            var (names, steps) = (Operations().done, new List<UndoMark>());
            for (var index = names.Count - 1; index >= 0; index--)
            {
                var (group, name) = (GroupAt(index), names[index] ?? "");
                if (group < first) break;
                if (steps.Count == 0 || steps[^1].group != group) steps.Add(new UndoMark { group = group });
                steps[^1].Include(name);
            }
            return steps;
        }

        public bool CanBeRedone => Operations().undone.Contains(name);

        /// <summary>The task that made this step in this run of the Editor, and how it left it.</summary>
        public (string entry, string id, int edits, bool inPlayMode) Owner()
        {
            var parts = SessionState.GetString(OwnerKey + group, "").Split('\n');
            return parts.Length == 4 ? (parts[0], parts[1], int.Parse(parts[2]), bool.Parse(parts[3])) : default;
        }

        public void GiveTo(TaskContext task)
        {
            var owner = string.Join("\n", task.Entry, task.Id, Edits, EditorApplication.isPlaying);
            SessionState.SetString(OwnerKey + group, owner);
            if (task.Effects.undo != null)
                task.Effects.irreversible = "it waited between its steps, and so made several Undo steps. Use undo";
            task.Effects.undo = this;
        }

        static (List<string> done, List<string> undone) Operations()
        {
            var (done, undone) = (new List<string>(), new List<string>());
            if (GroupAt != null) GetRecords?.Invoke(null, new object[] { done, undone });
            return (done, undone);
        }

        // Called newest first. The step is known by the bridge's name for it, else by its first edit.
        void Include(string operation)
        {
            var isEdit = !IsSelection(operation);
            if (isEdit) Edits++;
            if (name == null || isEdit && !name.StartsWith(UndoStep.Prefix, StringComparison.Ordinal)) name = operation;
        }

        // Unity makes each change of the selection a step, but that is nobody's work.
        static bool IsSelection(string operation) => operation is "Selection Change" or "Clear Selection" ||
            operation.StartsWith("Select ", StringComparison.Ordinal) ||
            operation.StartsWith(UndoStep.Prefix + "Select ", StringComparison.Ordinal);
    }
}
