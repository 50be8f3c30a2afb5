using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Takes an earlier task back. The constructor only checks, and throws what is in the way.</summary>
    sealed class Reversal
    {
        const int MostConflictsNamed = 20;

        readonly string id;
        readonly JsonObject record;
        readonly UndoMark mark;
        readonly int stepsToUndo;
        readonly List<FileState> states;
        readonly FileChange files;
        readonly ScenesAside scenes;

        public Reversal(string id, bool filesOnly)
        {
            this.id = id;
            record = Find(id) ?? throw new CommandException("not_found",
                $"The history has no finished task '{id}'. Pass the 'id' of an earlier answer.");
            if (!filesOnly && record.Text("irreversible") is string reason)
                throw new CommandException("not_revertible", $"'{id}' cannot be reverted: {reason}.");
            if (!HasEffects(record))
                throw new CommandException("not_revertible",
                    $"'{id}' left no Undo step and no copy of a file, so there is nothing to take back.");

            var recorded = RecordedEffects.FilesOf(record);
            states = FileConflicts.ToRestore(id, recorded);
            states.ForEach(RequireCopy);
            if (!filesOnly && record.Get("undo") != null) mark = Shape.Bind<UndoMark>(record["undo"], "undo");
            if (mark != null) stepsToUndo = UndoConflicts.StepsToUndo(id, record.Text("entry"), mark);
            if (states.Count == 0 && stepsToUndo == 0)
                throw new CommandException("not_revertible", $"'{id}' has been taken back already.");

            var moves = FileState.Moves(states);
            var replaced = states.Select(state => new ProjectPath(state.path))
                .Where(path => !moves.Exists(move => ProjectPath.IsWithin(path.Owner.Relative, move.to)));
            scenes = ScenesAside.Plan(replaced.ToList(), refreshesAll: false);
            files = FileChange.Reverting(states);
        }

        /// <summary>From a task's 'finished' record alone, which is quick enough for each row of a list.</summary>
        public static bool LooksRevertible(JsonObject record) =>
            HasEffects(record) && !record.ContainsKey("irreversible");

        public static CommandException Conflict(string id, IEnumerable<string> conflicts, string why) =>
            new CommandException("revert_conflict", $"'{id}' was not reverted: {why}.")
                .With("conflicts", conflicts.Take(MostConflictsNamed).ToList());

        public object Apply(TaskContext task)
        {
            var (scripts, kept) = (new ScriptWait(), files.Keep());
            // Undo comes first, while the assets that its objects use are still there.
            var undone = 0;
            for (; undone < stepsToUndo && UndoGroup.Since(mark.group).Count > 0; undone++) Undo.PerformUndo();
            JsonObject reply;
            try
            {
                if (undone > 0 && mark.deleted != null && ObjectIds.Find(mark.deleted) == null)
                    throw UndoConflicts.Gone(id);
                reply = scenes.During(() => FileChange.Run(kept, RestoreFiles));
            }
            catch
            {
                for (var step = 0; step < undone; step++) Undo.PerformRedo();
                throw;
            }
            if (stepsToUndo > 0 && !mark.assetsOnly) NoteObjects(task.Effects);
            return scripts.After(reply, files.Paths);
        }

        JsonObject RestoreFiles()
        {
            if (states.Exists(state => state.before == null && state.path == scenes.prefab)) PrefabMode.Leave();
            FileRestore.Run(states);
            return new JsonObject { ["reverted"] = id }
                .With("undone", stepsToUndo > 0 ? mark.name : null)
                .With("note", record.ContainsKey("partial")
                    ? "Only its Undo step and the files that commands changed were taken back. It may have done more."
                    : null);
        }

        void NoteObjects(Effects effects)
        {
            if (scenes.paths.Count == 0)
                effects.irreversible = "it undid a step. Call undo with action 'redo', and revert with filesOnly: true";
            var envelope = Records.Part(record, "envelope");
            effects.isPartial = envelope == null || envelope.ContainsKey("changesOmitted") ||
                record.ContainsKey("partial");
            if (!(envelope?.Get("changes") is List<object> listed)) return;
            foreach (var change in Shape.Bind<List<ChangeEntry>>(listed, "changes").Where(one => one.id != null))
            {
                var kind = change.kind == ChangeKind.created ? ChangeKind.deleted
                    : change.kind == ChangeKind.deleted ? ChangeKind.created : change.kind;
                change.kind = kind;
                var target = ObjectIds.Find(change.id);
                effects.Note(target == null ? change : ChangeEntry.Of(kind, target));
            }
        }

        // The latest task with this id or entry, or its last repair attempt. People also give a dropped file's name.
        static JsonObject Find(string id)
        {
            var finished = Records.Mentioning(id)
                .FirstOrDefault(one => one.Text("id") == id || one.Text("retryOf") == id || one.Text("entry") == id);
            if (finished != null && HasEffects(finished)) return finished;
            return RecordedEffects.PlanOf(id) ?? finished ??
                (TaskFile.HasExtension(id, ".cs") || TaskFile.HasExtension(id, ".json")
                    ? Find(id[..id.LastIndexOf('.')])
                    : null);
        }

        static bool HasEffects(JsonObject record) => record.ContainsKey("files") || record.ContainsKey("undo");

        void RequireCopy(FileState state)
        {
            if (!state.IsRestorable)
                throw new CommandException("not_revertible",
                    $"The history's copy of '{state.path}' is gone or damaged, so '{id}' cannot be reverted.");
        }
    }
}
