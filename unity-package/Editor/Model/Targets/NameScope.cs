using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>For a stretch of work in which a name means some objects before all others, and is looked up only once.</summary>
    sealed class NameScope
    {
        readonly Dictionary<(string, Type), object> known = new Dictionary<(string, Type), object>();

        /// <param name="matching">The objects that a name or a path means. If there are none, the usual search follows.</param>
        public NameScope(Func<string, List<GameObject>> matching) => Matching = matching;

        public static NameScope Current { get; private set; }

        public Func<string, List<GameObject>> Matching { get; }

        /// <summary>Walks the open scenes once, however many names follow.</summary>
        public static NameScope Indexed()
        {
            ILookup<string, Transform> byName = null;
            return new NameScope(target =>
            {
                byName ??= SceneObjects.Walk(SceneObjects.Roots()).ToLookup(one => one.name);
                // Names may hold '/', so each end of the path may be one.
                var ends = Enumerable.Range(0, target.Length + 1).Where(at => at == 0 || target[at - 1] == '/').Select(at => target[at..]);
                return Targets.Matching(ends.SelectMany(end => byName[end]).Where(one => one != null), target);
            });
        }

        public T Run<T>(Func<T> work)
        {
            var outer = Current;
            Current = this;
            try
            {
                return work();
            }
            finally
            {
                Current = outer;
            }
        }

        public Object Remembered(string target, Type type, Func<string, Type, Object> search)
        {
            known.TryGetValue((target, type), out var earlier);
            if (earlier is CommandException refusal) throw refusal;
            if (earlier is Object found && found != null) return found;
            try
            {
                return (Object)(known[(target, type)] = search(target, type));
            }
            catch (CommandException error)
            {
                known[(target, type)] = error;
                throw;
            }
        }
    }
}
