using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The objects that a command's plan names, compared before and after its change.</summary>
    sealed class AffectedObjects : IDisposable
    {
        readonly List<(ChangeEntry entry, List<Snapshot> before)> planned;

        public AffectedObjects(List<ChangeEntry> entries) => planned = entries.ConvertAll(entry =>
            (entry, PartsOf(entry).Select(part => new Snapshot(part)).ToList()));

        public void NoteIn(Effects effects)
        {
            foreach (var (entry, before) in planned)
            {
                // It may have a new name or parent by now.
                var now = ObjectIds.Find(entry.id) is Object target ? ChangeEntry.Of(entry.kind, target) : entry;
                var changes = before.Zip(PartsOf(entry), (old, part) => old.ChangesIn(part)).SelectMany(all => all);
                now.properties = changes.ToList() is var properties && properties.Count > 0 ? properties : null;
                if (now.kind == ChangeKind.moved && now.path != entry.path) now.from = entry.path;
                effects.Note(now);
            }
        }

        public void Dispose() => planned.ForEach(each => each.before.ForEach(snapshot => snapshot.Dispose()));

        // Commands name the GameObject where they move its Transform.
        static Object[] PartsOf(ChangeEntry entry) =>
            entry.kind is ChangeKind.created or ChangeKind.deleted || !(ObjectIds.Find(entry.id) is Object target)
                ? Array.Empty<Object>()
                : target is GameObject whole ? new Object[] { whole, whole.transform } : new[] { target };
    }
}
