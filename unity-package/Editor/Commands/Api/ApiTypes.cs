using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>The public types and members of the loaded assemblies, and all of the project's own. Main thread only.</summary>
    static class ApiTypes
    {
        const BindingFlags Declared = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance |
            BindingFlags.Static | BindingFlags.DeclaredOnly;

        static readonly char[] NotInNames = { '<', '.' };

        static readonly Dictionary<Assembly, (Type type, string name)[]> Known =
            new Dictionary<Assembly, (Type, string)[]>();

        /// <summary>Each with its dotted name, which has no type parameters.</summary>
        public static IEnumerable<(Type type, string name)> All() => LoadedAssemblies.All()
            .SelectMany(assembly =>
                Known.TryGetValue(assembly, out var types) ? types : Known[assembly] = Read(assembly));

        /// <summary>By the whole dotted name or its end. Letter case counts only where it tells types apart.</summary>
        public static Type[] Named(string name)
        {
            var dotted = "." + name;
            var all = All().Where(entry => entry.name.EndsWith(dotted, StringComparison.OrdinalIgnoreCase) ||
                entry.name.Equals(name, StringComparison.OrdinalIgnoreCase)).ToList();
            var whole = all.FindAll(entry => entry.name == name);
            var cased = all.FindAll(entry => entry.name.EndsWith(dotted, StringComparison.Ordinal));
            // An internal type does not hide its public namesakes.
            if (!whole.Exists(entry => entry.type.IsVisible)) whole.AddRange(cased);
            return InOrder((whole.Count > 0 ? whole : all).Select(entry => entry.type));
        }

        public static Type[] InOrder(IEnumerable<Type> types) => types
            .OrderBy(type => Regex.IsMatch(type.Namespace ?? "", @"^(System|Microsoft|Mono)\b"))
            .ThenBy(type => type.FullName, StringComparer.Ordinal)
            .ToArray();

        /// <summary>The type, then what it inherits members from.</summary>
        public static IEnumerable<Type> Lineage(Type type)
        {
            for (var level = type; level != null; level = level.BaseType) yield return level;
            if (!type.IsInterface) yield break;
            foreach (var inherited in type.GetInterfaces()) yield return inherited;
        }

        /// <param name="name">In any letter case; null for all.</param>
        public static MemberInfo[] Members(Type type, string name = null)
        {
            try
            {
                var members = name == null
                    ? type.GetMembers(Declared)
                    : type.GetMember(name, Declared | BindingFlags.IgnoreCase);
                return members.Where(IsVisible).ToArray();
            }
            catch (Exception error) when (IsUnloadable(error))
            {
                return Array.Empty<MemberInfo>();
            }
        }

        public static IEnumerable<MemberInfo> Extensions(Type extended, string name) => All()
            .Where(entry => entry.type.IsAbstract && entry.type.IsSealed)
            .SelectMany(entry => Members(entry.type, name).OfType<MethodInfo>())
            .Where(method => method.IsDefined(typeof(ExtensionAttribute), false) &&
                Lineage(extended).Concat(extended.GetInterfaces())
                    .Any(type => type.Name == method.GetParameters()[0].ParameterType.Name));

        /// <summary>Plugins often mention assemblies that are not there.</summary>
        public static bool IsUnloadable(Exception error) =>
            error is TypeLoadException || error is System.IO.IOException || error is BadImageFormatException;

        static bool IsVisible(MemberInfo member) => member switch
        {
            MethodBase method => IsOpen(method) && (!method.IsSpecialName || method.IsConstructor ||
                method.Name.StartsWith("op_", StringComparison.Ordinal)),
            FieldInfo field => !field.IsSpecialName && (field.IsPublic || field.IsFamily || field.IsFamilyOrAssembly ||
                IsOwn(field) && field.DeclaringType.GetEvent(field.Name, Declared) == null),
            PropertyInfo property => property.GetAccessors(true).Any(IsOpen),
            EventInfo notice => IsOpen(notice.AddMethod),
            _ => member is Type nested && (nested.IsNestedPublic || IsOwn(nested)),
        };

        public static bool IsOpen(MethodBase method) =>
            method != null && (method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly || IsOwn(method));

        /// <summary>Written in the project's code, so that scripts can name it whatever its access. Other names have brackets or dots.</summary>
        public static bool IsOwn(MemberInfo member) => (member.Name == ConstructorInfo.ConstructorName || member.Name.IndexOfAny(NotInNames) < 0) &&
            ProjectCode.Owns(member as Type ?? member.DeclaringType) &&
            (!(member is Type type) || (type.IsNested ? IsOwn(type.DeclaringType) : !type.IsDefined(typeof(CompilerGeneratedAttribute), false)));

        static (Type, string)[] Read(Assembly assembly)
        {
            if (assembly.IsDynamic ||
                assembly.FullName.StartsWith(ScriptCompiler.AssemblyPrefix, StringComparison.Ordinal))
                return Array.Empty<(Type, string)>();
            Type[] types;
            try
            {
                types = assembly.GetTypes();
            }
            catch (ReflectionTypeLoadException partly)
            {
                types = partly.Types;
            }
            return types.Where(type => type != null && (type.IsVisible || IsOwn(type)))
                .Select(type => (type, DottedName(type))).ToArray();
        }

        static string DottedName(Type type)
        {
            var outer = type.IsNested ? DottedName(type.DeclaringType) : type.Namespace;
            return (outer == null ? "" : outer + ".") + Signatures.BareName(type);
        }
    }
}
