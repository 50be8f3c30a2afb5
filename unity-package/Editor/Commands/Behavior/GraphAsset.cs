using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>A graph's file: the graph that people edit, and inside it the built one that agents run.</summary>
    sealed class GraphAsset
    {
        public readonly Object Asset;

        public GraphAsset(Object asset) => Asset = asset;

        public string Path => AssetDatabase.GetAssetPath(Asset);
        public IEnumerable<Reflected> Nodes => Graph.Items("Nodes");
        public IEnumerable<Reflected> Roots => Graph.Items("Roots");
        public IEnumerable<Reflected> Variables => Graph["Blackboard"].Items("Variables");

        public IEnumerable<string> Subgraphs => Nodes.Where(node => node.Has("SubgraphAuthoringAsset"))
            .Select(node => node["SubgraphAuthoringAsset"].Value).OfType<Object>()
            .Select(subgraph => AssetDatabase.GetAssetPath(subgraph)).Distinct();

        Reflected Graph => new Reflected(Asset);

        // Older versions have no HasRuntimeGraph.
        Object Built => AssetDatabase.LoadAllAssetsAtPath(Path).FirstOrDefault(part =>
            BehaviorPackage.RuntimeGraph.IsInstanceOfType(part) && new Reflected(part)["RootGraph"].Value != null);

        public static GraphAsset Find(string target) => new GraphAsset(Targets.Asset(target, BehaviorPackage.Graph));

        public static IEnumerable<string> PathsIn(string folder, string after = null) =>
            AssetTargets.Search($"t:{BehaviorPackage.Graph.Name}", folder, after);

        public Object RequireBuilt() => Built ?? throw NotBuilt();

        public JsonObject Summary() => new JsonObject
        {
            ["path"] = Path,
            ["guid"] = AssetDatabase.AssetPathToGUID(Path),
            ["nodeCount"] = Nodes.Count(),
            ["variableCount"] = Variables.Count(),
            ["hasRuntimeGraph"] = Built != null,
        };

        public static string IdOf(Reflected node) => node["ID"].Value.ToString();

        public static JsonObject Describe(Reflected node)
        {
            // Children run from left to right, in whatever order they were connected.
            var children = node.Items("OutputPortModels").SelectMany(port => port.Items("Connections"))
                .Select(port => port["NodeModel"]).Where(child => child.Value != null)
                .OrderBy(child => child.Get<Vector2>("Position").x).Select(IdOf).ToList();
            var type = node.Has("NodeType") ? node["NodeType"].Get<string>("text")?.Split(',')[0] : null;
            return new JsonObject
                {
                    ["id"] = IdOf(node),
                    ["type"] = type?.Split('.').Last() ?? node.Value.GetType().Name,
                    ["position"] = JsonValues.From(node.Get<Vector2>("Position")),
                }
                .With("port", node.Has("PortName") ? node.Get<string>("PortName") : null)
                .With("children", children.Count > 0 ? children : null);
        }

        /// <summary>Gives a new graph its Start node and blackboard, unless its import has done so.</summary>
        public void Validate() => Graph.Method(Graph.Has("ValidateAsset") ? "ValidateAsset" : "OnValidate")();

        /// <summary>What brings a change to the built graph, which is all that agents see, and to disk.</summary>
        public Action PlanSaving()
        {
            var blackboard = Graph["Blackboard"];
            if (blackboard.Value == null) throw NotBuilt();
            var steps = new[]
            {
                blackboard.Method("SetAssetDirty"), blackboard.Method("BuildRuntimeBlackboard"),
                Graph.Method("SetAssetDirty", true),
            };
            var (build, save) = (Graph.Method("BuildRuntimeGraph", true), Graph.Method("SaveAsset"));
            return () =>
            {
                foreach (var step in steps) step();
                if (new Reflected(build()).Value == null) throw NotBuilt();
                save();
                AssetDatabase.SaveAssetIfDirty(Asset);
            };
        }

        CommandException NotBuilt() => new CommandException("runtime_graph_missing",
            $"'{Path}' cannot be run: it has not been built, or uses a missing script. " +
            "Restore any such script, and open the graph once in the Behavior window.");
    }
}
