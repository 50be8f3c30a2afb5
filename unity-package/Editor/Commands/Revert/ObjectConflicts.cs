using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Finds work in memory that Undo does not know of, and that a revert would destroy or break.</summary>
    static class ObjectConflicts
    {
        public static void RequireAsLeft(string id, List<Fingerprint> prints, Func<bool> hasCodeRun)
        {
            var strays = prints.Where(print => print.Kind == Fingerprint.Origin.Stray).Select(print => print.Target);
            if (PathsOf(strays) is { Count: > 0 } older)
                throw Reversal.Conflict(id, older, $"'{older[0]}' is older, and project code put it under a new " +
                    "object without Undo. Move it out, and delete the rest yourself");

            var mayBeCode = new Lazy<bool>(hasCodeRun);
            bool IsEdited(Fingerprint print, Object part)
            {
                var now = ObjectState.Of(part);
                return now.Structure != print.State.Structure ||
                    !now.HasValuesOf(print.State) && (!ChangesItself(part) || mayBeCode.Value);
            }

            var edited = prints.Where(print => IsEdited(print, print.Target)).Select(print => print.Target);
            if (PathsOf(edited) is { Count: > 0 } changed)
                throw Reversal.Conflict(id, changed, $"'{changed[0]}' has changed since without Undo, in its values, " +
                    "components or children. If that work may go too, call undo");
        }

        /// <param name="undone">The objects that Undo takes back, with their references.</param>
        /// <param name="restored">The files that are put back, with the objects in them.</param>
        public static void RequireUnused(string id, List<Fingerprint> undone, RemovedAssets assets,
            ICollection<string> restored)
        {
            var made = new HashSet<Object>(undone.Where(print => print.Kind == Fingerprint.Origin.Made)
                .Select(print => print.Target));
            if (made.Count == 0 && assets.IsEmpty) return;
            var own = new HashSet<string>(undone.Select(print => print.Id));
            bool Goes(Object used) => used != null && (made.Contains(used) || assets.Holds(used));
            var users = Holders(restored, withAssets: !assets.IsEmpty)
                .Where(part => UsedBy(part).Any(Goes) && !own.Contains(ObjectIds.Of(part))).ToList();
            if (PathsOf(users) is { Count: > 0 } paths)
                throw Reversal.Conflict(id, paths, $"'{paths[0]}' refers to " +
                    $"'{PathsOf(UsedBy(users[0]).Where(Goes))[0]}', which would be gone. Remove that reference first");
        }

        static IEnumerable<Object> Holders(ICollection<string> restored, bool withAssets)
        {
            var parts = UnsavedChanges.EditedScenes.Where(scene => !restored.Contains(UnsavedChanges.NameOf(scene)))
                .SelectMany(SavedParts.In);
            if (!restored.Contains(SceneManager.GetActiveScene().path))
                parts = parts.Append(Unsupported.GetRenderSettings()).Where(part => part != null);
            if (!withAssets) return parts;
            var unsaved = UnsavedChanges.DirtyAssetParts().Where(file => !restored.Contains(file.Key));
            return parts.Concat(unsaved.SelectMany(file => file));
        }

        // A material that lives in the scene counts as a part of what uses it.
        static IEnumerable<Object> UsedBy(Object part) => part is GameObject instance
            ? new[] { instance }.Where(PrefabUtility.IsOutermostPrefabInstanceRoot)
                .Select(root => (Object)PrefabUtility.GetCorrespondingObjectFromSource(root))
            : SavedParts.ReferencesOf(part).SelectMany(used => used != null && SavedParts.IsEmbedded(used)
                ? SavedParts.ReferencesOf(used).Append(used)
                : new[] { used });

        // As when a game runs, or a layout or a text brings itself up to date.
        static bool ChangesItself(Object part) => Application.isPlaying ||
            References.OwnerOf(part) is GameObject owner && (owner.transform is RectTransform ||
                owner.GetComponents<MonoBehaviour>().Any(script => script != null &&
                    (script.GetType().IsDefined(typeof(ExecuteAlways), true) ||
                        script.GetType().IsDefined(typeof(ExecuteInEditMode), true))));

        static List<string> PathsOf(IEnumerable<Object> parts) => parts
            .Select(part => ChangeEntry.Of(ChangeKind.modified, part))
            .Select(entry => entry.path == "" ? entry.type : entry.path)
            .Distinct().Take(Reversal.MostConflictsNamed).ToList();
    }
}
