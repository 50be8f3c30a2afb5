using System;
using System.Collections.Generic;
using System.Linq;
using Unity.Behavior.GraphFramework;
using UnityEngine;

namespace Unity.Behavior
{
    /// <summary>Overrides live in a dictionary, and reach the saved list on serialization.</summary>
    public class BehaviorGraphAgent : MonoBehaviour, ISerializationCallbackReceiver
    {
        [SerializeField] BehaviorGraph m_Graph, m_OriginalGraph;
        [SerializeField] internal bool m_IsInitialised, m_IsStarted;
        [SerializeReference] internal List<BlackboardVariable> m_BlackboardVariableOverridesList = new();
        internal Dictionary<SerializableGUID, BlackboardVariable> m_BlackboardOverrides = new();

        public BehaviorGraph Graph
        {
            get => m_Graph;
            set
            {
                (m_Graph, m_OriginalGraph, m_IsInitialised, m_IsStarted) = (value, value, false, false);
                foreach (var id in m_BlackboardOverrides.Keys.Except(Variables.Select(one => one.GUID)).ToList())
                    m_BlackboardOverrides.Remove(id);
            }
        }

        List<BlackboardVariable> Variables => m_Graph ? m_Graph.BlackboardReference.Blackboard.Variables : new();

        public bool SetVariableValue<TValue>(SerializableGUID guid, TValue value) => throw new NotSupportedException();

        public bool SetVariableValue<TValue>(string variableName, TValue value)
        {
            var variable = Variables.Find(one => one.Name == variableName && one is BlackboardVariable<TValue>);
            if (variable == null) return false;
            if (!Application.isPlaying || !m_IsInitialised)
                variable = m_BlackboardOverrides[variable.GUID] = variable.Duplicate();
            variable.ObjectValue = value;
            return true;
        }

        public void OnBeforeSerialize() => m_BlackboardVariableOverridesList = m_BlackboardOverrides.Values.ToList();

        public void OnAfterDeserialize() =>
            m_BlackboardOverrides = m_BlackboardVariableOverridesList.ToDictionary(one => one.GUID);

        void Start()
        {
            if (!m_Graph) return;
            m_Graph = Instantiate(m_Graph);
            foreach (var variable in Variables)
                if (m_BlackboardOverrides.TryGetValue(variable.GUID, out var own))
                    variable.ObjectValue = own.ObjectValue;
            m_Graph.Start();
            m_IsInitialised = m_IsStarted = true;
        }
    }
}
