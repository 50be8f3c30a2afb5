using UnityEngine;

namespace UnityEditor.Rendering.Universal
{
    sealed class AssetVersion : ScriptableObject
    {
        public int version;
    }
}
