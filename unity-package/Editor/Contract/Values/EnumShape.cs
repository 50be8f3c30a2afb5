using System;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>An enum member by its name, in any letter case.</summary>
    sealed class EnumShape : Shape
    {
        readonly Type type;
        readonly string[] names;

        public EnumShape(Type type)
        {
            this.type = type;
            names = Enum.GetNames(type).Where(name => !type.GetField(name).IsDefined(typeof(ObsoleteAttribute), false))
                .ToArray();
        }

        public override object Bind(object json, string path)
        {
            var name = names.FirstOrDefault(known => known.Equals(json as string, StringComparison.OrdinalIgnoreCase));
            if (name == null) throw Mismatch(json, path, "one of " + string.Join(", ", names));
            return Enum.Parse(type, name);
        }

        public override JsonObject Schema() => OfType("string").With("enum", names);
    }
}
