using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Keeps replies small, and says how to get the rest.</summary>
    sealed class Bounded
    {
        const int NoticeBytes = 400;

        int room;

        Bounded(int room) => this.room = room;

        public static string Text(string text, int mostChars)
        {
            if (text == null || text.Length <= mostChars) return text;
            var end = mostChars > 0 && char.IsHighSurrogate(text[mostChars - 1]) ? mostChars - 1 : mostChars;
            return text.Substring(0, end) + "…";
        }

        /// <summary>The envelope's result for whatever a command returned.</summary>
        public static JsonObject Result(object value, int maxBytes)
        {
            var json = Secrets.Scrub(JsonValues.From(value), TaskContext.Current?.SecretValues);
            var result = json as JsonObject ?? new JsonObject { ["value"] = json };
            var bytes = Files.JsonBytes(result);
            if (bytes.Length <= maxBytes) return result;
            return ((JsonObject)new Bounded(maxBytes - NoticeBytes).Start(result)).With("cut", Notice(bytes));
        }

        /// <summary>Keeps a whole result in the history, and says where.</summary>
        public static JsonObject Notice(byte[] bytes)
        {
            var notice = new JsonObject { ["bytes"] = bytes.Length };
            try
            {
                notice["file"] = Folders.RelativeToProject(Attachments.PathOf(Attachments.Store(bytes, ".json")));
                notice["message"] = "Only the start is shown. The file, in the project, holds the whole result.";
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                notice["message"] = $"Only the start is shown, and the whole could not be saved: {error.Message}";
            }
            return notice;
        }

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
