using UnityEngine;

namespace TMPro
{
    /// <summary>It has no glyphs.</summary>
    public class TMP_FontAsset : ScriptableObject
    {
        public Material material;
    }
}
