using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Only a loaded command can say that a parameter is no secret, so the history keeps no other value: its command
    /// may be misspelt, or may not have compiled yet. Safe on any thread.
    /// </summary>
    sealed class UndeclaredParams
    {
        int hidden;

        /// <summary>The same object if every value in it is declared.</summary>
        public static JsonObject Hide(JsonObject request) =>
            (JsonObject)new UndeclaredParams().In(request, typeof(TaskRequest), isRequest: true);

        /// <summary>For a task file that cannot be parsed, which is kept whole or not at all.</summary>
        public static bool MayBeIn(string text)
        {
            IEnumerable<string> Found(string pattern) =>
                Regex.Matches(text, pattern).Cast<Match>().Select(match => match.Groups[1].Value);
            var commands = Found(@"command\W+(\w+)").ToList();
            return commands.Exists(command => SecretNames.ParamsType(command) == null) ||
                commands.Count == 0 && text.Contains("params") ||
                Found(@"\b(\w+)\W?\s?:").Any(name => !SecretNames.IsPlain(name));
        }

        object In(object json, Type type, bool isRequest)
        {
            var itemType = type.IsArray ? type.GetElementType()
                : typeof(IList).IsAssignableFrom(type) ? type.GetGenericArguments().FirstOrDefault() : null;
            if (json == null || !IsRecord(itemType ?? type)) return json;
            var (before, value) = (hidden, Shape.Unquoted(json));
            var kept = value is List<object> items && itemType != null
                ? items.ConvertAll(item => In(item, itemType, isRequest))
                : InRecord(value, itemType ?? type, isRequest);
            return hidden == before ? json : kept;
        }

        object InRecord(object json, Type type, bool isRequest)
        {
            if (!(json is JsonObject members)) return Masked(json);
            if (StepReferences.IsOne(members)) return members;
            var kept = new JsonObject();
            foreach (var (name, value) in members)
            {
                var field = type?.GetField(name, BindingFlags.Public | BindingFlags.Instance);
                kept[name] = field == null ? (name == CodeParams.Refresh && value is bool ? value : Masked(value))
                    : isRequest && name == "params" ? InParams(value, members.Text("command") ?? "")
                    : In(value, field.FieldType, isRequest);
            }
            return kept;
        }

        object InParams(object json, string command) => SecretNames.ParamsType(command) is Type type
            ? In(json, type, isRequest: SecretNames.RunsSteps(command))
            : InRecord(Shape.Unquoted(json), null, isRequest: false);

        object Masked(object value)
        {
            if (value == null) return null;
            hidden++;
            return Secrets.Mask;
        }

        static bool IsRecord(Type type)
        {
            try
            {
                return Shape.Of(type) is RecordShape;
            }
            catch (NotSupportedException)
            {
                return false;
            }
        }
    }
}
