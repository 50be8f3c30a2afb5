using System;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Every [Command], the project's included. Loaded on the main thread, then safe on any.</summary>
    static class Declarations
    {
        static Type[] found;
        static volatile ILookup<string, CommandAttribute> byName;

        /// <summary>A reload is spared the reading of the attributes.</summary>
        public static ILookup<string, CommandAttribute> ByName =>
            byName ??= found.Select(Of).ToLookup(declaration => declaration.Name, StringComparer.Ordinal);

        public static void Load() => found ??= TypeCache.GetTypesWithAttribute<CommandAttribute>().ToArray();

        /// <summary>Null unless the name has one meaning. A project cannot take over one of the package's.</summary>
        public static CommandAttribute Named(string name)
        {
            var all = ByName[name].ToArray();
            return all.Length == 1 ? all[0] : Array.Find(all, declaration => IsBuiltIn(declaration.Type));
        }

        /// <summary>Those that hosts cannot know beforehand, by the command's name. Null if there are none.</summary>
        public static JsonObject ProjectTimeLimits()
        {
            var limits = new JsonObject();
            foreach (var type in found)
                if (!IsBuiltIn(type) && Of(type) is { TimeLimitMs: > 0, Name: not null } own)
                    limits.With(own.Name, Named(own.Name)?.Type == type ? own.TimeLimitMs : (int?)null);
            return limits.Count == 0 ? null : limits;
        }

        static bool IsBuiltIn(Type type) => type.Assembly == typeof(Declarations).Assembly;

        static CommandAttribute Of(Type type)
        {
            var declaration = type.GetCustomAttribute<CommandAttribute>();
            declaration.Type = type;
            return declaration;
        }
    }
}
