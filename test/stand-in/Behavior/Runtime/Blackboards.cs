using System;
using System.Collections.Generic;
using Unity.Behavior.GraphFramework;
using UnityEngine;

namespace Unity.Behavior
{
    [Serializable]
    public abstract class BlackboardVariable
    {
        public SerializableGUID GUID;
        public string Name;

        public abstract Type Type { get; }
        public abstract object ObjectValue { get; set; }

        internal BlackboardVariable Duplicate() => (BlackboardVariable)MemberwiseClone();
    }

    [Serializable]
    public class BlackboardVariable<T> : BlackboardVariable
    {
        [SerializeField] T m_Value;

        public override Type Type => typeof(T);
        public override object ObjectValue { get => m_Value; set => m_Value = (T)(value ?? default(T)); }
    }

    [Serializable]
    public class Blackboard
    {
        [SerializeReference] List<BlackboardVariable> m_Variables = new();

        public List<BlackboardVariable> Variables => m_Variables;
    }

    [Serializable]
    public class BlackboardReference
    {
        [SerializeReference] Blackboard m_Blackboard = new();

        public Blackboard Blackboard => m_Blackboard;
    }

    [Serializable]
    class BehaviorGraphModule
    {
        [SerializeReference] public BlackboardReference BlackboardReference = new();
        [SerializeReference] public List<BlackboardReference> BlackboardGroupReferences = new();
    }
}
