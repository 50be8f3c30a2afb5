using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>The ways to name an agent's GameObject.</summary>
    class AgentParams
    {
        [Param("The GameObject's name.")] public string name = null;
        [Param("Or its path.")] public string path = null;
        [Param("Or its id.")] public string instanceId = null;

        internal string Target => instanceId is null or "0" ? path ?? name : instanceId;

        internal GameObject Owner(string otherWay = "") => Targets.GameObject(Target ??
            throw new CommandException("missing_param", $"Pass the GameObject's name, path or instanceId{otherWay}."));
    }

    /// <summary>A BehaviorGraphAgent component.</summary>
    sealed class GraphAgent
    {
        public readonly Component Component;

        public GraphAgent(Component component) => Component = component;

        Reflected Agent => new Reflected(Component);

        /// <summary>It runs a copy of its graph, whose variables hold the present values.</summary>
        public bool IsLive => Application.isPlaying && Agent.Get<bool>("m_IsInitialised");

        /// <summary>Null for a running copy, in versions that forget where it came from.</summary>
        public string GraphPath => new[] { "Graph", "m_OriginalGraph" }
            .Where(member => member == "Graph" || Agent.Has(member))
            .Select(member => Agent[member].Value).OfType<Object>().Select(graph => AssetDatabase.GetAssetPath(graph))
            .FirstOrDefault(path => !string.IsNullOrEmpty(path));

        public IEnumerable<Reflected> Overrides => Agent["m_BlackboardOverrides"].Items("Values");

        /// <summary>Those of the graph and its linked blackboards, with the values that this agent has.</summary>
        public IEnumerable<Reflected> Variables
        {
            get
            {
                var overrides = (IsLive ? Enumerable.Empty<Reflected>() : Overrides).ToLookup(one => one["GUID"].Value);
                return Declared.Select(one => overrides[one["GUID"].Value].DefaultIfEmpty(one).First());
            }
        }

        public IEnumerable<Reflected> Declared => Agent["Graph"]["RootGraph"].Items("BlackboardGroupReferences")
            .Prepend(Agent["Graph"]["BlackboardReference"]).SelectMany(one => one["Blackboard"].Items("Variables"));

        public static GraphAgent Find(AgentParams p, string otherWay = "")
        {
            var (type, owner) = (BehaviorPackage.Agent, p.Owner(otherWay));
            return owner.TryGetComponent(type, out var component)
                ? new GraphAgent(component)
                : throw new CommandException("not_found",
                    $"'{References.NameOf(owner)}' has no BehaviorGraphAgent. Call behavior_agent_add first.");
        }

        public static IEnumerable<GraphAgent> InScenes()
        {
            var type = BehaviorPackage.Agent;
            return SceneObjects.Walk(SceneObjects.Roots()).SelectMany(transform => transform.GetComponents(type))
                .Select(component => new GraphAgent(component));
        }

        public JsonObject Summary()
        {
            var summary = References.To(Component.gameObject);
            summary["graph"] = GraphPath;
            return summary.With("isRunning", Agent["Graph"].Get<bool>("IsRunning"));
        }

        public JsonObject Describe() => Summary()
            .With("isInitialised", Agent.Get<bool>("m_IsInitialised"))
            .With("isStarted", Agent.Has("m_IsStarted") ? Agent.Get<bool>("m_IsStarted") : (bool?)null);

        public JsonObject WithVariables(JsonObject reply) => reply
            .With("variables", Variables.Select(Blackboards.Describe).ToList())
            .With("overrides", Overrides.Select(Blackboards.NameOf).ToList());

        public Action PlanGraph(Object built) => Recorded(Agent.Setter("Graph", built));

        public Action PlanValue(Reflected variable, object value)
        {
            var name = Blackboards.NameOf(variable);
            // Its override would write through to the asset.
            if (!IsLive && variable.Value.GetType().Name.StartsWith("Shared", StringComparison.Ordinal))
                throw new CommandException("invalid_param",
                    $"'{name}' is shared by all agents. Pass graphAssetPath in place of the GameObject.");
            var set = Agent.GenericMethod("SetVariableValue", variable.Get<Type>("Type"), name, value);
            return Recorded(() =>
            {
                if (!(set() is true))
                    throw new CommandException("runtime_error",
                        $"The agent did not take '{name}'. Open its graph once in the Behavior window, and try again.");
            });
        }

        Action Recorded(Action change) => () =>
        {
            Undo.RecordObject(Component, "Change a Behavior agent");
            change();
            PrefabUtility.RecordPrefabInstancePropertyModifications(Component);
        };
    }
}
