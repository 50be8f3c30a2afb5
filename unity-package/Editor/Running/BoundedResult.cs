using System;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Keeps a task's result small, and says how to get the rest.</summary>
    static class BoundedResult
    {
        const int NoticeBytes = 400;

        /// <summary>The envelope's result for whatever a command returned.</summary>
        public static JsonObject Of(object value, int maxBytes)
        {
            var json = Secrets.Scrub(JsonValues.From(value), TaskContext.Current?.SecretValues);
            var result = json as JsonObject ?? new JsonObject { ["value"] = json };
            var bytes = Files.JsonBytes(result);
            if (bytes.Length <= maxBytes) return result;
            return Bounded.Json(result, maxBytes - NoticeBytes).With("cut", Notice(bytes));
        }

        /// <summary>Keeps a result in the history, and says where.</summary>
        public static JsonObject Notice(byte[] bytes)
        {
            var notice = new JsonObject { ["bytes"] = bytes.Length };
            try
            {
                notice["file"] = Folders.RelativeToProject(Attachments.PathOf(Attachments.Store(bytes, ".json")));
                notice["message"] = "Only the start is shown. The file, in the project, holds " + (IsCapped(bytes)
                    ? $"more, but not all: {JsonValues.Caps} Return less at a time, or write a file in the script."
                    : "the whole result.");
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                notice["message"] = $"Only the start is shown, and the whole could not be saved: {error.Message}";
            }
            return notice;
        }

        static bool IsCapped(byte[] json) => new[] { JsonValues.TooDeep, JsonValues.TooMany }
            .Any(mark => json.AsSpan().IndexOf(Files.Utf8.GetBytes(mark).AsSpan()) >= 0);
    }
}
