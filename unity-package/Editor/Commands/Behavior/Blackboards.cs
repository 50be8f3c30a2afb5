using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Blackboard variables. Those of graph assets and of agents have the same members.</summary>
    static class Blackboards
    {
        public static string NameOf(Reflected variable) => variable.Get<string>("Name");

        public static JsonObject Describe(Reflected variable) => new JsonObject
        {
            ["name"] = NameOf(variable),
            ["type"] = TypeName(variable.Get<Type>("Type")),
            ["value"] = PlainValues.ToJson(variable["ObjectValue"].Value),
        };

        public static Reflected Find(IEnumerable<Reflected> variables, string name)
        {
            var all = variables.ToList();
            var matches = all.FindAll(variable => NameOf(variable) == name);
            if (matches.Count > 0) return matches[0];
            var names = all.ConvertAll(NameOf);
            throw new CommandException("not_found", $"There is no variable '{name}'.{NearNames.Hint(name, names)} " +
                "Variables are added in the Behavior window.").With("availableVariables", names.Take(100));
        }

        /// <param name="holder">What is to keep the value, which decides what it may refer to.</param>
        public static object Bind(Reflected variable, object json, Object holder) =>
            Bind(variable.Get<Type>("Type"), json, variable["ObjectValue"].Value, holder, "value");

        static object Bind(Type type, object json, object current, Object holder, string path)
        {
            if (typeof(Object).IsAssignableFrom(type)) return new ReferenceValues(holder).Bind(json, type, path);
            if (type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>))
            {
                var list = (IList)Activator.CreateInstance(type);
                foreach (var item in Shape.Unquoted(json) as List<object> ?? throw Shape.Mismatch(json, path, "a list"))
                    list.Add(Bind(type.GetGenericArguments()[0], item, null, holder, $"{path}[{list.Count}]"));
                return list;
            }
            var isTuple = type.IsValueType && !type.IsEnum && type.Namespace == typeof(Vector3).Namespace;
            if (isTuple && json is string text && text.Contains(",") && Shape.Unquoted(text) is string)
                json = Shape.Unquoted($"[{text.Trim().Trim('(', ')')}]") as List<object> ?? json;
            return PlainValues.Bind(type, json, current, path);
        }

        static string TypeName(Type type) => !type.IsGenericType
            ? type.Name
            : $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(TypeName))}>";
    }
}
