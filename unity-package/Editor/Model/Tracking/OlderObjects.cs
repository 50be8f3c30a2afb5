using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>The GameObjects that a task found, counted before its project code ran.</summary>
    sealed class OlderObjects
    {
        readonly HashSet<string> ids = new HashSet<string>();

        public OlderObjects(Effects task)
        {
            foreach (var scene in UnsavedChanges.EditedScenes) Add(scene);
            var made = task.seen.Where(change => change.kind == ChangeKind.created && change.id != null)
                .Select(change => ObjectIds.Find(change.id)).OfType<GameObject>();
            ids.ExceptWith(Under(made).Select(ObjectIds.Of));
        }

        /// <summary>The tops of all that has appeared since.</summary>
        public IEnumerable<GameObject> NewRoots => Under(UnsavedChanges.EditedScenes.SelectMany(SavedParts.RootsOf))
            .Where(one => !Has(one) && (one.transform.parent == null || Has(one.transform.parent.gameObject)))
            .Where(SavedParts.IsSaved);

        public void Add(Scene scene)
        {
            // Parents come first, and an instance's children are as new as its root.
            foreach (var one in Under(SavedParts.RootsOf(scene)))
                if (Transaction.Current?.HasMade(one) != true &&
                    (one.transform.parent == null || Has(one.transform.parent.gameObject)))
                    ids.Add(ObjectIds.Of(one));
        }

        public bool Has(GameObject gameObject) => ids.Contains(ObjectIds.Of(gameObject));

        static IEnumerable<GameObject> Under(IEnumerable<GameObject> roots) =>
            SceneObjects.Walk(roots.Select(root => root.transform)).Select(transform => transform.gameObject);
    }
}
