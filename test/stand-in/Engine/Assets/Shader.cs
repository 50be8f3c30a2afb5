using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine.Rendering;

namespace UnityEngine.Rendering
{
    public enum ShaderPropertyType { Color = 0, Vector = 1, Float = 2, Range = 3, Texture = 4, Int = 5 }

    [Flags]
    public enum ShaderPropertyFlags { None = 0, HideInInspector = 1, HDR = 16, MainTexture = 128, MainColor = 256 }
}

namespace UnityEngine
{
    /// <summary>A name and a list of properties. No shader code is compiled.</summary>
    [Native(48)]
    public sealed class Shader : Object
    {
        internal const string ErrorName = "Hidden/InternalErrorShader";

        static readonly List<string> PropertyNames = new() { "" };

        [Saved("m_Name", Hidden = true)] string _name = "";

        internal string source = "";

        Shader() { }

        internal override string StoredName { get => _name; set => _name = value; }
        internal override object Payload { get => source; set => source = (string)value ?? ""; }
        internal ShaderProperty[] Declared => ShaderProperties.In(Get(source));

        public static Shader Find(string name)
        {
            MainThread.Check();
            return (Shader)(BuiltIns.Named(BuiltIns.Extra, typeof(Shader), name) ??
                BuiltIns.Named(BuiltIns.DefaultResources, typeof(Shader), name)) ?? Project.Current.FindShader(name);
        }

        public static int PropertyToID(string name)
        {
            lock (PropertyNames)
            {
                if (!PropertyNames.Contains(name)) PropertyNames.Add(name);
                return PropertyNames.IndexOf(name);
            }
        }

        internal static string NameOf(int nameID) => PropertyNames.ElementAtOrDefault(nameID);

        public int GetPropertyCount() => Declared.Length;
        public int FindPropertyIndex(string propertyName) => Array.FindIndex(Declared, one => one.Name == propertyName);
        public string GetPropertyName(int propertyIndex) => At(propertyIndex).Name;
        public int GetPropertyNameId(int propertyIndex) => PropertyToID(At(propertyIndex).Name);
        public string GetPropertyDescription(int propertyIndex) => At(propertyIndex).Description;
        public ShaderPropertyType GetPropertyType(int propertyIndex) => At(propertyIndex).Type;
        public ShaderPropertyFlags GetPropertyFlags(int propertyIndex) => At(propertyIndex).Flags;
        public float GetPropertyDefaultFloatValue(int propertyIndex) => At(propertyIndex).Default.x;
        public Vector4 GetPropertyDefaultVectorValue(int propertyIndex) => At(propertyIndex).Default;

        public Vector2 GetPropertyRangeLimits(int propertyIndex) => At(propertyIndex).Type == ShaderPropertyType.Range
            ? At(propertyIndex).Limits
            : throw new ArgumentException("Property type is not Range.");

        ShaderProperty At(int propertyIndex) =>
            Declared.ElementAtOrDefault(propertyIndex) ?? throw new ArgumentOutOfRangeException(nameof(propertyIndex));
    }
}
