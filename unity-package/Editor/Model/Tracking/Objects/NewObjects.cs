using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>
    /// What a script has made. Undo hears of it as late as it can, so temporary objects leave no trace.
    /// </summary>
    sealed class NewObjects
    {
        readonly List<Object> inOrder = new List<Object>();
        readonly HashSet<Object> all = new HashSet<Object>(), unregistered = new HashSet<Object>();
        readonly HashSet<Object> unsettled = new HashSet<Object>();
        int offered, settled;

        public IEnumerable<Object> All => inOrder;
        public bool HasUnoffered => offered < inOrder.Count;

        /// <summary>Some that Undo has yet to hear of are its business.</summary>
        public bool HasOffer => Enumerable.Range(offered, inOrder.Count - offered)
            .Any(index => inOrder[index] != null && IsSavedPart(inOrder[index]));

        public void Add(Object made, bool isRegistered)
        {
            if (made is GameObject root && root.transform.childCount > 0)
                foreach (var part in SceneObjects.Walk(new[] { root.transform })) AddOne(part.gameObject, isRegistered);
            else AddOne(made, isRegistered);
        }

        public bool Has(Object target) => all.Contains(target) || target is Component c && all.Contains(c.gameObject);

        public bool IsUnregistered(Object target) => unregistered.Contains(target) ||
            target is Component component && unregistered.Contains(component.gameObject);

        /// <summary>Those that are no part of another new object.</summary>
        public IEnumerable<Object> Roots() => inOrder.Where(made => made != null && !IsIn(all, HolderOf(made)));

        /// <summary>It is too new for any save to have written it.</summary>
        public bool IsUnsettled(Object target) => unsettled.Contains(target) ||
            target is Component component && unsettled.Contains(component.gameObject);

        /// <summary>The GameObjects and components made since the last call.</summary>
        public IEnumerable<Object> Unsettled()
        {
            unsettled.Clear();
            for (; settled < inOrder.Count; settled++)
                if (inOrder[settled] != null && IsSavedPart(inOrder[settled])) yield return inOrder[settled];
        }

        /// <summary>A loose object is never registered: that would dirty every open scene.</summary>
        /// <param name="isLast">Also looks at those that were hidden or elsewhere when they were last offered.</param>
        /// <returns>How many were registered, or -1 if there were more than the most, and so none.</returns>
        public int Register(string name, int most, bool isLast)
        {
            var ready = inOrder.GetRange(isLast ? 0 : offered, inOrder.Count - (isLast ? 0 : offered))
                .FindAll(made => made != null && unregistered.Contains(made) && IsSavedPart(made));
            var roots = ready.FindAll(made => !IsIn(unregistered, HolderOf(made)));
            if (roots.Count > most) return -1;
            offered = inOrder.Count;
            unregistered.ExceptWith(ready);
            if (roots.Count > 0)
                SceneFlags.Preserved(() => roots.ForEach(root => Undo.RegisterCreatedObjectUndo(root, name)));
            return roots.Count;
        }

        /// <summary>The older objects that hang under a new one, and would be destroyed with it.</summary>
        public List<Transform> Strangers(Func<Transform, bool> isOlder)
        {
            IEnumerable<Transform> Under(Transform parent) => parent.Cast<Transform>()
                .Where(child => !all.Contains(child.gameObject))
                .SelectMany(child => isOlder(child) ? new[] { child } : Under(child));
            return inOrder.OfType<GameObject>().Where(made => made != null && Homes.Of(made) == Home.Scene)
                .SelectMany(made => Under(made.transform)).ToList();
        }

        /// <summary>Destroys what Undo will not, newest first, as a component may need an earlier one.</summary>
        public void Destroy(bool loose)
        {
            foreach (var made in Enumerable.Reverse(inOrder))
            {
                if (made == null || !unregistered.Contains(made) || made is EditorWindow) continue;
                var (home, isLoose) = (Homes.Of(made), References.OwnerOf(made) is null);
                if (isLoose == loose && home != Home.Play && (made is Component || !home.IsOnDisk()))
                    Object.DestroyImmediate(made, allowDestroyingAssets: true);
            }
        }

        static bool IsSavedPart(Object made) =>
            made is GameObject or Component && Homes.Of(made) is Home.Scene or Home.Asset;

        void AddOne(Object made, bool isRegistered)
        {
            if (!all.Add(made)) return;
            inOrder.Add(made);
            unsettled.Add(made);
            if (!isRegistered) unregistered.Add(made);
        }

        static bool IsIn(HashSet<Object> set, Object member) => member is object && set.Contains(member);

        static Object HolderOf(Object made) => made is Component component
            ? component.gameObject
            : (made as GameObject)?.transform.parent?.gameObject;
    }
}
