using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>Says in the answer's notes where a write did not have the effect that was asked for.</summary>
    static class Readback
    {
        const int MostNotes = 10, MostValueChars = 160, MostComparedBytes = 1 << 20;
        const double Rounding = 1e-4;
        const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;

        static readonly Memo<Type, bool> PassiveScripts = new Memo<Type, bool>(IsPassive);

        /// <summary>Call it before the fields are applied, and its result after the last write.</summary>
        /// <param name="hasSetters">Whether C# properties are set too, which may change any field.</param>
        public static Action Expecting(Object target, IEnumerable<SerializedProperty> staged, bool hasSetters)
        {
            // To read an object again costs as much as to write it.
            if (!hasSetters && PassiveScripts.Of(target.GetType())) staged = staged.Where(field => !IsKeptAsStaged(field));
            // A listener is checked as it is written, and a later value may have removed a list's item.
            var expected = staged.Where(field => field != null && EventFields.ListOf(field) == null &&
                    EventFields.ListenerAround(field) == null)
                .Select(field => (field.propertyPath, name: SerializedTree.ShortPath(field), value: Read(field)))
                .ToList();
            return () =>
            {
                if (expected.Count == 0) return;
                using var now = new SerializedObject(target);
                foreach (var (path, name, value) in expected)
                    Compare(target, name, value, now.FindProperty(path) is { } field ? Read(field) : null);
            };
        }

        /// <summary>Names the first part of a value that differs.</summary>
        public static void Compare(Object target, string path, object asked, object actual)
        {
            if (Same(asked, actual)) return;
            if (asked is List<object> items && actual is List<object> held && items.Count == held.Count)
            {
                var index = Enumerable.Range(0, items.Count).First(at => !Same(items[at], held[at]));
                Compare(target, $"{path}[{index}]", items[index], held[index]);
            }
            else
                Tell(target, path, $"is {Shown(actual)}, not {Shown(asked)} as asked: Unity or the script limits, " +
                    "changes or ignores that value.");
        }

        /// <summary>A layout moves and sizes what it drives on a later frame, so no reading shows it yet.</summary>
        public static void WarnIfDriven(Object target)
        {
            if (target is RectTransform rect && rect.drivenByObject is var driver && driver != null)
                Note($"The {driver.GetType().Name} of '{References.NameOf(driver)}' drives this RectTransform, and " +
                    "will overwrite the values that it controls. Change that component, or use a LayoutElement.");
        }

        public static void Tell(Object target, string path, string what) =>
            Note($"'{path}' of {target.GetType().Name} '{References.NameOf(target)}' {what}");

        /// <summary>Whether two JSON values are equal but for the rounding of floats.</summary>
        public static bool Same(object one, object other)
        {
            if (Equals(one, other)) return true;
            if (one is JsonObject members && other is JsonObject others)
                return members.Count == others.Count &&
                    members.All(member => others.TryGetValue(member.Key, out var value) && Same(member.Value, value));
            if (one is List<object> items && other is List<object> more)
                return items.Count == more.Count && items.Zip(more, Same).All(isSame => isSame);
            if (one == null || other == null || !NumberShape.Fits(one.GetType()) || !NumberShape.Fits(other.GetType()))
                return false;
            var (a, b) = (Number(one), Number(other));
            return a == b || (one is float || other is float) && Math.Abs(a - b) <= Rounding * Math.Max(1, Math.Abs(a));
        }

        /// <summary>Whether it is a script none of whose code runs when a field is written.</summary>
        static bool IsPassive(Type type) => type == typeof(MonoBehaviour) || type != null &&
            !typeof(ISerializationCallbackReceiver).IsAssignableFrom(type) &&
            type.GetMethods(Own).All(method => method.Name != "OnValidate") && IsPassive(type.BaseType);

        static bool IsKeptAsStaged(SerializedProperty field) => field?.depth == 0 && field.name != "m_Enabled" &&
            field.propertyType is SerializedPropertyType.Integer or SerializedPropertyType.Float or SerializedPropertyType.Boolean;

        static double Number(object value) => Convert.ToDouble(value, CultureInfo.InvariantCulture);

        static object Read(SerializedProperty field) => ValueReader.Read(field, MostComparedBytes);

        static string Shown(object json) => Bounded.Text(JsonWriter.Write(json), MostValueChars);

        static void Note(string sentence)
        {
            var effects = Effects.Current;
            effects.Tell(effects.notes.Count < MostNotes
                ? sentence
                : "More values are not as asked. inspect_object shows what they are.");
        }
    }
}
