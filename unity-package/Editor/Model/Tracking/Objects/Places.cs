using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Where objects were before a script moved them, to tell which have ended up elsewhere.</summary>
    sealed class Places
    {
        readonly Dictionary<GameObject, (Family family, string path)> origins =
            new Dictionary<GameObject, (Family, string)>();

        readonly Dictionary<(GameObject, Scene), Family> families = new Dictionary<(GameObject, Scene), Family>();
        readonly HashSet<GameObject> reordered = new HashSet<GameObject>();

        /// <param name="isMoving">False for one that other code is handed, of which only the parent is kept.</param>
        public void Note(GameObject member, bool isMoving)
        {
            var family = FamilyAt(member.transform.parent, member.scene);
            if (!origins.ContainsKey(member)) origins[member] = (family, References.PathOf(member.transform));
            if (isMoving && reordered.Add(member)) family.First ??= family.Members();
        }

        public bool WasMovedByScript(GameObject member) => reordered.Contains(member);

        public bool Knows(GameObject member) => origins.ContainsKey(member);

        /// <summary>Its place among its siblings counts only those that were there before and still are.</summary>
        public IEnumerable<(GameObject member, string from, Scene scene)> Moved()
        {
            var shifted =
                new HashSet<GameObject>(families.Values.Where(each => each.First != null).SelectMany(Shifted));
            return origins.Where(origin => origin.Key != null && (!origin.Value.family.Holds(origin.Key) ||
                    reordered.Contains(origin.Key) && shifted.Contains(origin.Key)))
                .Select(origin => (origin.Key, origin.Value.path, origin.Value.family.Scene));
        }

        /// <summary>Puts back what other code has moved without Undo.</summary>
        public void Return()
        {
            foreach (var (member, (family, _)) in origins.Select(origin => (origin.Key, origin.Value)))
                if (member != null && !family.Holds(member) && Homes.Of(member) == Home.Scene &&
                    (family.Parent is null || family.Parent != null))
                    member.transform.SetParent(family.Parent?.transform, false);
        }

        IEnumerable<GameObject> Shifted(Family family)
        {
            var stayed = family.First.FindAll(member => member != null && family.Holds(member) &&
                (!origins.TryGetValue(member, out var origin) || origin.family == family));
            if (stayed.Count == 0) return stayed;
            return family.Members().Intersect(stayed).Where((member, index) => stayed[index] != member);
        }

        Family FamilyAt(Transform parent, Scene scene)
        {
            var key = (parent?.gameObject, parent is null ? scene : default);
            return families.TryGetValue(key, out var known)
                ? known
                : families[key] = new Family { Parent = parent?.gameObject, Scene = scene };
        }

        /// <summary>The children of a GameObject, or the roots of a scene.</summary>
        sealed class Family
        {
            public GameObject Parent;
            public Scene Scene;
            public List<GameObject> First;

            public bool Holds(GameObject member) => member.transform.parent is Transform parent
                ? parent.gameObject == Parent
                : Parent is null && member.scene == Scene;

            public List<GameObject> Members() => Parent is null
                ? Scene.GetRootGameObjects().ToList()
                : Parent.transform.Cast<Transform>().Select(child => child.gameObject).ToList();
        }
    }
}
