using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Notes what Unity tells of the changes of code that the bridge did not compile, such as a menu item's. Recorded
    /// edits are told at once; created, deleted and moved objects only at the end of the frame, with all else in it.
    /// </summary>
    static class ScriptWatch
    {
        const int MostTicksToWait = 2;

        // Some disks keep times in whole seconds.
        static readonly TimeSpan ClockSlack = TimeSpan.FromSeconds(1);

        static readonly HashSet<string> Known = new HashSet<string>();

        static Effects watched, lastChanger;
        static DateTime began;
        static long tick, lastChangeTick = -1, endTick;
        static bool hasFrameToItself, awaitsEvents, seesFiles;

        /// <summary>The script has ended, and Unity has yet to publish its last frame.</summary>
        public static bool IsWaitingFor(Effects effects) =>
            watched == effects && awaitsEvents && tick < endTick + MostTicksToWait;

        [InitializeOnLoadMethod]
        static void CountTicks() => EditorApplication.update += () => tick++;

        /// <param name="known">
        /// After a script: the ids of the objects that it has noted itself, as it has its files.
        /// </param>
        public static void Begin(Effects effects, IEnumerable<string> known = null)
        {
            if (watched == null) Known.Clear();
            seesFiles = known == null || watched != null && seesFiles;
            Known.UnionWith(known ?? Enumerable.Empty<string>());
            if (watched != null) return;
            (watched, began, awaitsEvents) = (effects, DateTime.UtcNow, false);
            hasFrameToItself = lastChangeTick != tick || lastChanger == effects;
            Undo.postprocessModifications += NoteEdits;
            ObjectChangeEvents.changesPublished += NoteEvents;
        }

        /// <summary>Undo has recorded something, of which Unity will tell at the end of the frame.</summary>
        public static void ExpectEvents() => (awaitsEvents, endTick) = (hasFrameToItself, tick);

        /// <summary>The events of this change would be mistaken for those of a later script in the frame.</summary>
        public static void NoteChangeBy(Effects effects) => (lastChangeTick, lastChanger) = (tick, effects);

        public static void End(Effects effects)
        {
            if (watched != effects) return;
            watched = null;
            Undo.postprocessModifications -= NoteEdits;
            ObjectChangeEvents.changesPublished -= NoteEvents;
        }

        public static void NoteFile(ChangeKind kind, string path, string from = null)
        {
            if (watched == null || !seesFiles || !IsOfScript(kind, path)) return;
            if (watched.Planned.Any(kept => ProjectPath.IsWithin(path, kept.Asset)) ||
                watched.files.Exists(kept => kept.path == path))
                return;
            watched.Note(new ChangeEntry { kind = kind, path = path, from = from });
            watched.irreversible ??= $"its code changed files, such as '{path}', of which no copies were kept";
        }

        // A refresh also imports what other programs wrote earlier. An importer's settings are in the .meta file.
        static bool IsOfScript(ChangeKind kind, string path) => kind switch
        {
            ChangeKind.created => IsFresh(path),
            ChangeKind.modified => IsFresh(path) || IsFresh(path + ".meta"),
            _ => true,
        };

        static bool IsFresh(string path) =>
            File.GetLastWriteTimeUtc(PackageFolders.FileOf(path).FullName) >= began - ClockSlack;

        static UndoPropertyModification[] NoteEdits(UndoPropertyModification[] edits)
        {
            if (Transaction.Current != null) return edits;
            foreach (var target in edits.Select(edit => edit.currentValue?.target).Distinct())
                Note(ChangeKind.modified, target);
            return edits;
        }

        static void NoteEvents(ref ObjectChangeEventStream stream)
        {
            for (var index = 0; hasFrameToItself && index < stream.length; index++)
            {
                var (kind, id) = ObjectEvents.Read(ref stream, index);
                if (id == null || Known.Contains(id)) continue;
                if (kind == ChangeKind.deleted) watched.Note(new ChangeEntry { kind = kind, id = id, path = "" });
                // Made and destroyed within the frame: the two events cancel out.
                else if (kind == ChangeKind.created && ObjectIds.Find(id) == null)
                    watched.Note(new ChangeEntry { kind = kind, id = id, path = "" });
                else Note(kind, ObjectIds.Find(id));
            }
            (hasFrameToItself, awaitsEvents) = (true, false);
        }

        static void Note(ChangeKind kind, Object target)
        {
            if (target != null && (target is GameObject || target is Component || EditorUtility.IsPersistent(target)))
                watched.Note(ChangeEntry.Of(kind, target));
        }
    }
}
