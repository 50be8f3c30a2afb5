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
    sealed class UndoGroup
    {
        const BindingFlags Internal = BindingFlags.Static | BindingFlags.NonPublic;

        static readonly MethodInfo GetRecords = typeof(Undo).GetMethod("GetRecords", Internal, null,
            new[] { typeof(List<string>), typeof(List<string>) }, null);

        static readonly Func<int, int> GroupAt = (Func<int, int>)typeof(Undo)
            .GetMethod("GetGroupFromStack", Internal)?.CreateDelegate(typeof(Func<int, int>));

        public int Number { get; private set; }
        public string Name { get; private set; }

        bool DoesMoreThanSelect { get; set; }

        /// <summary>The steps from a group on that can be undone, newest first. None if Unity does not tell.</summary>
        public static List<UndoGroup> Since(int first)
        {
            var (names, steps) = (Operations().done, new List<UndoGroup>());
            for (var index = names.Count - 1; index >= 0; index--)
            {
                var number = GroupAt(index);
                if (number < first) break;
                if (steps.Count == 0 || steps[^1].Number != number) steps.Add(new UndoGroup { Number = number });
                steps[^1].Include(names[index] ?? "");
            }
            return steps;
        }

        public static List<UndoGroup> EditsSince(int first) => Since(first).FindAll(step => step.DoesMoreThanSelect);

        public static bool CanRedo(string name) => Operations().undone.Contains(name);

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
            DoesMoreThanSelect |= isEdit;
            if (Name == null || isEdit && !Name.StartsWith(UndoStep.Prefix, StringComparison.Ordinal)) Name = operation;
        }

        // Unity makes each change of the selection a step, but that is nobody's work.
        static bool IsSelection(string operation) => operation is "Selection Change" or "Clear Selection" ||
            operation.StartsWith("Select ", StringComparison.Ordinal) ||
            operation.StartsWith(UndoStep.Prefix + "Select ", StringComparison.Ordinal);
    }
}
