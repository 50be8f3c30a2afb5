using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine;
using UnityEngine.Rendering;

namespace StandIn
{
    sealed class ShaderProperty
    {
        public string Name, Description, ToggledKeyword;
        public ShaderPropertyType Type;
        public ShaderPropertyFlags Flags;
        public Vector4 Default;
        public Vector2 Limits;
    }

    /// <summary>Reads the Properties block of ShaderLab source.</summary>
    static class ShaderProperties
    {
        const string Declaration =
            @"(^|[{}])\s*(?<flags>(\[[^\]]*\]\s*)*)(?<name>\w+)\s*\(\s*""(?<label>[^""]*)""\s*,\s*" +
            @"(?<type>\w+)\s*(\((?<limits>[^)]*)\))?\s*\)\s*=\s*\(?(?<default>[-\d., ]*)";

        const string Tint = "_Color (\"Main Color\", Color) = (1,1,1,1)\n";
        const string MainTexture = "_MainTex (\"Base (RGB)\", 2D) = \"\"\n";

        const string Standard = @"
            _Color (""Color"", Color) = (1,1,1,1)
            _MainTex (""Albedo"", 2D) = """"
            _Cutoff (""Alpha Cutoff"", Range(0, 1)) = 0.5
            _Glossiness (""Smoothness"", Range(0, 1)) = 0.5
            _Metallic (""Metallic"", Range(0, 1)) = 0
            _MetallicGlossMap (""Metallic"", 2D) = """"
            _BumpScale (""Scale"", Float) = 1
            _BumpMap (""Normal Map"", 2D) = """"
            _OcclusionStrength (""Strength"", Range(0, 1)) = 1
            _OcclusionMap (""Occlusion"", 2D) = """"
            _EmissionColor (""Color"", Color) = (0,0,0,1)
            _EmissionMap (""Emission"", 2D) = """"
            [HideInInspector] _Mode (""__mode"", Float) = 0
            [HideInInspector] _SrcBlend (""__src"", Float) = 1
            [HideInInspector] _DstBlend (""__dst"", Float) = 0
            [HideInInspector] _ZWrite (""__zw"", Float) = 1";

        static readonly Dictionary<string, ShaderProperty[]> Parsed = new();

        public static string BuiltInSource(string name) => name switch
        {
            "Standard" => Standard,
            "Unlit/Color" => Tint,
            "Unlit/Texture" => MainTexture,
            Shader.ErrorName => "",
            _ => Tint + MainTexture,
        };

        public static ShaderProperty[] In(string source) => Parsed.TryGetValue(source, out var known)
            ? known
            : Parsed[source] = Regex.Matches(source, Declaration, RegexOptions.Multiline).Select(Read).ToArray();

        static ShaderProperty Read(Match match) => new()
        {
            Name = match.Groups["name"].Value,
            ToggledKeyword = Regex.Match(match.Groups["flags"].Value, @"\[Toggle\((\w+)\)\]").Groups[1].Value,
            Description = match.Groups["label"].Value,
            Type = match.Groups["type"].Value.ToLowerInvariant() switch
            {
                "color" => ShaderPropertyType.Color,
                "vector" => ShaderPropertyType.Vector,
                "float" or "int" => ShaderPropertyType.Float,
                "range" => ShaderPropertyType.Range,
                "integer" => ShaderPropertyType.Int,
                _ => ShaderPropertyType.Texture,
            },
            Flags = Enum.GetValues(typeof(ShaderPropertyFlags)).Cast<ShaderPropertyFlags>()
                .Where(flag => match.Groups["flags"].Value.Contains($"[{flag}]"))
                .Aggregate(ShaderPropertyFlags.None, (all, flag) => all | flag),
            Default = Numbers(match.Groups["default"].Value),
            Limits = Numbers(match.Groups["limits"].Value),
        };

        static Vector4 Numbers(string list)
        {
            var numbers = new Vector4(0, 0, 0, 1);
            var parts = list.Split(',');
            for (var i = 0; i < Math.Min(4, parts.Length); i++) numbers[i] = (float)Scalars.Real(parts[i]);
            return numbers;
        }
    }
}
