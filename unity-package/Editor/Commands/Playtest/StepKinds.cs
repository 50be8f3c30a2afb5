using System;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Reads a step as the kind that its keys name.</summary>
    static class StepKinds
    {
        const int MostLabelChars = 80;

        static readonly (Type type, PlayStepAttribute kind)[] All = TypeCache.GetTypesWithAttribute<PlayStepAttribute>()
            .Select(type => (type, kind: type.GetCustomAttribute<PlayStepAttribute>()))
            .OrderBy(each => each.kind.Name, StringComparer.Ordinal)
            .ToArray();

        public static PlayStep Read(JsonObject json, int index, PlayRun run)
        {
            var path = $"steps[{index}]";
            var named = All.Where(each => json.ContainsKey(each.kind.Name)).ToArray();
            if (named.Length == 0) throw Unknown(json, path);
            var (type, kind) = named.Length == 1 ? named[0] : named.FirstOrDefault(each => json.Keys.All(key => each.type.GetField(key) != null));
            if (type == null)
                throw new CommandException("invalid_param",
                    $"'{path}' has {string.Join(" and ", named.Select(each => each.kind.Name))}. Give each a step of its own.");

            var step = (PlayStep)Shape.Of(type).Bind(json, path);
            var value = json[kind.Name];
            var written = value is true ? kind.Name : $"{kind.Name} {value as string ?? JsonWriter.Write(value)}";
            (step.Index, step.Written) = (index, Bounded.Text(written, MostLabelChars));
            try
            {
                step.Prepare(run);
            }
            catch (CommandException refusal)
            {
                throw new CommandException(refusal.Code, $"{path}: {refusal.Message}");
            }
            return step;
        }

        static CommandException Unknown(JsonObject json, string path) => new CommandException("invalid_param",
            $"'{path}' is no known step.{NearNames.Hint(json.Keys.FirstOrDefault() ?? "", All.Select(each => each.kind.Name))} " +
            $"Steps look like {string.Join(" ", All.Select(each => each.kind.Example))}");
    }
}
