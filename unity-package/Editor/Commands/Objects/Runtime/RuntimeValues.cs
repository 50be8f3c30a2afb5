using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>Turns what a running object holds into a little JSON, and runs none of the project's code for it but safe getters.</summary>
    sealed class RuntimeValues
    {
        const int MostLevels = 4, SmallValueBytes = 8;

        // A game keeps its players' credentials in fields that no file or Inspector ever shows.
        static readonly Regex Credential = new Regex(
            @"password|passphrase|(client|app|api|shared)_?secret|secret_?key|credential|(api|private|access)_?key|" +
            "(^|_|auth|access|refresh|session|bearer|api|id)token$",
            RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);

        readonly List<object> ancestors = new List<object>();
        readonly int mostItems, mostChars;
        int room;

        public RuntimeValues(int room, int mostItems) => (this.room, this.mostItems, mostChars) = (room, mostItems, room / 2);

        public static bool IsSecret(string name) => Credential.IsMatch(name) || Secrets.AreNamedIn(name);

        /// <summary>The named parts of a value; null if it has none. Going through any other sequence would run or use up something.</summary>
        public static IEnumerable<(string name, Func<object> read)> PartsOf(object value)
        {
            if (value == null || value is string) return null;
            if (IsCollection(value))
                return HasNames(value)
                    ? Entries((IDictionary)value).Select(entry => (TextValues.OfKey(entry.Key), new Func<object>(() => entry.Value)))
                    : ((IEnumerable)value).Cast<object>().Select((item, index) => (TextValues.Print(index), new Func<object>(() => item)));
            if (value.GetType().Name == typeof(KeyValuePair<,>).Name)
                return new[] { "Key", "Value" }.Select(name => (name, new Func<object>(() => value.GetType().GetProperty(name).GetValue(value))));
            var members = RuntimeMembers.Of(value.GetType()).OfInstance;
            return members.Count == 0 ? null : members.Select(one => (one.name, new Func<object>(() => RuntimeMembers.Read(one.member, value))));
        }

        public static bool IsList(object value) => IsCollection(value) && !HasNames(value);

        public object Of(string name, object value)
        {
            room -= name.Length + SmallValueBytes;
            if (value is string or byte[] or char[] && !Equals(value, "") && IsSecret(name)) return Secrets.Mask;
            if (value is string text) return Counted(Bounded.Text((string)Secrets.ScrubProperty(name, text, null), mostChars));
            if (value is Delegate listeners) return Of("", listeners.GetInvocationList().Select(NameOf).ToList());
            if (value == null || IsSimple(value)) return Counted(Secrets.ScrubProperty("", JsonValues.From(value), null));
            if (ancestors.Exists(ancestor => ReferenceEquals(ancestor, value))) return "[cycle]";
            var parts = PartsOf(value);
            if (parts == null) return Counted($"[{value.GetType().Name}]");
            if (ancestors.Count >= MostLevels) return Cut(value.GetType().Name);
            ancestors.Add(value);
            var json = Whole(name, value, parts);
            ancestors.RemoveAt(ancestors.Count - 1);
            return json;
        }

        public static JsonObject Cut(string what) => new JsonObject { [ValueReader.CutKey] = what };

        object Whole(string name, object value, IEnumerable<(string name, Func<object> read)> parts)
        {
            var (json, isCollection, rest) = (new JsonObject(), IsCollection(value), (string)null);
            foreach (var (part, read) in parts)
            {
                if (room <= 0 || isCollection && json.Count >= mostItems)
                {
                    rest = isCollection ? $"{CountOf(value)} items in all" : "more members";
                    break;
                }
                json[Secrets.ScrubProperty("", part, null) as string] = Of(IsSecret(name) ? name : part, read());
            }
            if (!IsList(value)) return json.With(ValueReader.CutKey, rest);
            return (rest == null ? json.Values : json.Values.Append(Cut(rest))).ToList();
        }

        object Counted(object json)
        {
            room -= JsonWriter.ByteCount(json);
            return json;
        }

        static bool IsSimple(object value) => value is UnityEngine.Object or Enum or UnityEngine.LayerMask or UnityEngine.SceneManagement.Scene
            or decimal or DateTime or TimeSpan or Guid or Type ||
            value.GetType().IsPrimitive && !(value is IntPtr or UIntPtr) || TupleShape.Fits(value.GetType());

        static bool IsCollection(object value) => value is Array ||
            value is IEnumerable && value.GetType() is var type && !type.IsNested && type.GetProperty("Count") != null &&
            type.Namespace is "System.Collections" or "System.Collections.Generic" or "System.Collections.Concurrent";

        static bool HasNames(object value) => value is IDictionary && value.GetType().GetGenericArguments().FirstOrDefault() is Type key &&
            (key == typeof(string) || key.IsEnum || key.IsPrimitive);

        static object CountOf(object collection) => (collection as Array)?.Length ?? collection.GetType().GetProperty("Count").GetValue(collection);

        static string NameOf(Delegate listener) => $"{listener.Method.DeclaringType?.Name}.{listener.Method.Name}";

        static IEnumerable<DictionaryEntry> Entries(IDictionary dictionary)
        {
            foreach (DictionaryEntry entry in dictionary) yield return entry;
        }
    }
}
