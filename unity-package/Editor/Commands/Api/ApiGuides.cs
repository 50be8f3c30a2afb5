using System;
using System.Linq;

namespace DSH.UnityBridge
{
    [Command("api_guides", "Lists the UNITYCOWORK.md files, which describe the project's own APIs, or reads one.")]
    sealed class ApiGuides : Query<ApiGuides.Params>
    {
        const int RoomForTheRest = 1000;

        public sealed class Params
        {
            [Param("The file to read, as listed.")] public string path = null;
            [Param("The 'next' of the previous page.", Min = 0)] public int cursor = 0;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var guides = Guide.All();
            if (p.path == null)
            {
                var page = new Page<Guide>(guides.Skip(p.cursor), guide => guide.Describe(), task.MaxReplyBytes);
                return new JsonObject { ["guides"] = page.Items }
                    .With("next", page.Next == null ? (int?)null : p.cursor + page.Items.Count);
            }
            var path = p.path.Replace('\\', '/');
            var found = guides.Find(guide => guide.ProjectPath == path) ??
                guides.Find(guide => guide.ProjectPath.Equals(path, StringComparison.OrdinalIgnoreCase)) ??
                throw new CommandException("not_found", $"'{p.path}' is no {Guide.FileName} of this project." +
                    NearNames.Hint(path, guides.Select(guide => guide.ProjectPath)) +
                    " Leave out 'path' to list them.");
            var text = found.Read();
            var start = Math.Min(p.cursor, text.Length);
            var part = Part(text, start, task.MaxReplyBytes - RoomForTheRest);
            return new JsonObject { ["path"] = found.ProjectPath, ["text"] = part }
                .With("next", start + part.Length < text.Length ? start + part.Length : (int?)null);
        }

        static string Part(string text, int start, int room)
        {
            var length = Math.Min(room, text.Length - start);
            while (JsonWriter.ByteCount(text.Substring(start, length)) > room) length = length * 3 / 4;
            var splitsPair = length > 1 && char.IsHighSurrogate(text[start + length - 1]);
            return text.Substring(start, splitsPair ? length - 1 : length);
        }
    }
}
