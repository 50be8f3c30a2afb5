using System;
using System.Collections.Generic;

namespace StandIn
{
    /// <summary>
    /// An ordered map of serialized data. A value is a Map, a List of values, a Ref, a long, ulong, float or double,
    /// or a string, which is also how YAML gives numbers.
    /// </summary>
    sealed class Map
    {
        (string Key, object Value)[] entries;

        public Map(int capacity = 4, bool inline = false) =>
            (entries, IsInline) = (new (string, object)[capacity], inline);

        public bool IsInline { get; }
        public int Count { get; private set; }

        /// <summary>Null when the key is absent.</summary>
        public object this[string key]
        {
            get => IndexOf(key) is var index and >= 0 ? entries[index].Value : null;
            set
            {
                var index = IndexOf(key);
                if (index < 0) Add(key, value);
                else entries[index].Value = value;
            }
        }

        public ArraySegment<(string Key, object Value)>.Enumerator GetEnumerator() =>
            new ArraySegment<(string, object)>(entries, 0, Count).GetEnumerator();

        public (string Key, object Value) At(int index) => entries[index];

        public Map MapAt(string key) => this[key] as Map;
        public List<object> ListAt(string key) => this[key] as List<object> ?? new List<object>();
        public int IdAt(string key) => this[key] is Ref reference ? reference.Id : 0;

        public void Add(string key, object value)
        {
            if (Count == entries.Length) Array.Resize(ref entries, Count * 2 + 1);
            entries[Count++] = (key, value);
        }

        public void Remove(params string[] keys)
        {
            foreach (var key in keys)
                if (IndexOf(key) is var index and >= 0) Array.Copy(entries, index + 1, entries, index, --Count - index);
        }

        int IndexOf(string key)
        {
            for (var index = 0; index < Count; index++)
                if (entries[index].Key == key) return index;
            return -1;
        }
    }

    /// <summary>A reference to an object by instance id. The object may be unloaded or gone; 0 is null.</summary>
    sealed class Ref
    {
        public static readonly Ref Null = new(0);

        public readonly int Id;

        public Ref(int id) => Id = id;

        public static Ref To(UnityEngine.Object target) => target is null ? Null : new(target.id);
    }

    /// <summary>An array of integers or booleans, which YAML holds as hex.</summary>
    sealed class PackedList : List<object>
    {
        public int ElementBytes;
    }
}
