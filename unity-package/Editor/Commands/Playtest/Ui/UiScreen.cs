using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The game's screen at one moment. Each UI system that the project has adds its part.</summary>
    sealed partial class UiScreen
    {
        const int MostCandidates = 8;

        List<UiItem> items;

        public UiScreen(Vector2 size) => Area = new Rect(Vector2.zero, size);

        /// <summary>Only inside the player loop is Screen the game's.</summary>
        public static UiScreen InLoop => new UiScreen(new Vector2(Screen.width, Screen.height));

        public Rect Area { get; }

        /// <summary>All parts of canvases and panels, hidden ones too, in the order of their hierarchies.</summary>
        public List<UiItem> Items
        {
            get
            {
                if (items != null) return items;
                items = new List<UiItem>();
                AddCanvasItems(items);
                AddPanelItems(items);
                return items;
            }
        }

        /// <summary>The real hit test: the UI on top at a point, or else the collider there, or null.</summary>
        public UiItem At(Vector2 point)
        {
            UiItem top = null;
            AskEventSystem(point, ref top);
            if (top == null || top is WorldItem) PickInPanels(point, float.MinValue, ref top);
            return top ?? WorldItem.At(point, this);
        }

        /// <summary>What a name, a path, an id or a visible text means. Controls that show come before all else.</summary>
        /// <param name="meant">From the thing that matched to the thing that the step works on.</param>
        public UiItem Find(string name, int? index, Func<UiItem, UiItem> meant)
        {
            var objects = SceneObjects.Walk(SceneObjects.Roots()).ToList();
            var named = new HashSet<object>(Targets.Matching(objects, name));
            var words = UiItem.Plain(name, isRich: false);
            var matches = Items.FindAll(item => named.Remove(item.Subject) || item.Text == words ||
                !(item.Subject is GameObject) && IsPathEnd(item.Path, name));
            matches.AddRange(objects.Where(one => named.Contains(one.gameObject)).Select(one => new WorldItem(one.gameObject, this)));
            if (!matches.Exists(item => item.WhyHidden == null))
                matches.AddRange(Items.Where(item => words.Equals(item.Text, StringComparison.OrdinalIgnoreCase)));
            if (matches.Count == 0 && ObjectIds.Find(name) is GameObject byId)
                matches.Add(Items.Find(item => Equals(item.Subject, byId)) ?? new WorldItem(byId, this));
            if (matches.Count == 0) throw NotFound(name, objects);
            var best = matches.Select(meant).GroupBy(item => item.Subject, (_, same) => same.First()).GroupBy(Rank).OrderBy(rank => rank.Key).First().ToList();
            if (index < best.Count) return best[index.Value];
            if (index == null && (best.Count == 1 || best[0].WhyHidden != null)) return best[0];
            var candidates = best.Take(MostCandidates).Select((item, place) => $"{place}: {item} {UiListing.Place(item)}");
            throw new StepFailure($"{best.Count} match '{name}'{(index == null ? "" : ", and index counts from 0")}. Pass a path, or the index of one: " +
                $"{string.Join("; ", candidates)}.");
        }

        public static Rect? Overlap(Rect one, Rect other)
        {
            var (min, max) = (Vector2.Max(one.min, other.min), Vector2.Min(one.max, other.max));
            return min.x < max.x && min.y < max.y ? new Rect(min, max - min) : (Rect?)null;
        }

        public static Rect Around(IReadOnlyList<Vector2> points)
        {
            var min = points.Aggregate(Vector2.Min);
            return new Rect(min, points.Aggregate(Vector2.Max) - min);
        }

        static bool IsPathEnd(string path, string end) => path == end || path.EndsWith("/" + end, StringComparison.Ordinal);

        static int Rank(UiItem item) => item.WhyHidden == null
            ? item.IsControl ? item is WorldItem ? 1 : 0 : 3
            : item.IsControl ? 2 : 4;

        StepFailure NotFound(string name, List<Transform> objects)
        {
            var shown = Items.Where(item => (item.IsControl || item.Text != null) && item.WhyHidden == null).ToList();
            var names = shown.Select(item => item.Text ?? item.Path.Substring(item.Path.LastIndexOf('/') + 1)).Concat(objects.Select(one => one.name));
            return new StepFailure($"No control, text or object matches '{name}'.{NearNames.Hint(name, names)} list_ui shows what is on the screen.");
        }

        partial void AddCanvasItems(List<UiItem> found);
        partial void AddPanelItems(List<UiItem> found);
        partial void AskEventSystem(Vector2 point, ref UiItem top);
        partial void PickInPanels(Vector2 point, float leastOrder, ref UiItem top);
        partial void FindCanvasAbove(Rect area, float order, ref UiItem cover);

        public UiItem PanelAt(Vector2 point, float leastOrder)
        {
            UiItem top = null;
            PickInPanels(point, leastOrder, ref top);
            return top;
        }

        public UiItem CanvasAbove(Rect area, float order)
        {
            UiItem cover = null;
            FindCanvasAbove(area, order, ref cover);
            return cover;
        }
    }
}
