using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The properties that a material has from its shader. URP's shaders keep the Standard shader's names as hidden
    /// leftovers, which nothing is drawn with.
    /// </summary>
    static class MaterialProperties
    {
        static readonly Dictionary<string, (ShaderPropertyFlags role, string name)> Successors =
            new Dictionary<string, (ShaderPropertyFlags, string)>
            {
                ["_Color"] = (ShaderPropertyFlags.MainColor, "_BaseColor"),
                ["_MainTex"] = (ShaderPropertyFlags.MainTexture, "_BaseMap"),
                ["_Glossiness"] = (ShaderPropertyFlags.None, "_Smoothness"),
                ["_GlossMapScale"] = (ShaderPropertyFlags.None, "_Smoothness"),
                ["_GlossyReflections"] = (ShaderPropertyFlags.None, "_EnvironmentReflections"),
            };

        /// <param name="shader">The shader that the material is about to get, or null.</param>
        public static IEnumerable<Accessor> Of(Material target, Shader shader)
        {
            yield return Accessor.Of("shader", () => target.shader, value => target.shader = value,
                value => value != null ? value : throw Shape.Mismatch(null, "shader", "a shader"));
            if (shader == null) shader = target.shader;
            foreach (var index in Indices(shader).Where(index => Live(shader, index) == index))
            {
                var name = shader.GetPropertyName(index);
                // A property of a shader that the material does not have yet cannot be read.
                Accessor Declared<T>(Func<string, T> get, Action<string, T> set) =>
                    Accessor.Of(name, () => target.HasProperty(name) ? get(name) : default, value => set(name, value));
                yield return shader.GetPropertyType(index) switch
                {
                    ShaderPropertyType.Color => Declared<Color>(target.GetColor, target.SetColor),
                    ShaderPropertyType.Vector => Declared<Vector4>(target.GetVector, target.SetVector),
                    ShaderPropertyType.Texture => Declared<Texture>(target.GetTexture, target.SetTexture),
                    ShaderPropertyType.Int => Declared<int>(target.GetInteger, target.SetInteger),
                    _ => Declared<float>(target.GetFloat, target.SetFloat),
                };
            }
        }

        /// <summary>The property that counts for one that the shader declares by this name, or null.</summary>
        public static string Named(Shader shader, string name) => Meant(shader, name, at => shader.GetPropertyName(at));

        /// <summary>The same for the label that the shader gives it.</summary>
        public static string Labelled(Shader shader, string label) =>
            Meant(shader, label, at => shader.GetPropertyDescription(at));

        static string Meant(Shader shader, string name, Func<int, string> nameOf) => PropertyNames
            .Match(name, Indices(shader), nameOf).Select(index => shader.GetPropertyName(Live(shader, index)))
            .FirstOrDefault();

        static IEnumerable<int> Indices(Shader shader) =>
            Enumerable.Range(0, shader == null ? 0 : shader.GetPropertyCount());

        static int Live(Shader shader, int index)
        {
            bool Has(int at, ShaderPropertyFlags flag) => (shader.GetPropertyFlags(at) & flag) != 0;
            if (!Has(index, ShaderPropertyFlags.HideInInspector) ||
                !Successors.TryGetValue(shader.GetPropertyName(index), out var successor)) return index;
            return Indices(shader).Where(at => Has(at, successor.role))
                .Append(shader.FindPropertyIndex(successor.name)).Append(index).First(at => at >= 0);
        }
    }
}
