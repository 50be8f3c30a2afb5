using System;
using Unity.Behavior.GraphFramework;

namespace Unity.Behavior
{
    [Serializable]
    class BehaviorGraphNodeModel : NodeModel
    {
        public SerializableType NodeType;

        public virtual bool IsRoot => false;
    }

    [Serializable]
    class StartNodeModel : BehaviorGraphNodeModel
    {
        public override bool IsRoot => true;
    }

    [Serializable]
    class SubgraphNodeModel : BehaviorGraphNodeModel
    {
        public BehaviorAuthoringGraph m_SubgraphAuthoringAsset;

        public BehaviorAuthoringGraph SubgraphAuthoringAsset => m_SubgraphAuthoringAsset;
    }
}
