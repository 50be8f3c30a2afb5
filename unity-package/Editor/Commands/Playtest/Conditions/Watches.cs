using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>The watched values of a run. The answer has their changes, thinned to stay small, and the history has them all.</summary>
    sealed class Watches
    {
        const int RoomBytes = 1000, FewestPoints = 4, MostValueBytes = 200;

        readonly (string text, Series series)[] watched;

        public Watches(string[] texts, PlayConditions conditions) => watched = (texts ?? Array.Empty<string>())
            .Select((text, index) => (text: PlayConditions.Shown(text), series: conditions.Named($"watch[{index}]").NewSeries()))
            .GroupBy(each => each.text).Select(same => same.First()).ToArray();

        public void Sample(int frame)
        {
            foreach (var (_, series) in watched) series.Sample(frame);
        }

        public void Report(JsonObject answer, PlayRun run)
        {
            if (watched.Length == 0) return;
            var (whole, shown, isThinned) = (new JsonObject(), new JsonObject(), false);
            var points = new Dictionary<string, List<Point>>();
            foreach (var (text, series) in watched)
            {
                var changes = series.Changes.ToList();
                whole[text] = changes.ConvertAll<object>(change => new List<object> { change.frame, change.value });
                (points[text], shown[text]) = (changes.ConvertAll(change => new Point(change.frame, change.value)), null);
                if (series.IsCut) run.Note($"'{text}' changed too often to keep: the changes just before the last are missing.");
            }

            // What a quiet value leaves of its share goes to the busier ones.
            var (room, left) = (RoomBytes, watched.Length);
            foreach (var text in points.Keys.OrderBy(text => points[text].Count))
            {
                var kept = Thinned(points[text], room / left--);
                shown[text] = kept;
                room -= JsonWriter.ByteCount(kept);
                isThinned |= kept.Count < points[text].Count;
            }
            var record = new JsonObject { ["fps"] = run.Fps, ["frames"] = run.Frame, ["watch"] = whole };
            var file = Attachments.Store(Files.JsonBytes(Secrets.Scrub(record, run.Task.SecretValues)), ".json");
            answer.With("series", Folders.RelativeToProject(Attachments.PathOf(file))).With("watch", shown);
            if (isThinned) run.Note("'watch' is thinned. The file in 'series' has every change.");
        }

        /// <summary>Keeps the first and the last change, the lowest and the highest number, and others at even distances.</summary>
        static List<object> Thinned(List<Point> points, int room)
        {
            var all = Enumerable.Range(0, points.Count).ToList();
            var numbers = all.Where(index => points[index].Measure != null).OrderBy(index => points[index].Measure).ToList();
            for (var count = Math.Min(points.Count, Math.Max(FewestPoints, room / 5)); ; count = Math.Max(FewestPoints, count * 7 / 8))
            {
                var even = count - Math.Min(2, numbers.Count);
                var indices = count >= points.Count ? all : Enumerable.Range(0, even).Select(step => (int)((long)step * (points.Count - 1) / (even - 1)))
                    .Concat(numbers.Take(1)).Concat(numbers.TakeLast(1)).Distinct().OrderBy(index => index).ToList();
                var kept = indices.ConvertAll(index => points[index].Shown);
                if (count <= FewestPoints || JsonWriter.ByteCount(kept) <= room) return kept;
            }
        }

        readonly struct Point
        {
            readonly int frame;
            readonly object value;

            public Point(int frame, object value) => (this.frame, this.value) = (frame, value);

            public double? Measure => value is int or long or float or double ? Convert.ToDouble(value) : (double?)null;
            public object Shown => new List<object> { frame, Brief.Within(Brief.Rounded(value), MostValueBytes) };
        }
    }
}
