using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public static partial class Unsupported
    {
        /// <summary>Edit > Duplicate: it copies the topmost selected objects, through Undo, and selects the copies.</summary>
        public static void DuplicateGameObjectsUsingPasteboard() =>
            Selection.objects = Selection.transforms.Select(one => (Object)Duplicate(one.owner)).ToArray();

        static GameObject Duplicate(GameObject original)
        {
            Undo.FlushUndoRecordObjects();
            var parts = original.WithAllParts();
            foreach (var part in parts.Where(part => part.needsSaving)) PrefabOverrides.Record(part);
            var (images, place) = (Snapshots.Capture(original), Image.WithIndex(original));
            var ids = images.ToDictionary(image => image.Id, _ => Registry.NewId());
            Snapshots.Renumber(images, ids);
            var copied = ids.Values.ToHashSet();
            foreach (var image in images)
            {
                image.Provenance = OfCopy(image.Provenance, copied);
                if (image.Payload is ScriptProgress) image.Payload = null;
            }

            var siblings = original.place.father ? original.place.father.children.Owners() : original.home.Roots.Owners();
            (images[0].Owner, images[0].Scene, images[0].Index) = (place.Owner, place.Scene, Image.Last);
            var copies = Snapshots.Rebuild(images);
            var copy = (GameObject)copies[0];
            copy.StoredName = ObjectNames.GetUniqueName(siblings.Select(one => one.name).ToArray(), original.name);
            copies.ForEach(PrefabOverrides.Record);
            Lifecycle.Loaded(copies);
            Undo.RegisterCreatedObjectUndo(copy, "Paste " + copy.name);
            return copy;
        }

        // Only a whole instance stays one.
        static Provenance OfCopy(Provenance original, HashSet<int> copied) => !copied.Contains(original.Root) ? default : new()
        {
            Source = original.Source,
            Root = original.Root,
            Overrides = original.Overrides,
            Link = original.Link is not { } link ? null : new()
            {
                FileId = ObjectFileWriter.NewFileId(isScene: false),
                Guid = link.Guid,
                Sources = link.Sources,
                Unused = link.Unused,
            },
        };
    }
}
