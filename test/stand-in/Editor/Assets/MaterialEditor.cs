using System.Linq;
using UnityEngine;
using static UnityEngine.MaterialGlobalIlluminationFlags;

namespace UnityEditor
{
    public class MaterialEditor
    {
        /// <summary>Of the drawers, only [Toggle(KEYWORD)].</summary>
        public static void ApplyMaterialPropertyDrawers(Material material)
        {
            foreach (var toggle in material.shader.Declared.Where(property => property.ToggledKeyword != ""))
                ShaderGUIUtility.Switch(material, toggle.ToggledKeyword, material.GetFloat(toggle.Name) != 0);
        }
    }

    static class ShaderGUIUtility
    {
        static readonly string[] KeywordOfMode = { null, "_ALPHATEST_ON", "_ALPHABLEND_ON", "_ALPHAPREMULTIPLY_ON" };

        /// <summary>Of the shaders' editors, only Standard's keywords and those of URP.</summary>
        internal static void ValidateMaterial(Material material)
        {
            if (material.shader.name.StartsWith("Universal Render Pipeline/")) ValidateUniversal(material);
            if (material.shader.name != "Standard") return;
            for (var mode = 1; mode < KeywordOfMode.Length; mode++)
                Switch(material, KeywordOfMode[mode], material.GetInt("_Mode") == mode);
            Switch(material, "_NORMALMAP", material.GetTexture("_BumpMap"));
            var (flags, isBlack) =
                (material.globalIlluminationFlags, material.GetColor("_EmissionColor").maxColorComponent == 0);
            material.globalIlluminationFlags = flags.HasFlag(BakedEmissive) && isBlack ? flags | EmissiveIsBlack
                : flags == EmissiveIsBlack ? flags
                : flags & AnyEmissive;
            Switch(material, "_EMISSION", !material.globalIlluminationFlags.HasFlag(EmissiveIsBlack));
        }

        // URP overwrites the obsolete properties from the live ones, and the blending from the surface type.
        static void ValidateUniversal(Material material)
        {
            material.SetColor("_Color", material.GetColor("_BaseColor"));
            material.SetTexture("_MainTex", material.GetTexture("_BaseMap"));
            var isTransparent = material.GetInt("_Surface") == 1;
            material.SetInt("_ZWrite", isTransparent ? 0 : 1);
            Switch(material, "_SURFACE_TYPE_TRANSPARENT", isTransparent);
            Switch(material, "_ALPHATEST_ON", material.GetInt("_AlphaClip") == 1);
            if (!material.HasProperty("_BumpMap")) return;
            Switch(material, "_NORMALMAP", material.GetTexture("_BumpMap"));
            Switch(material, "_EMISSION", (material.globalIlluminationFlags & AnyEmissive) != 0);
        }

        internal static void Switch(Material material, string keyword, bool isOn)
        {
            if (isOn) material.EnableKeyword(keyword);
            else material.DisableKeyword(keyword);
        }
    }
}
