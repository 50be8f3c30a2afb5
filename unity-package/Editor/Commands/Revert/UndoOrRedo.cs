using System.Collections.Generic;
using UnityEditor;

namespace DSH.UnityBridge
{
    // Not Changes.Objects, which would wrap it in an Undo step of its own.
    [Command("undo", "Undoes or redoes the last steps, the user's included, and names them.",
        Changes.Editor | Changes.Files,
        Authors = Authoring.Scenes, Example = "{\"action\":\"redo\"}")]
    sealed class UndoOrRedo : Command<UndoOrRedo.Params>, IIntentVaries
    {
        public enum Direction { undo, redo }

        public sealed class Params
        {
            public Direction action = Direction.undo;
            [Param(Min = 1, Max = 100)] public int steps = 1;
        }

        internal override bool ManagesUndo => true;

        public void Refine(Intent intent) => intent.Scenes = SceneUse.Relies;

        protected override Change Plan(Params p, TaskContext task)
        {
            var isRedo = p.action == Direction.redo;
            return new Change($"{(isRedo ? "Redo" : "Undo")} {p.steps} step{(p.steps == 1 ? "" : "s")}", () =>
            {
                var names = new List<string>();
                var unsaved = AssetEdits.Following(() => Perform(isRedo, p.steps, names));
                return new JsonObject { [isRedo ? "redone" : "undone"] = names }
                    .With("note", unsaved.Count == 0
                        ? null
                        : $"{string.Join(", ", unsaved)} changed on disk, so the result was not saved over it.")
                    .With("message", names.Count < p.steps ? $"There is nothing more to {p.action}." : null);
            });
        }

        // Only the event tells whether there was a step, and which.
        static void Perform(bool isRedo, int steps, List<string> names)
        {
            void Note(in UndoRedoInfo step) => names.Add(Bounded.Text(step.undoName, 120));
            Undo.FlushUndoRecordObjects();
            Undo.undoRedoEvent += Note;
            try
            {
                for (var done = 0; done < steps && names.Count == done; done++)
                    if (isRedo) Undo.PerformRedo();
                    else Undo.PerformUndo();
            }
            finally
            {
                Undo.undoRedoEvent -= Note;
            }
        }
    }
}
