using System.Collections.Generic;
using UnityEngine;

namespace Unity.Behavior.GraphFramework
{
    class BlackboardAsset : ScriptableObject
    {
        [SerializeReference] List<VariableModel> m_Variables = new();
        [SerializeField] internal long m_VersionTimestamp;

        public List<VariableModel> Variables => m_Variables;

        public void SetAssetDirty()
        {
            m_VersionTimestamp++;
    #if UNITY_EDITOR
            UnityEditor.EditorUtility.SetDirty(this);
    #endif
        }
    }
}
