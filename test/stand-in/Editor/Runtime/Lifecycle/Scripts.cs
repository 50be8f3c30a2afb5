using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using UnityEditor;
using UnityEditor.Callbacks;
using UnityEngine;

namespace StandIn
{
    /// <summary>The project's assemblies in this domain, referenced ones first, and their load-time hooks.</summary>
    static class Scripts
    {
        public const BindingFlags AnyStatic = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static;

        static MethodInfo[] staticMethods;

        public static List<Type> Types { get; } = new();

        public static void Load()
        {
            var files = AssemblyGraph.Plugins()
                .Concat(AssemblyGraph.ForEditor().Assemblies.Select(script => script.OutputPath));
            var assemblies = files.Where(File.Exists).Select(TryLoad).Where(assembly => assembly != null).ToList();
            foreach (var assembly in assemblies) Types.AddRange(TypesOf(assembly));
            staticMethods = null;
        }

        public static IEnumerable<(MethodInfo method, T attribute)> StaticMethodsWith<T>() where T : Attribute
        {
            staticMethods ??=
                Types.SelectMany(type => type.GetMethods(AnyStatic | BindingFlags.DeclaredOnly)).ToArray();
            foreach (var method in staticMethods)
            {
                if (!method.IsDefined(typeof(T), false)) continue;
                foreach (T attribute in method.GetCustomAttributes(typeof(T), false)) yield return (method, attribute);
            }
        }

        public static void InitializeOnLoad()
        {
            foreach (var type in Types.Where(type => type.IsDefined(typeof(InitializeOnLoadAttribute), false)))
            {
                Callbacks.Raise(() => RuntimeHelpers.RunClassConstructor(type.TypeHandle));
            }

            foreach (var hook in StaticMethodsWith<InitializeOnLoadMethodAttribute>()) Call(hook.method);
        }

        public static void DidReload()
        {
            foreach (var hook in StaticMethodsWith<DidReloadScripts>().OrderBy(hook => hook.attribute.Order))
            {
                Call(hook.method);
            }

            AssemblyReloadEvents.RaiseAfter();
        }

        public static void Call(MethodInfo method, params object[] arguments) =>
            Callbacks.TryCall(method, arguments, out _);

        static Assembly TryLoad(string file)
        {
            try
            {
                return UnityEngine.Assemblies.CurrentAssemblies.LoadFromPath(Path.GetFullPath(file));
            }
            catch (BadImageFormatException)
            {
                Console.WriteLine($"{file} is taken to be a native plug-in.");
                return null;
            }
        }

        static IEnumerable<Type> TypesOf(Assembly assembly)
        {
            try
            {
                return assembly.GetTypes();
            }
            catch (ReflectionTypeLoadException error)
            {
                Debug.LogError($"Assembly '{assembly.GetLoadedAssemblyPath()}' will not be loaded due to errors:\n{error.Message}");
                return Type.EmptyTypes;
            }
        }
    }
}
