using System;
using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    /// <summary>Names for types that hold across a domain reload.</summary>
    static class TypeNames
    {
        static readonly Dictionary<Type, string> Names = new();
        static readonly Dictionary<string, Type> Types = new();

        public static string Of(Type type)
        {
            if (Names.TryGetValue(type, out var name)) return name;
            name = $"{type.FullName}, {type.Assembly.GetName().Name}";
            Types[name] = type;
            return Names[type] = name;
        }

        /// <summary>Null if no loaded assembly has the type.</summary>
        public static Type Find(string name)
        {
            if (Types.TryGetValue(name, out var type)) return type;
            var comma = name.LastIndexOf(", ", StringComparison.Ordinal);
            var assembly = UnityEngine.Assemblies.CurrentAssemblies.GetLoadedAssemblies()
                .LastOrDefault(loaded => loaded.GetName().Name == name.Substring(comma + 2));
            return Types[name] = assembly?.GetType(name.Substring(0, comma));
        }
    }
}
