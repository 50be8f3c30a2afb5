using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The objects that 'targets' stands for, each once, in the order of the list or of the hierarchy.</summary>
    sealed class ChosenTargets
    {
        const int Most = 20000, MostFilesNamed = 5;

        public readonly List<Object> All;

        /// <summary>Null for a list.</summary>
        public readonly ObjectQuery Query;

        public readonly NameScope Names = NameScope.Indexed();

        readonly HashSet<Object> chosen = new HashSet<Object>();

        public ChosenTargets(TargetSet targets)
        {
            Query = targets.Query == null ? null : Shape.Bind<ObjectQuery>(targets.Query, "targets");
            RequireFew(targets.Items?.Count ?? 0);
            All = Names.Run(() => (Query == null ? targets.Items.Select(Listed) : Matches()).Where(chosen.Add).ToList());
            RequireFew(All.Count);
            if (All.Count > 0) return;
            throw Query == null
                ? new CommandException("invalid_param", "'targets' is empty. Pass at least one.")
                : new CommandException("not_found", "No GameObject passes the filters in 'targets'. find_objects takes the same " +
                    "filters: try it with fewer." + (Query.@in == ObjectQuery.Scope.open ? " For prefab assets, add in: \"prefabs\"." : ""));
        }

        public bool Has(Object one) => chosen.Contains(one);

        /// <summary>Without those that lie inside another, and so go wherever that goes.</summary>
        public IEnumerable<Object> Topmost() => All.Where(one => !(one is GameObject child && Ancestors(child).Any(Has)));

        /// <summary>Without those that come from a chosen object of a prefab, and so follow that.</summary>
        public IEnumerable<Object> WithoutHeirs() => All.Where(one => !Sources(one).Any(Has));

        public static IEnumerable<GameObject> Ancestors(GameObject child)
        {
            for (var level = child == null ? null : child.transform.parent; level != null; level = level.parent) yield return level.gameObject;
        }

        static IEnumerable<Object> Sources(Object heir)
        {
            while (References.OwnerOf(heir) != null && (heir = PrefabUtility.GetCorrespondingObjectFromSource(heir)) != null) yield return heir;
        }

        static void RequireFew(int count)
        {
            if (count > Most) throw new CommandException("too_large", $"There are {count} targets; the limit is {Most}. Split them.");
        }

        // An item may be an object of an earlier reply.
        static Object Listed(object item, int index) =>
            Targets.Any(Shape.Bind<string>((item as JsonObject)?.Get("id") ?? item, $"targets[{index}]"));

        IEnumerable<Object> Matches()
        {
            if (!Query.HasFilter)
                throw new CommandException("invalid_param", "'targets' needs a filter: name, component, tag, layer or root.");
            var passes = Query.Test();
            if (Query.@in != ObjectQuery.Scope.prefabs) SceneSwitches.RequireKnown();
            var roots = Query.@in != ObjectQuery.Scope.open ? null
                : Query.root == null ? SceneObjects.Roots()
                : new[] { ((GameObject)Targets.Any(Query.root, typeof(GameObject))).transform };
            return (roots == null ? InProject(passes) : SceneObjects.Walk(roots).Where(passes)).Select(one => one.gameObject);
        }

        // To leave out what cannot be reached would pass for having done it all.
        List<Transform> InProject(System.Func<Transform, bool> passes)
        {
            var search = new ProjectSearch(Query, readsPrefabMode: false);
            var closed = search.Files.Where(file => search.IsClosedScene(file) && search.ObjectsIn(file).Any(passes)).ToList();
            if (closed.Count > 0)
                throw new CommandException("invalid_state", $"'targets' also matches objects in {closed.Count} closed scene(s), such as " +
                        $"{closed[0]}. Open those with additive: true, narrow it with 'root', or pass in: \"prefabs\" or \"open\".")
                    .With("files", closed.Take(Effects.MostListed));
            var found = search.Files.Where(file => !search.IsClosedScene(file)).SelectMany(search.ObjectsIn).Where(passes).ToList();
            if (search.NotSearched.Count == 0) return found;
            throw new CommandException("invalid_state", $"{search.NotSearched.Count} file(s) could not be searched for 'targets'. " +
                    "See 'notSearched', or narrow it with 'root'.")
                .With("notSearched", search.NotSearched.Take(MostFilesNamed));
        }
    }
}
