using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>The Layer Collision Matrix, as the pairs of layers that pass through each other.</summary>
    static class LayerCollisions
    {
        const string Name = "ignoredCollisions";

        static readonly List<(int a, int b)> Pairs = Enumerable.Range(0, 32)
            .SelectMany(a => Enumerable.Range(a, 32 - a).Select(b => (a, b))).ToList();

        /// <param name="physics">Physics or Physics2D, or null without that module.</param>
        public static IEnumerable<Setting> Of(Type physics)
        {
            var get = physics?.GetMethod("GetIgnoreLayerCollision");
            var set = physics?.GetMethod("IgnoreLayerCollision", new[] { typeof(int), typeof(int), typeof(bool) });
            if (get == null || set == null) yield break;
            bool IsIgnored((int a, int b) pair) => (bool)get.Invoke(null, new object[] { pair.a, pair.b });
            yield return Setting.Of(Name, () => Named(Pairs.Where(IsIgnored)), names =>
            {
                var wanted = Numbered(names);
                foreach (var pair in Pairs.Where(pair => IsIgnored(pair) != wanted.Contains(pair)))
                    set.Invoke(null, new object[] { pair.a, pair.b, wanted.Contains(pair) });
            }, json => Named(Pairs.Where(Numbered(Shape.Bind<string[][]>(json, Name)).Contains)));
        }

        static string[][] Named(IEnumerable<(int a, int b)> pairs) =>
            pairs.Select(pair => new[] { TagsAndLayers.NameOf(pair.a), TagsAndLayers.NameOf(pair.b) }).ToArray();

        static HashSet<(int a, int b)> Numbered(string[][] names) => new HashSet<(int, int)>(names
            .Select(pair => pair.Length == 2
                ? Array.ConvertAll(pair, TagsAndLayers.Layer)
                : throw Shape.Mismatch(pair.ToList<object>(), Name, "pairs of layers, as in [[\"Water\",\"UI\"]]"))
            .Select(layers => (layers.Min(), layers.Max())));
    }
}
