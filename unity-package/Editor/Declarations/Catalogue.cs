using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Every declared command, the project's included. Main thread only.</summary>
    static class Catalogue
    {
        static readonly Dictionary<string, (Type type, CommandAttribute declaration)> Checked =
            new Dictionary<string, (Type, CommandAttribute)>(StringComparer.Ordinal);

        static Type[] found;
        static volatile ILookup<string, Type> declared;

        /// <summary>Safe on any thread. A reload is spared the reading of the attributes.</summary>
        public static ILookup<string, Type> Declared =>
            declared ??= found.ToLookup(type => DeclarationOf(type).Name, StringComparer.Ordinal);

        /// <summary>Without those that the user's profile hides.</summary>
        public static IEnumerable<string> Names
        {
            get
            {
                var profile = Bridge.Services.Settings.Read().Profile;
                return Declared.Where(types => types.Any(type => Surface.Lists(profile, DeclarationOf(type))))
                    .Select(types => types.Key).OrderBy(name => name, StringComparer.Ordinal);
            }
        }

        public static void Load() => found ??= TypeCache.GetTypesWithAttribute<CommandAttribute>().ToArray();

        public static bool IsUsable(string name)
        {
            try
            {
                return Checked.ContainsKey(name) || Declared.Contains(name) && Find(name) != null;
            }
            catch (CommandException)
            {
                return false;
            }
        }

        /// <summary>The only commands that pass a task that spans frames.</summary>
        public static bool IsServedMeanwhile(string name) => name == "status" || name == "get_logs";

        public static Handler Find(string name)
        {
            if (Checked.TryGetValue(name, out var known)) return Create(known.type, known.declaration);
            var types = Declared[name].ToArray();
            if (types.Length == 0)
                throw new CommandException("unknown_command",
                    $"There is no command '{name}'.{NearNames.Hint(name, Names)} list_commands names them all.");

            // A project cannot take over, or break, one of the package's names.
            var type = types.FirstOrDefault(candidate => candidate.Assembly == typeof(Catalogue).Assembly);
            if (type == null && types.Length > 1)
                throw Misdeclared(name, $"it is declared by {string.Join<Type>(" and ", types)}. Rename one");
            return Check(type ?? types[0]);
        }

        static Handler Check(Type type)
        {
            var declaration = DeclarationOf(type);
            if (!typeof(Handler).IsAssignableFrom(type) || type.IsAbstract ||
                type.GetConstructor(Type.EmptyTypes) == null)
                throw Misdeclared(declaration.Name,
                    $"{type} must derive from Query<T> or Command<T>, and have a public default constructor");
            var handler = Create(type, declaration);
            var isQuery = typeof(Query<>).MakeGenericType(handler.ParamsType).IsInstanceOfType(handler);
            if (isQuery != (declaration.Changes == Changes.Nothing))
                throw Misdeclared(declaration.Name, "a Command<T> must say what it changes, and a Query<T> must not");
            Checked[declaration.Name] = (type, declaration);
            return handler;
        }

        static Handler Create(Type type, CommandAttribute declaration)
        {
            var handler = (Handler)Activator.CreateInstance(type);
            handler.Declaration = declaration;
            return handler;
        }

        static CommandAttribute DeclarationOf(Type type) => type.GetCustomAttribute<CommandAttribute>();

        static CommandException Misdeclared(string name, string why) =>
            new CommandException("unknown_command", $"The command '{name}' cannot be used: {why}.");
    }
}
