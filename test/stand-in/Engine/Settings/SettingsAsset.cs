using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>A file of ProjectSettings, with one object. Setters dirty it, and SaveAssets writes it.</summary>
    sealed class SettingsAsset
    {
        public static readonly SettingsAsset[] All =
        {
            new("TagManager", "30", typeof(TagManager)),
            new("ProjectSettings", "40", EditorType("PlayerSettings")),
            new("Physics2DSettings", "51", typeof(Physics2DSettings)),
            new("AudioManager", "60", typeof(AudioManager)),
            new("GraphicsSettings", "61", typeof(UnityEngine.Rendering.GraphicsSettings)),
            new("EditorSettings", "c0", EditorType("EditorSettings")),
            new("TimeManager", "70", typeof(TimeManager)),
            new("DynamicsManager", "80", typeof(PhysicsManager)),
            new("QualitySettings", "90", typeof(QualitySettings)),
            new("EditorBuildSettings", "b0", EditorType("EditorBuildSettings")),
        };

        public readonly string Path, Guid;
        public readonly Type Type;

        SettingsAsset(string name, string digits, Type type) =>
            (Path, Guid, Type) = ($"ProjectSettings/{name}.asset", digits.PadLeft(18, '0').PadRight(32, '0'), type);

        public int Id => Addresses.IdOf(new(Guid, 1, Address.BuiltIn));

        public static SettingsAsset At(string path) => Array.Find(All, one => one.Path == path);
        public static SettingsAsset WithGuid(string guid) => Array.Find(All, one => one.Guid == guid);
        public static SettingsAsset Of(Type type) => Array.Find(All, one => one.Type == type);
        public static T Load<T>() where T : Object => (T)Registry.Resolve(MainThread.Checked(Of(typeof(T))).Id);
        public static T Change<T>() where T : Object => Object.Changing(Load<T>());

        static Type EditorType(string name) => TypeNames.Find($"UnityEditor.{name}, UnityEditor.CoreModule");
    }
}
