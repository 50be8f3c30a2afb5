using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Types by the names that people use: short, full or as the Inspector spaces them, in any case.</summary>
    static class ComponentTypes
    {
        public static bool IsNamed(Type type, string name)
        {
            var wanted = name.Replace(" ", "");
            return wanted.Equals(type.Name, StringComparison.OrdinalIgnoreCase) ||
                wanted.Equals(type.FullName, StringComparison.OrdinalIgnoreCase) ||
                wanted.Contains(",") && wanted == Qualified(type);
        }

        public static bool IsKindOf(Type type, string name) =>
            type != null && (IsNamed(type, name) || IsKindOf(type.BaseType, name));

        public static Type Find(string name) => One(TypeCache.GetTypesDerivedFrom<Component>(), name, "component type");

        public static List<Type> All(string name) =>
            Named(TypeCache.GetTypesDerivedFrom<Component>().Append(typeof(Component)), name, "component type");

        public static Type One(IEnumerable<Type> types, string name, string kind)
        {
            var matches = Named(types, name, kind);
            // The engine has internal classes with names as common as a project's own.
            if (matches.Exists(type => type.IsVisible || !IsUnitys(type)))
                matches.RemoveAll(type => !type.IsVisible && IsUnitys(type));
            if (matches.Exists(type => type.Name == name)) matches.RemoveAll(type => type.Name != name);
            if (matches.Count == 1) return matches[0];
            throw new CommandException("ambiguous_target", $"{matches.Count} types are named '{name}'. Choose one.")
                .With("candidates", matches.Select(type => type.Namespace == null ||
                    matches.Count(other => other.FullName == type.FullName) > 1 ? Qualified(type) : type.FullName));
        }

        static List<Type> Named(IEnumerable<Type> types, string name, string kind)
        {
            var matches = types.Where(type => IsNamed(type, name)).ToList();
            matches.ForEach(ProjectCode.Note);
            if (matches.Count > 0) return matches;
            ProjectCode.Note();
            var advice = EditorUtility.scriptCompilationFailed
                ? " Scripts have compile errors, which refresh_assets lists."
                : " A new script needs refresh_assets first.";
            throw new CommandException("not_found",
                $"There is no {kind} '{name}'.{NearNames.Hint(name, types.Select(type => type.Name))}{advice}");
        }

        /// <summary>False for an engine component that has no public class, and so shares its type with others.</summary>
        public static bool HasOwnClass(UnityEngine.Object target) => target is MonoBehaviour ||
            target.GetType() is { IsVisible: true } type && type != typeof(Component) && type != typeof(Behaviour);

        public static bool IsUnitys(Type type) =>
            type.Namespace?.StartsWith("Unity", StringComparison.Ordinal) == true;

        static string Qualified(Type type) => $"{type.FullName},{type.Assembly.ShortName()}";
    }
}
