using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>What apply_prefab is to do with each override, and afterwards what it has done.</summary>
    sealed class OverrideReport
    {
        readonly string verb;
        readonly int room;
        readonly List<(PrefabDifference difference, JsonObject json)> going;
        readonly List<JsonObject> kept = new List<JsonObject>();

        /// <param name="into">Null for a revert.</param>
        public OverrideReport(List<PrefabDifference> chosen, ApplyDestination into, int maxBytes)
        {
            (verb, room) = (into == null ? "reverted" : "applied", maxBytes / 3);
            going = new List<(PrefabDifference, JsonObject)>();
            foreach (var one in chosen)
                if (into?.WhyNot(one) is string why) kept.Add(one.ToJson(into.Path).With("why", why));
                else going.Add((one, one.ToJson(into?.Path)));
        }

        public List<PrefabDifference> Going => going.ConvertAll(one => one.difference);

        public void RequireAny()
        {
            if (going.Count == 0 && kept.Count > 0)
                throw Listing(OverrideScope.Refusal($"Nothing can be applied. {kept[0].Text("why")}"));
        }

        /// <summary>Call it after the change.</summary>
        public void Check()
        {
            var stayed = going.ToLookup(one => OverrideEdits.Remains(one.difference));
            kept.AddRange(stayed[true].Select(one => one.json.With("why", "Unity kept it, or a script set it again.")));
            going.Clear();
            going.AddRange(stayed[false]);
            if (going.Count == 0 && stayed[true].Any())
                throw Listing(new CommandException("runtime_error", $"Nothing was {verb}: the instance still has the " +
                    "overrides. The logs may say why. A layout or a script that runs in Edit mode may set them again."));
        }

        /// <summary>Lists those of one or more targets together.</summary>
        public static JsonObject AddTo(JsonObject reply, ICollection<OverrideReport> reports)
        {
            var (verb, room) = (reports.First().verb, reports.First().room);
            OverrideListing.List(reply, verb, reports.SelectMany(report => report.going).ToList(), one => one.json, room);
            var kept = reports.SelectMany(report => report.kept).ToList();
            return kept.Count == 0 ? reply : OverrideListing.List(reply, "kept", kept, json => json, room);
        }

        CommandException Listing(CommandException error) => error.With("kept", kept.Take(Effects.MostListed).ToList());
    }
}
