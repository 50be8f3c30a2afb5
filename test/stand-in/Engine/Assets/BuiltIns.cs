using System;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>The assets that ship with Unity, at their real addresses.</summary>
    static class BuiltIns
    {
        public const string DefaultResources = "0000000000000000e000000000000000";
        public const string Extra = "0000000000000000f000000000000000";

        static readonly (string Guid, long FileId, Type Type, string Name)[] Table =
        {
            (DefaultResources, 10202, typeof(Mesh), "Cube"), (DefaultResources, 10206, typeof(Mesh), "Cylinder"),
            (DefaultResources, 10207, typeof(Mesh), "Sphere"), (DefaultResources, 10208, typeof(Mesh), "Capsule"),
            (DefaultResources, 10209, typeof(Mesh), "Plane"), (DefaultResources, 10210, typeof(Mesh), "Quad"),
            (DefaultResources, 17, typeof(Shader), Shader.ErrorName),
            (Extra, 7, typeof(Shader), "Legacy Shaders/Diffuse"), (Extra, 46, typeof(Shader), "Standard"),
            (Extra, 10752, typeof(Shader), "Unlit/Texture"), (Extra, 10753, typeof(Shader), "Sprites/Default"),
            (Extra, 10755, typeof(Shader), "Unlit/Color"),
            (Extra, 10303, typeof(Material), "Default-Material"), (Extra, 10754, typeof(Material), "Sprites-Default"),
            (DefaultResources, 10102, typeof(Font), "LegacyRuntime"),
            (Extra, 10901, typeof(Sprite), "UI/Skin/Checkmark"), (Extra, 10905, typeof(Sprite), "UI/Skin/UISprite"),
            (Extra, 10907, typeof(Sprite), "UI/Skin/Background"), (Extra, 10913, typeof(Sprite), "UI/Skin/Knob"),
            (Extra, 10911, typeof(Sprite), "UI/Skin/InputFieldBackground"),
            (Extra, 10915, typeof(Sprite), "UI/Skin/DropdownArrow"), (Extra, 10917, typeof(Sprite), "UI/Skin/UIMask"),
        };

        public static Material DefaultMaterial => (Material)Named(Extra, typeof(Material), "Default-Material");
        public static Material SpriteMaterial => (Material)Named(Extra, typeof(Material), "Sprites-Default");

        public static Mesh MeshOf(PrimitiveType type) => (Mesh)Named(DefaultResources, typeof(Mesh), type.ToString());

        public static string PathOf(string guid) =>
            guid == DefaultResources ? "Library/unity default resources"
            : guid == Extra ? "Resources/unity_builtin_extra"
            : null;

        /// <param name="name">With or without a file extension.</param>
        public static Object Named(string guid, Type type, string name)
        {
            name = name.Split('.')[0];
            foreach (var entry in Table)
                if (entry.Name == name && entry.Guid == guid && type.IsAssignableFrom(entry.Type))
                    return Registry.Resolve(Addresses.IdOf(new(guid, entry.FileId, Address.BuiltIn)));
            return null;
        }

        public static Object[] All(string guid) =>
            Table.Where(entry => entry.Guid == guid).Select(entry => Named(guid, entry.Type, entry.Name)).ToArray();

        /// <summary>Says whether the address is a built-in one, even if the stand-in lacks that object.</summary>
        public static bool TryLoad(Address address)
        {
            if (PathOf(address.Guid) == null) return false;
            var (_, _, type, name) = Array.Find(Table, row => row.Guid == address.Guid && row.FileId == address.FileId);
            if (type == null) return true;
            var loaded = Registry.Add(Factory.Construct(type), Addresses.IdOf(address));
            (loaded.StoredName, loaded.hideFlags) = (name, HideFlags.NotEditable);
            if (loaded is Sprite) loaded.StoredName = name.Split('/').Last();
            if (loaded is Mesh mesh) PrimitiveMeshes.Fill(mesh, Enum.Parse<PrimitiveType>(name));
            if (loaded is Shader shader) shader.source = ShaderProperties.BuiltInSource(name);
            if (loaded is Material material)
                material.shader = Shader.Find(name == "Default-Material" ? "Standard" : "Sprites/Default");
            return true;
        }
    }
}
