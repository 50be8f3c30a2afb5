using System.Collections.Generic;
using Unity.Behavior.GraphFramework;
using UnityEditor;
using UnityEngine;

namespace Unity.Behavior
{
    /// <summary>The main asset. Agents see a change only once it has been built into the sub-asset.</summary>
    class BehaviorAuthoringGraph : GraphAsset
    {
        [SerializeField] BehaviorGraph m_RuntimeGraph;
        [SerializeField] internal bool m_HasMissingTypeInManagedRef;

        public List<NodeModel> Roots => Nodes.FindAll(node => node is BehaviorGraphNodeModel { IsRoot: true });

        internal void ValidateAsset()
        {
            if (Blackboard == null)
            {
                Blackboard = AddPart<BehaviorBlackboardAuthoringAsset>(name + " Blackboard");
                Blackboard.Variables.Add(new TypedVariableModel<GameObject> { Name = "Self", ID = new(1, 0) });
            }
            if (Roots.Count > 0) return;
            Nodes.Add(new StartNodeModel { NodeType = new("Unity.Behavior.Start, Unity.Behavior") });
            Nodes[^1].OnDefineNode();
        }

        public BehaviorGraph BuildRuntimeGraph(bool forceRebuild = true)
        {
            if (m_HasMissingTypeInManagedRef) return null;
            if (m_RuntimeGraph == null) m_RuntimeGraph = AddPart<BehaviorGraph>(name);
            m_RuntimeGraph.Graphs = new() { new() };
            foreach (var variable in ((BehaviorBlackboardAuthoringAsset)Blackboard).m_Built)
                m_RuntimeGraph.BlackboardReference.Blackboard.Variables.Add(variable.Duplicate());
            EditorUtility.SetDirty(m_RuntimeGraph);
            return m_RuntimeGraph;
        }

        T AddPart<T>(string partName) where T : ScriptableObject
        {
            var part = CreateInstance<T>();
            part.name = partName;
            AssetDatabase.AddObjectToAsset(part, this);
            return part;
        }
    }
}
