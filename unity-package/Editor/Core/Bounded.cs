using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Keeps replies small.</summary>
    sealed class Bounded
    {
        int room;

        Bounded(int room) => this.room = room;

        public static string Text(string text, int mostChars)
        {
            if (text == null || text.Length <= mostChars) return text;
            var end = mostChars > 0 && char.IsHighSurrogate(text[mostChars - 1]) ? mostChars - 1 : mostChars;
            return text.Substring(0, end) + "…";
        }

        /// <summary>As much of an object's start as fits into about this many bytes.</summary>
        public static JsonObject Json(JsonObject whole, int mostBytes) => new Bounded(mostBytes).StartOf(whole);

        object Start(object json)
        {
            switch (json)
            {
                case JsonObject members: return StartOf(members);
                case List<object> items: return StartOf(items);
                case string text: json = StartOf(text); break;
            }
            room -= JsonWriter.ByteCount(json) + 1;
            return json;
        }

        string StartOf(string text)
        {
            var most = Math.Max(room, 40);
            var start = Text(text, most);
            while (JsonWriter.ByteCount(start) > Math.Max(room, 250)) start = Text(text, most = most * 3 / 4);
            return start;
        }

        JsonObject StartOf(JsonObject members)
        {
            var kept = new JsonObject();
            room -= 3;
            foreach (var member in members)
            {
                if (room <= 0) break;
                kept[(string)Start(member.Key)] = Start(member.Value);
            }
            return kept;
        }

        List<object> StartOf(List<object> items)
        {
            var kept = new List<object>();
            room -= 3;
            while (kept.Count < items.Count && room > 0) kept.Add(Start(items[kept.Count]));
            return kept;
        }
    }
}
