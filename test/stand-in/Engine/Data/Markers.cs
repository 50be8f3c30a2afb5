using System;

namespace StandIn
{
    /// <summary>
    /// A built-in type's field, under its serialized name. The C# name differs on purpose: in Unity these fields
    /// are native, so reflection must not find them.
    /// </summary>
    [AttributeUsage(AttributeTargets.Field)]
    sealed class SavedAttribute : Attribute
    {
        public SavedAttribute(string name) => Name = name;

        public string Name { get; }

        /// <summary>Skipped by NextVisible, though FindProperty finds it.</summary>
        public bool Hidden { get; set; }

        /// <summary>The name from the Unity release <see cref="Since"/> on.</summary>
        public string Renamed { get; set; }

        /// <summary>A release, such as "6000.1". Without <see cref="Renamed"/>, earlier ones lack the field.</summary>
        public string Since { get; set; }

        /// <summary>Null where the running version lacks the field.</summary>
        public string CurrentName => Since == null ? Name
            : Launch.IsAtLeast(Since) ? Renamed ?? Name
            : Renamed == null ? null : Name;
    }

    /// <summary>A built-in struct or class that can be a field of a serialized object.</summary>
    [AttributeUsage(AttributeTargets.Struct | AttributeTargets.Class)]
    class BuiltInValueAttribute : Attribute
    {
        public int Version { get; set; }
    }

    /// <summary>A built-in value that YAML holds on one line.</summary>
    sealed class InlineAttribute : BuiltInValueAttribute { }

    /// <summary>The class id, and the serializedVersion if any, of a built-in object type.</summary>
    [AttributeUsage(AttributeTargets.Class)]
    sealed class NativeAttribute : BuiltInValueAttribute
    {
        public NativeAttribute(int classId) => ClassId = classId;

        public int ClassId { get; }
    }

    /// <summary>A built-in value whose data does not follow its fields.</summary>
    interface ISavesItself
    {
        void Save(Map data);
        void Load(Map data);
    }
}
