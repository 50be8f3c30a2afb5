using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>An object as a task left it. It shows what has changed since without Undo.</summary>
    sealed class Fingerprint
    {
        const string Key = "DSHUnityBridge.Fingerprints.";

        public readonly string Id;
        public readonly Origin Kind;
        public readonly ObjectState State;

        Fingerprint(string id, Origin kind, ObjectState state) => (Id, Kind, State) = (id, kind, state);

        public enum Origin
        {
            Older,

            /// <summary>Undo destroys it.</summary>
            Made,

            /// <summary>Older, but put under a made object without Undo, which would destroy it with that.</summary>
            Stray,
        }

        public Object Target => ObjectIds.Find(Id);

        /// <summary>Like the Undo step that they are for, they are kept while Unity runs.</summary>
        public static void Keep(string entry, IEnumerable<ChangeEntry> changes, OlderObjects older)
        {
            var prints = Parts(changes.ToList(), older)
                .Select(part => new Fingerprint(ObjectIds.Of(part.Key), part.Value, ObjectState.Of(part.Key)));
            SessionState.SetString(Key + entry, ";" + string.Join(";", prints));
        }

        /// <summary>Null if none were kept.</summary>
        public static List<Fingerprint> Kept(string entry)
        {
            var text = SessionState.GetString(Key + entry, "");
            return text == "" ? null : text.Split(';').Where(print => print != "").Select(Parse).ToList();
        }

        public override string ToString() =>
            System.FormattableString.Invariant($"{Id} {(int)Kind} {State.Structure} {State.Values}");

        static Fingerprint Parse(string print)
        {
            var words = print.Split(' ');
            int Number(int index) => int.Parse(words[index], CultureInfo.InvariantCulture);
            return new Fingerprint(words[0], (Origin)Number(1), new ObjectState(Number(2), Number(3)));
        }

        static Dictionary<Object, Origin> Parts(List<ChangeEntry> changes, OlderObjects older)
        {
            var found = changes.Select(change => (change.kind, target: ObjectIds.Find(change.id)))
                .Where(one => one.target != null).ToLookup(one => one.kind, one => one.target);
            var (parts, moved) = (new Dictionary<Object, Origin>(), new HashSet<Object>(found[ChangeKind.moved]));
            var roots = found[ChangeKind.created].OfType<GameObject>();
            foreach (var root in older == null ? roots : roots.Union(older.NewRoots))
                foreach (var part in SavedParts.Under(root))
                    parts[part] = part is Component component ? parts[component.gameObject]
                        : OriginOf((GameObject)part, isRoot: part == root);
            foreach (var component in found[ChangeKind.created].OfType<Component>())
            {
                // Unity may have added others with it.
                foreach (var other in component.GetComponents<Component>().Where(SavedParts.IsSaved)) Add(other);
                Add(component.gameObject);
                parts[component] = Origin.Made;
            }
            foreach (var target in found[ChangeKind.modified].Concat(moved))
            {
                Add(target);
                if (target is GameObject owner) Add(owner.transform);
            }
            return parts;

            void Add(Object part) => parts.TryAdd(part, Origin.Older);

            Origin OriginOf(GameObject one, bool isRoot) => isRoot ? Origin.Made
                : moved.Contains(one) || parts[one.transform.parent.gameObject] != Origin.Made ? Origin.Older
                : older?.Has(one) == true ? Origin.Stray : Origin.Made;
        }
    }
}
