using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Whether a batch will use the project's code. That must be known before its first step, since no reload can come
    /// between steps that may have to be rolled back.
    /// </summary>
    static class StepUse
    {
        static readonly string[] SettingParams = { "type", "component", "property", "properties", "curves" };

        /// <param name="scriptAt">The compiled script of a step, by its index.</param>
        public static bool NeedsFreshCode(List<TaskRequest> steps, Func<int, Compilation> scriptAt, TaskContext task)
        {
            var othersNames = new Dictionary<string, bool>();
            bool IsOthers(string name) => othersNames.TryGetValue(name, out var known) ? known : othersNames[name] = ProjectCode.IsOthers(name);

            bool Needs(TaskRequest step, int index)
            {
                if (FreshCode.IsSkipped(step) || !Catalogue.IsUsable(step.command)) return false;
                var command = Catalogue.Find(step.command);
                if (FreshCode.IsKnownToUse(command, step, scriptAt(index))) return FreshCode.Stale(task).Count > 0;
                if (command.Declaration.UsesCode != CodeUse.WhenMet) return false;
                // Planning a step twice costs more than looking at the disk once, so its names are tried first.
                var type = step.@params.Text("component") ?? step.@params.Text("type");
                if (type == null ? NamesOnlyObjects(command, step.@params) : IsOthers(type)) return false;
                return FreshCode.Stale(task).Count > 0 && MayMeet(command, step, task);
            }

            return steps.Where(Needs).Any();
        }

        // Such as one that creates, moves or deletes an object. A query in 'targets' may name a type.
        static bool NamesOnlyObjects(Handler command, JsonObject parameters) =>
            command.Declaration.Changes.HasFlag(Changes.Objects) && command.Declaration.Changes != Changes.Anything &&
            !SettingParams.Any(parameters.ContainsKey) &&
            !(Shape.Unquoted(parameters.Get("targets")) is JsonObject query && !StepReferences.IsOne(query));

        // A step that cannot be planned yet works on what earlier ones make, which may be anything.
        static bool MayMeet(Handler command, TaskRequest step, TaskContext task)
        {
            try
            {
                return StepReferences.AreIn(step.@params) || ProjectCode.IsMetBy(() => command.Begin(step.@params, task));
            }
            catch (CommandException)
            {
                return true;
            }
        }
    }
}
