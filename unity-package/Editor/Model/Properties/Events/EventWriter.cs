using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine.Events;

namespace DSH.UnityBridge
{
    /// <summary>Writes the listeners of UnityEvents, and refuses one that Unity would never call.</summary>
    sealed class EventWriter
    {
        const int MostListeners = 1000;

        readonly ValueWriter values;
        readonly ReferenceValues references;

        // Listeners whose serialized fields were written one by one, with the names of those fields.
        readonly Dictionary<string, HashSet<string>> unsettled = new Dictionary<string, HashSet<string>>();
        SerializedObject owner;

        public EventWriter(ValueWriter values, ReferenceValues references) =>
            (this.values, this.references) = (values, references);

        /// <summary>Writes an event or a listener. False leaves the property to the caller.</summary>
        public bool TryWrite(SerializedProperty property, object json)
        {
            if (EventFields.ListOf(property) is SerializedProperty list)
            {
                var given = Shape.Unquoted(json);
                if (given is JsonObject members && members.Keys.Any(key => PropertyNames.Key(key) == "persistentcalls"))
                    return false;
                WriteAll(list, given as List<object> ?? new[] { given }.Where(one => one != null).ToList());
                return true;
            }
            if (!(EventFields.ListenerAround(property) is Listener listener)) return false;
            if (listener.Saved.propertyPath != property.propertyPath)
            {
                Touch(listener).Add(property.name);
                return false;
            }
            var kept = listener.IsBlank ? null : listener.ToJson();
            if (kept == null || Key(kept) != Key(json)) WriteOne(listener, json, kept);
            return true;
        }

        /// <summary>Call it after the last write, since several may be needed to make one listener whole.</summary>
        public void Finish()
        {
            foreach (var edit in unsettled)
                if (owner.FindProperty(edit.Key) is SerializedProperty saved &&
                    EventFields.ListenerAround(saved) is Listener listener && listener.Method != "")
                    RawListener.Settle(listener, edit.Value, references);
            unsettled.Clear();
        }

        // A listener that is given as it reads stays as it is, so a dead one does not stand in the way of the rest.
        void WriteAll(SerializedProperty list, List<object> items)
        {
            if (items.Count > MostListeners)
                throw Shape.Mismatch(items, SerializedTree.ShortPath(list), $"at most {MostListeners} listeners");
            var passed = EventFields.Passed(list);
            var present = SerializedTree.Items(list).Select(item => Key(new Listener(item, passed).ToJson())).ToList();
            var sources = items.Select((item, index) =>
            {
                var source = ValueReader.IsCut(item) && index < present.Count ? index : present.IndexOf(Key(item));
                if (source >= 0) present[source] = null;
                return source;
            }).ToList();

            var order = Enumerable.Range(0, present.Count).ToList();
            for (var index = 0; index < items.Count; index++)
            {
                var from = sources[index] >= 0
                    ? order.IndexOf(sources[index])
                    : order.FindIndex(index, source => present[source] != null);
                if (from < 0)
                {
                    from = list.arraySize++;
                    order.Add(-1);
                }
                if (from != index) list.MoveArrayElement(from, index);
                order.RemoveAt(from);
                order.Insert(index, sources[index]);
                if (sources[index] < 0)
                    WriteOne(new Listener(list.GetArrayElementAtIndex(index), passed), items[index], null);
            }
            if (list.arraySize != items.Count) list.arraySize = items.Count;
        }

        void WriteOne(Listener listener, object json, JsonObject kept)
        {
            var path = SerializedTree.ShortPath(listener.Saved);
            var given = Shape.Unquoted(json) as JsonObject ??
                throw Shape.Mismatch(json, path, "a listener: { \"target\", \"method\", \"argument\" }");
            if (!RawListener.Is(given))
            {
                new ListenerRequest(given, references, path).ApplyTo(listener, kept);
                return;
            }
            if (kept == null) listener.Clear();
            var written = Touch(listener);
            foreach (var member in given) values.Write(PropertyPaths.Child(listener.Saved, member.Key), member.Value);
            if (listener.Method == "")
                throw new CommandException("missing_param", $"'{path}' needs 'm_MethodName', what to call.");
            unsettled.Remove(listener.Saved.propertyPath);
            RawListener.Settle(listener, written, references);
        }

        HashSet<string> Touch(Listener listener)
        {
            owner = listener.Saved.serializedObject;
            if (unsettled.TryGetValue(listener.Saved.propertyPath, out var written)) return written;
            if (listener.IsBlank && listener.State == UnityEventCallState.Off)
                listener.State = UnityEventCallState.RuntimeOnly;
            return unsettled[listener.Saved.propertyPath] = new HashSet<string>();
        }

        /// <summary>Equal for two JSON values that differ at most in the order of their members.</summary>
        static string Key(object json) => JsonWriter.Write(json is JsonObject members
            ? members.OrderBy(one => one.Key, StringComparer.Ordinal).Select(one => one.Key + Key(one.Value))
            : json);
    }
}
