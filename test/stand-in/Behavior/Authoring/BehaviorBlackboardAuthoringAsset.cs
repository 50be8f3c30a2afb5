using System;
using System.Collections.Generic;
using Unity.Behavior.GraphFramework;
using UnityEngine;

namespace Unity.Behavior
{
    class BehaviorBlackboardAuthoringAsset : BlackboardAsset
    {
        [SerializeReference] internal List<BlackboardVariable> m_Built = new();
        [SerializeField] long m_BuiltVersion = -1;

        /// <summary>Like the real one, it does nothing unless SetAssetDirty has been called.</summary>
        public object BuildRuntimeBlackboard()
        {
            if (m_BuiltVersion == m_VersionTimestamp) return m_Built;
            m_BuiltVersion = m_VersionTimestamp;
            return m_Built = Variables.ConvertAll(model =>
            {
                var type = typeof(BlackboardVariable<>).MakeGenericType(model.Type);
                var variable = (BlackboardVariable)Activator.CreateInstance(type);
                (variable.GUID, variable.Name, variable.ObjectValue) = (model.ID, model.Name, model.ObjectValue);
                return variable;
            });
        }
    }
}
