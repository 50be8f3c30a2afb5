using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Shortens the results of plain edits, which mostly repeat what the step asked for.</summary>
    sealed class BriefResults
    {
        const int RoomForEdits = 1000, LeastRoomForChanges = 200;

        static readonly string[] Kept =
        {
            "id", "ids", "count", "notSaved", "kept", "keptOmitted", "fromScene", "compilation", "diagnostics", "notes", "removedStates", "discarded",
        };

        readonly HashSet<string> notes = new HashSet<string>();
        int room = RoomForEdits;

        /// <summary>The answer's changes name the same objects, so the two share their room.</summary>
        public int RoomForChanges => Math.Max(room, LeastRoomForChanges);

        public JsonObject Of(string command, JsonObject result)
        {
            if (!IsPlainEdit(Catalogue.Find(command))) return new JsonObject { ["result"] = result };
            var brief = new JsonObject();
            foreach (var key in Kept) brief.With(key, result.Get(key));
            if (result.Text("note") is string note && notes.Add(note)) brief["note"] = note;
            var entry = new JsonObject { ["result"] = brief };
            room -= JsonWriter.ByteCount(entry) + 1;
            return entry;
        }

        static bool IsPlainEdit(Handler command) =>
            command.Declaration.Changes != Changes.Nothing && command.Rollback != Rollback.None &&
            !(command is IRunsScript or IMayOnlyRead) && command.GetType().Assembly == typeof(Handler).Assembly;
    }
}
