using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.Serialization;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Every live object, by instance id.</summary>
    static class Registry
    {
        static readonly Dictionary<int, Object> Live = new();

        // Scripts may still hold these, and Undo or the end of Play mode brings them back to life.
        static readonly Dictionary<int, WeakReference<Object>> Destroyed = new();

        // Scripts with a field whose target was absent when the field was loaded.
        static readonly Dictionary<int, HashSet<Object>> Awaiting = new();
        static readonly HashSet<Object> Stale = new();

        static HashSet<int> postponed;

        public static int LastId = 1000;

        public static IEnumerable<Object> All => Live.Values;

        /// <summary>As in Unity, what was loaded has a positive id and what was created a negative one.</summary>
        public static int NewId(bool isLoaded = false) => (LastId += 2) * (isLoaded ? 1 : -1);

        /// <summary>For the public constructor of a built-in type.</summary>
        public static T Create<T>(T target) where T : Object
        {
            MainThread.Check("Internal_Create");
            return Add(target);
        }

        public static T Add<T>(T target, int id = 0) where T : Object
        {
            (target.id, target.isAlive) = (id == 0 ? NewId() : id, true);
            Live[target.id] = target;
            Destroyed.Remove(id);
            if (Awaiting.Remove(id, out var holders)) Stale.UnionWith(holders);
            return target;
        }

        public static void Remove(Object target)
        {
            target.isAlive = false;
            Live.Remove(target.id);
            Destroyed[target.id] = new(target);
        }

        public static Object Find(int id) => Live.TryGetValue(id, out var found) ? found : null;

        public static Object FindDestroyed(int id) =>
            Destroyed.TryGetValue(id, out var weak) && weak.TryGetTarget(out var found) ? found : null;

        /// <summary>Like Find, but loads the asset that the id stands for.</summary>
        public static Object Resolve(int id)
        {
            if (Find(id) is { } found) return found;
            if (Addresses.Of(id) is not { } address) return null;
            if (!BuiltIns.TryLoad(address)) Project.Current.LoadAsset(address.Guid);
            return Find(id);
        }

        public static IEnumerable<Object> OfType(Type type) =>
            All.Where(found => type.IsInstanceOfType(found) && found is not IUnavailable);

        /// <summary>The value for a script's field. A missing target gives a null object that keeps its id.</summary>
        public static Object ForField(int id, Type type, Object holder)
        {
            if (id == 0) return null;
            var found = postponed == null || type.IsAbstract ? Resolve(id) : Find(id);
            if (found is not (null or IUnavailable)) return type.IsInstanceOfType(found) ? found : null;
            postponed?.Add(id);
            var concrete = type.IsAbstract
                ? type.Assembly.GetTypes().FirstOrDefault(other => !other.IsAbstract && other.IsSubclassOf(type))
                : type;
            if (concrete == null) return null;
            if (holder is not null) (Awaiting.TryGetValue(id, out var set) ? set : Awaiting[id] = new()).Add(holder);
            var missing = (Object)FormatterServices.GetUninitializedObject(concrete);
            missing.id = id;
            return missing;
        }

        /// <summary>
        /// Runs `write`, and only then loads the assets that it referred to: they may be built from the objects being
        /// written. Last, it reloads the fields whose missing targets have appeared.
        /// </summary>
        public static void LoadingAfter(Action write)
        {
            var (outer, wanted) = (postponed, postponed = new());
            write();
            postponed = null;
            foreach (var id in wanted) Resolve(id);
            postponed = outer;
            var holders = Stale.Where(holder => holder).ToList();
            Stale.Clear();
            foreach (var holder in holders) Codec.Write(holder, Codec.Read(holder));
        }
    }
}
