using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>The C# expressions of a playtest, which are compiled together as one script.</summary>
    sealed class PlayConditions
    {
        static readonly string[] TestKeys = { "until", "expect" };
        static readonly Regex Usings = new Regex(@"^(\s*using\s[\w\s.=]+;)*\s*");

        readonly Dictionary<string, Probe> probes = new Dictionary<string, Probe>();
        readonly Type scriptType;
        ScriptGuard guard;

        /// <param name="code">Null if the playtest has no expression.</param>
        public PlayConditions(PlaytestParams p, Compilation code)
        {
            var names = Of(p).Select(condition => condition.name).ToArray();
            if (names.Length == 0) return;
            if (code == null) throw new CommandException("invalid_param", "A playtest's expressions cannot come from a $ref. Write them out.");
            if (code.Fault != null) throw CompileFailure.WithProjectErrors(code.Fault);
            var run = code.Entry();
            var compiled = (Probe[])run.Invoke(null, null);
            if (compiled.Length != names.Length)
                throw new CommandException("invalid_param", "Each of watch, until and expect must be one whole C# expression. Check brackets and comments.");
            (scriptType, probes) = (run.DeclaringType, names.Zip(compiled, (name, probe) => (name, probe)).ToDictionary(each => each.name, each => each.probe));
        }

        public bool IsTooDeep => guard?.IsTooDeep == true;

        /// <summary>Null if there is no expression. src/scripts/conditions.ts joins them in the same way, to repair them.</summary>
        public static ScriptSource SourceOf(PlaytestParams p)
        {
            var all = Of(p).ToList();
            return all.Count == 0 ? null : new ScriptSource(string.Join("\n", all.Select(condition => condition.text)), "playtest", isSnippet: true)
            {
                Conditions = all.ConvertAll<object>(each => new JsonObject { ["name"] = each.name, ["length"] = each.text.Length, ["isTest"] = each.isTest }),
            };
        }

        /// <summary>Without the using directives that a repair may have put first.</summary>
        public static string Shown(string text) => Usings.Replace(text, "", 1);

        public Probe Named(string name) => probes.TryGetValue(name, out var probe)
            ? probe
            : throw new CommandException("invalid_param", $"'{name}' must be a C# expression, in a string.");

        /// <summary>From now on a cancel or a timeout also stops an expression that loops.</summary>
        public void Guard(TaskContext task)
        {
            if (scriptType == null) return;
            StackRoom.MarkMainThread();
            guard = ScriptGuard.Begin(task, scriptType);
        }

        public void End() => guard?.End();

        static IEnumerable<(string name, string text, bool isTest)> Of(PlaytestParams p)
        {
            for (var index = 0; index < p.watch?.Length; index++) yield return ($"watch[{index}]", p.watch[index], false);
            for (var index = 0; index < p.steps.Length; index++)
                foreach (var key in TestKeys)
                    if (p.steps[index].Text(key) is string text) yield return ($"steps[{index}].{key}", text, true);
        }
    }
}
