using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    [Command("behavior_graph_create", "Creates a Behavior graph with a Start node.", Changes.Files,
        Example = "{\"savePath\":\"Assets/AI/Guard.asset\"}",
        Needs = BehaviorPackage.Name)]
    sealed class BehaviorGraphCreate : Command<BehaviorGraphCreate.Params>
    {
        public sealed class Params
        {
            [Param("A new .asset file.", Required = true)] public string savePath = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var (type, path) = (BehaviorPackage.Graph, PathGuard.AssetFile(p.savePath, ".asset"));
            EditMode.Require("Creating a graph");
            if (path.Exists) throw new CommandException("invalid_param", $"'{path}' exists. Choose another savePath.");
            var files = new FileChange(path);
            return new Change($"Create {path}", () => files.Run(() =>
            {
                AssetFiles.CreateFolder(path.Parent);
                AssetDatabase.CreateAsset(ScriptableObject.CreateInstance(type), path.Asset);
                AssetDatabase.ImportAsset(path.Asset, ImportAssetOptions.ForceUpdate);
                var graph = GraphAsset.Find(path.Asset);
                graph.Validate();
                graph.PlanSaving()();
                return graph.Summary();
            }));
        }
    }
}
