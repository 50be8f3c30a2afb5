using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("list_ui", "The visible controls and texts of uGUI, TextMeshPro and UI Toolkit, each with its text, state and rectangle.",
        Example = "{}", ServedMeanwhile = true)]
    sealed class ListUi : Query<ListUi.Params>
    {
        const int RoomForTheRest = 1000;

        public sealed class Params
        {
            [Param("Only those with this in their path or text, in any case.")] public string filter = null;
            [Param("Also list hidden ones, each with the reason.")] public bool includeHidden = false;
            [Param(Min = 1)] public int limit = 100;
            [Param("How many to pass over: the 'next' of the previous page.", Min = 0)] public int offset = 0;
        }

        protected override object Read(Params p, TaskContext task)
        {
            // In the Editor's callbacks Screen can be the size of any window.
            var screen = new UiScreen(Handles.GetMainGameViewSize());
            var listing = new UiListing(screen, p.includeHidden);
            bool Fits(string text) => text.IndexOf(p.filter, StringComparison.OrdinalIgnoreCase) >= 0;
            var items = listing.Items.FindAll(item => p.filter == null || Fits(item.Path) || Fits(listing.CaptionOf(item)));
            var (lines, room, next) = (new List<string>(), task.MaxReplyBytes - RoomForTheRest, p.offset);
            for (; next < items.Count && lines.Count < p.limit; next++)
            {
                var line = listing.LineOf(items[next], lines.Count == 0 ? null : items[next - 1]);
                if ((room -= JsonWriter.ByteCount(line)) < 0 && lines.Count > 0) break;
                lines.Add(line);
            }
            var notes = Notes(items).ToList();
            return new JsonObject { ["screen"] = UiListing.Size(screen.Area), ["total"] = items.Count, ["ui"] = string.Join("\n", lines) }
                .With("next", next < items.Count ? next : (int?)null)
                .With("note", notes.Count == 0 ? null : string.Join(" ", notes));
        }

        static IEnumerable<string> Notes(List<UiItem> items)
        {
            if (!Application.isPlaying) yield return "In Edit mode, what scripts build or change in the game is not there.";
#if DSH_UGUI
            else if (items.Exists(item => item is CanvasItem && item.IsControl) && EventSystemRoute.WhyAbsent is string why)
                yield return $"The canvases get no clicks: {why}.";
#endif
        }
    }

    /// <summary>The lines of list_ui. Each names a thing within the parent that was last given.</summary>
    sealed class UiListing
    {
        const int MostChars = 200;

        readonly ILookup<object, string> captions;

        public UiListing(UiScreen screen, bool includesHidden)
        {
            var shown = screen.Items.FindAll(item =>
                (item.IsControl || !string.IsNullOrEmpty(item.Text) || item.Value != null) && (includesHidden || item.WhyHidden == null));
            bool IsCaption(UiItem item) => !item.IsControl && item.Owner.HasCaption;
            captions = shown.Where(item => !string.IsNullOrEmpty(item.Text))
                .ToLookup(item => (IsCaption(item) ? item.Owner : item).Subject, item => item.Text);
            Items = shown.FindAll(item => !IsCaption(item));
        }

        public List<UiItem> Items { get; }

        public static string Size(Rect area) => $"{Whole(area.width)}x{Whole(area.height)}";

        public static string Place(UiItem item) =>
            item.Area is Rect area ? $"[{Whole(area.x)},{Whole(area.y)},{Whole(area.width)},{Whole(area.height)}]" : "[?]";

        public string CaptionOf(UiItem item) => string.Join(" | ", captions[item.Subject]);

        public string LineOf(UiItem item, UiItem previous)
        {
            var (parent, caption, hidden) = (ParentOf(item), CaptionOf(item), item.WhyHidden);
            var line = new StringBuilder(previous != null && ParentOf(previous) == parent ? "" : parent + "\n");
            line.Append($" {item.Kind} {item.Path.Substring(parent.Length)}");
            if (item.Value is ChoiceValue choice) caption = string.Join(" | ", captions[item.Subject].Where(text => !text.Equals(choice.Current)));
            if (caption != "") line.Append($" \"{Bounded.Text(caption, MostChars)}\"");
            if (item.Value is UiValue value) line.Append($" {value.State}");
            if (hidden != null) return line.Append($" ({hidden})").ToString();
            if (item.IsControl && item.WhyDisabled != null) line.Append(" disabled");
            if (item.IsControl && item.Cover is UiItem cover) line.Append($" (covered by {cover.Owner.Path})");
            return line.Append($" {Place(item)}").ToString();
        }

        static string ParentOf(UiItem item) => item.Path.Substring(0, item.Path.LastIndexOf('/') + 1);
        static int Whole(float number) => Mathf.RoundToInt(number);
    }
}
