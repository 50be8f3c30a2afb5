using System;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A normal map, transparency or emission shows only once keywords and blending agree with the properties.
    /// The Inspector sees to that after each edit, and a change from code does not.
    /// </summary>
    static class MaterialKeywords
    {
        const string Emission = "_EmissionColor";

        static readonly MethodInfo Validate = typeof(MaterialEditor).Assembly.GetType("UnityEditor.ShaderGUIUtility")
            ?.GetMethod("ValidateMaterial", BindingFlags.Static | BindingFlags.NonPublic);

        // Where Unity has this flag, URP shows emission only with it.
        static readonly MaterialGlobalIlluminationFlags Emissive = MaterialGlobalIlluminationFlags.BakedEmissive |
            (Enum.TryParse("RealtimeDirectEmission", out MaterialGlobalIlluminationFlags direct) ? direct : 0);

        /// <summary>Call it before the values are set, and its result after. What they set by hand stays.</summary>
        public static Action Following(Material material, JsonObject values)
        {
            bool Sets(params string[] keys) => values.Keys.Any(name => keys.Contains(PropertyNames.Key(name)));
            var before = EmissionOf(material);
            return () =>
            {
                if (Sets("shaderkeywords", "validkeywords")) return;
                var isLit = EmissionOf(material) != before && EmissionOf(material).maxColorComponent > 0;
                var isOff = material.globalIlluminationFlags == MaterialGlobalIlluminationFlags.EmissiveIsBlack;
                // This is the Inspector's Emission checkbox.
                if (isLit && isOff && !Sets("globalilluminationflags", "lightmapflags"))
                    material.globalIlluminationFlags = Emissive;
                MaterialEditor.ApplyMaterialPropertyDrawers(material);
                Validate?.Invoke(null, new object[] { material });
            };
        }

        static Color EmissionOf(Material material) =>
            material.HasColor(Emission) ? material.GetColor(Emission) : Color.black;
    }
}
