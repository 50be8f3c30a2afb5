using System;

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
    }
}
