using System;
using System.Linq;

namespace DSH.UnityBridge
{
    [Command("behavior_status", "Whether Unity's Behavior package is installed, and how many graphs and agents exist.",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorStatus : Query<NoParams>
    {
        protected override object Read(NoParams p, TaskContext task)
        {
            var version = BehaviorPackage.Version;
            var types = BehaviorPackage.TypeNames.ToLookup(one => Type.GetType(one) != null, one => one.Split(',')[0]);
            var reply = new JsonObject { ["installed"] = version != null || types[true].Any() };
            if (reply["installed"] is false) return reply.With("package", BehaviorPackage.Name);
            reply.With("version", version).With("typesFound", types[true].ToList());
            if (types[false].Any()) return reply.With("typesMissing", types[false].ToList());
            return reply.With("graphCount", GraphAsset.PathsIn("Assets").Count())
                .With("agentCount", GraphAgent.InScenes().Count());
        }
    }
}
