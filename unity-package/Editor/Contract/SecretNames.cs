using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace DSH.UnityBridge
{
    /// <summary>The parameters that each command marks secret. Safe on any thread.</summary>
    static class SecretNames
    {
        static readonly Dictionary<string, string[]> ByCommand = new Dictionary<string, string[]>();
        static readonly Dictionary<string, Type> ParamsTypes = new Dictionary<string, Type>();
        static readonly HashSet<string> WithSteps = new HashSet<string>();
        static readonly HashSet<string> Plain =
            new HashSet<string>(typeof(TaskRequest).GetFields().Select(field => field.Name));

        public static readonly string[] All;

        static SecretNames()
        {
            foreach (var named in Declarations.ByName)
            {
                var fields = named.SelectMany(command => ParamsOf(command.Type)).ToLookup(
                    field => field.GetCustomAttribute<ParamAttribute>()?.Secret == true, field => field.Name);
                var (name, declared) = (named.Key ?? "", Declarations.Named(named.Key));
                if (declared != null) ParamsTypes[name] = ParamsTypeOf(declared.Type);
                if (declared?.Is<IRunsSteps>() == true) WithSteps.Add(name);
                else ByCommand[name] = fields[true].ToArray();
                Plain.UnionWith(fields[false]);
            }
            All = ByCommand.Values.SelectMany(names => names).Distinct().ToArray();
        }

        /// <summary>A batch may hold any command's, and so may a request whose command is misspelt.</summary>
        public static string[] Of(string command) => ByCommand.TryGetValue(command, out var names) ? names : All;

        /// <summary>Null unless such a command is loaded.</summary>
        public static Type ParamsType(string command) => ParamsTypes.TryGetValue(command, out var type) ? type : null;

        public static bool RunsSteps(string command) => WithSteps.Contains(command);

        public static bool IsPlain(string name) => Plain.Contains(name);

        /// <summary>An unknown name that starts alike, such as keystorePassword, was meant as the secret.</summary>
        public static bool Match(string name, string[] secrets) => secrets.Contains(name) ||
            !Plain.Contains(name) && secrets.Any(secret => name.StartsWith(secret, StringComparison.OrdinalIgnoreCase));

        static IEnumerable<FieldInfo> ParamsOf(Type command) =>
            ParamsTypeOf(command) is Type type ? FieldsIn(type, new HashSet<Type>()) : new FieldInfo[0];

        static Type ParamsTypeOf(Type type)
        {
            // Query<T> or Command<T> is the topmost generic class.
            Type parameters = null;
            for (; type != null; type = type.BaseType)
                if (type.IsGenericType) parameters = type.GetGenericArguments()[0];
            return parameters;
        }

        static IEnumerable<FieldInfo> FieldsIn(Type type, HashSet<Type> seen)
        {
            if (type.IsPrimitive || type.IsEnum || !seen.Add(type)) return new FieldInfo[0];
            var items = type.IsArray ? new[] { type.GetElementType() } : type.GetGenericArguments();
            var fields = type.GetFields(BindingFlags.Public | BindingFlags.Instance);
            return fields.Concat(
                fields.Select(field => field.FieldType).Concat(items).SelectMany(inner => FieldsIn(inner, seen)));
        }
    }
}
