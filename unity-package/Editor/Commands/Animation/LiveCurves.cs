#if DSH_ANIMATION
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Unity lets a clip animate leftover fields too, and then nothing shows.</summary>
    static class LiveCurves
    {
        static readonly Regex OfMaterial = new Regex(@"^material\.(?<name>\w+?)(?<tiling>_ST)?$");

        /// <summary>The name of the curve that shows, which is mostly the binding's own.</summary>
        /// <param name="owner">The animated object, or null.</param>
        public static string NameFor(EditorCurveBinding binding, Transform owner)
        {
            var stem = CurveNames.StemOf(binding.propertyName);
            var member = binding.propertyName[stem.Length..];
            if (stem == "m_Color" && ComponentTypes.IsKindOf(binding.type, "TMP_Text")) return "m_fontColor" + member;
            var parts = OfMaterial.Match(stem);
            if (!parts.Success || owner == null || !(owner.GetComponent(binding.type) is Renderer renderer)) return binding.propertyName;
            var name = parts.Groups["name"].Value;
            // One curve serves all the renderer's materials.
            var live = renderer.sharedMaterials.Where(material => material != null)
                .Select(material => MaterialProperties.Named(material.shader, name)).Where(one => one != null).ToList();
            return live.Count == 0 || live.Contains(name) ? binding.propertyName : $"material.{live[0]}{parts.Groups["tiling"].Value}{member}";
        }
    }
}
#endif
