using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.Compilation;
using Assembly = System.Reflection.Assembly;

namespace DSH.UnityBridge
{
    /// <summary>Tells the project's code from Unity's and from that of packages, and notes when a plan meets it. Main thread only.</summary>
    static class ProjectCode
    {
        static readonly Dictionary<Assembly, bool> ByAssembly = new Dictionary<Assembly, bool> { [typeof(ProjectCode).Assembly] = false };

        static HashSet<string> plugins, names;
        static bool isWatching, wasMet;

        /// <summary>The names by which other code can reach it: those of its outermost types and its extension methods.</summary>
        public static HashSet<string> Names => names ??= ReadNames();

        public static IEnumerable<Type> Types() => LoadedAssemblies.All().Where(Owns).SelectMany(TypesOf);

        public static bool Owns(Type type) => type != null && Owns(type.Assembly);

        /// <summary>The plan depends on the project's code, or looks for something that newer code may have.</summary>
        public static void Note() => wasMet = true;

        public static void Note(Type type) => wasMet = wasMet || isWatching && Owns(type);

        /// <summary>For a component's name that was not found.</summary>
        public static void NoteName(string component) => wasMet = wasMet || isWatching && !IsOthers(component);

        /// <summary>Whether the name means only component types of Unity and of packages.</summary>
        public static bool IsOthers(string component)
        {
            var types = TypeCache.GetTypesDerivedFrom<UnityEngine.Component>().Where(type => ComponentTypes.IsNamed(type, component)).ToList();
            return types.Count > 0 && !types.Exists(Owns);
        }

        /// <summary>Makes a plan, and tells whether that met the project's code.</summary>
        public static bool IsMetBy(Action plan)
        {
            (isWatching, wasMet) = (true, false);
            try
            {
                plan();
                return wasMet;
            }
            finally
            {
                isWatching = false;
            }
        }

        static bool Owns(Assembly assembly)
        {
            if (!ByAssembly.TryGetValue(assembly, out var isOwned)) ByAssembly[assembly] = isOwned = IsProjects(assembly.ShortName());
            return isOwned;
        }

        static bool IsProjects(string assembly)
        {
            if (assembly.StartsWith("Assembly-CSharp", StringComparison.Ordinal)) return true;
            if (assembly.Split('.')[0] is "UnityEngine" or "UnityEditor" or "System" or "mscorlib") return false;
            if (CompilationPipeline.GetAssemblyDefinitionFilePathFromAssemblyName(assembly) is { Length: > 0 } definition)
                return !PackageFolders.IsReadOnly(definition);
            plugins ??= new HashSet<string>(LoadedCode.Paths.Where(path => path.EndsWith(".dll", StringComparison.OrdinalIgnoreCase))
                .Select(Path.GetFileNameWithoutExtension), StringComparer.OrdinalIgnoreCase);
            return plugins.Contains(assembly);
        }

        static HashSet<string> ReadNames()
        {
            var found = new HashSet<string>();
            // The compiler adds attributes of its own, such as Nullable.
            var types = Types().Where(type => !type.IsNested && type.Namespace != "System.Runtime.CompilerServices");
            foreach (var type in types)
            {
                var name = type.Name.Split('`')[0];
                found.Add(name);
                if (name.EndsWith(nameof(Attribute), StringComparison.Ordinal)) found.Add(name[..^nameof(Attribute).Length]);
                if (type.IsAbstract && type.IsSealed) found.UnionWith(ExtensionsIn(type));
            }
            return found;
        }

        static List<string> ExtensionsIn(Type type)
        {
            try
            {
                return type.GetMethods(BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly)
                    .Where(method => method.IsDefined(typeof(System.Runtime.CompilerServices.ExtensionAttribute), inherit: false))
                    .Select(method => method.Name).ToList();
            }
            catch (Exception error) when (error is TypeLoadException or IOException)
            {
                return new List<string>();
            }
        }

        // A plugin may lack an assembly that some of its types need.
        static IEnumerable<Type> TypesOf(Assembly assembly)
        {
            try
            {
                return assembly.GetTypes();
            }
            catch (ReflectionTypeLoadException error)
            {
                return error.Types.Where(type => type != null);
            }
        }
    }
}
