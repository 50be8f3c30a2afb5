using System.Collections.Generic;
using UnityEngine;

namespace Unity.Behavior.GraphFramework
{
    class GraphAsset : ScriptableObject
    {
        public BlackboardAsset Blackboard;
        [SerializeReference] List<NodeModel> m_Nodes = new();

        public List<NodeModel> Nodes => m_Nodes;

        public void ConnectEdge(PortModel from, PortModel to)
        {
            from.Connections.Add(to);
            to.Connections.Add(from);
        }

    #if UNITY_EDITOR
        public void SetAssetDirty(bool setHasOutStandingChange = true) => UnityEditor.EditorUtility.SetDirty(this);

        public virtual void SaveAsset()
        {
            SetAssetDirty(false);
            UnityEditor.AssetDatabase.SaveAssetIfDirty(this);
        }
    #endif
    }
}
