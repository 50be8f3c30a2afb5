using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    [Command("list_commands", "Every command with its parameters, as JSON Schema.", Example = "{\"name\":\"eval\"}")]
    sealed class ListCommands : Query<ListCommands.Params>
    {
        public sealed class Params
        {
            [Param("Only this command.")] public string name = null;
            [Param("The 'next' of the previous page.")] public string cursor = null;
        }

        protected override object Read(Params p, TaskContext task)
        {
            var settings = task.Runner.Gate.Settings;
            var names = Catalogue.Names(settings.Profile).ToList();
            if (p.name != null && Declarations.ByName.Contains(p.name) && !names.Contains(p.name))
                throw Surface.Excluded(settings, p.name);
            if (p.name != null) return new JsonObject { ["commands"] = new[] { Describe(Catalogue.Find(p.name)) } };

            // The first page names every command, and describes as many as there is room for.
            var rest = names.Where(name => string.CompareOrdinal(name, p.cursor) >= 0);
            var page = new Page<string>(rest, DescribeOrExplain, task.MaxReplyBytes - JsonWriter.ByteCount(names));
            return new JsonObject()
                .With("names", p.cursor == null ? names : null)
                .With("commands", page.Items)
                .With("next", page.Next);
        }

        static JsonObject DescribeOrExplain(string name)
        {
            try
            {
                return Describe(Catalogue.Find(name));
            }
            catch (Exception error)
            {
                return new JsonObject { ["name"] = name, ["error"] = error.GetBaseException().Message };
            }
        }

        static JsonObject Describe(Handler command)
        {
            var declared = command.Declaration;
            return new JsonObject
                {
                    ["name"] = declared.Name,
                    ["summary"] = declared.Summary,
                    ["mutating"] = declared.Changes != Changes.Nothing,
                }
                .With("changes", declared.Changes == Changes.Nothing ? null : NamesOf(declared.Changes))
                .With("timeLimitMs", declared.TimeLimitMs > 0 ? declared.TimeLimitMs : (int?)null)
                .With("source", (command as IRunsScript)?.SourceParam)
                .With("params", Shape.Of(command.ParamsType).Schema())
                .With("example", declared.Example == null ? null : JsonReader.Parse(declared.Example));
        }

        static List<string> NamesOf(Changes changes) => new[] { Changes.Objects, Changes.Files, Changes.Editor }
            .Where(kind => changes.HasFlag(kind))
            .Select(kind => kind.ToString().ToLowerInvariant())
            .ToList();
    }
}
