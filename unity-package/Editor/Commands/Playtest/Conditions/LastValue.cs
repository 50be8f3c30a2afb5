using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace DSH.UnityBridge
{
    /// <summary>Remembers a value, to tell without boxing that the next is the same. This one knows no such way.</summary>
    class LastValue<T>
    {
        /// <summary>A copy of such a value keeps all that it shows.</summary>
        public virtual bool IsPlain => false;

        /// <returns>False if the value is sure to be the same as the last.</returns>
        public virtual bool Replace(T value) => true;

        public static LastValue<T> Create()
        {
            var type = typeof(T);
            var item = type.GetInterfaces().Append(type)
                .FirstOrDefault(face => face.IsGenericType && face.GetGenericTypeDefinition() == typeof(IReadOnlyList<>))?.GetGenericArguments()[0];
            var kind = type == typeof(string) ? typeof(LastText)
                : Nullable.GetUnderlyingType(type) is Type inner ? typeof(LastNullable<>).MakeGenericType(inner)
                : HoldsNoReference(type) ? typeof(LastBits<>).MakeGenericType(type)
                : typeof(UnityEngine.Object).IsAssignableFrom(type) ? typeof(LastObject<>).MakeGenericType(type)
                : item != null && item != type && !type.IsValueType ? typeof(LastList<,>).MakeGenericType(type, item)
                : typeof(LastValue<T>);
            return (LastValue<T>)Activator.CreateInstance(kind);
        }

        static bool HoldsNoReference(Type type) => type.IsPrimitive || type.IsValueType &&
            type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).All(field => HoldsNoReference(field.FieldType));
    }

    sealed class LastText : LastValue<string>
    {
        string last;

        public override bool Replace(string value)
        {
            var isNew = value != last;
            last = value;
            return isNew;
        }
    }

    // Equals would box a struct that has none of its own.
    sealed class LastBits<T> : LastValue<T> where T : struct
    {
        readonly T[] last = new T[1], next = new T[1];

        public override bool IsPlain => true;

        public override bool Replace(T value)
        {
            next[0] = value;
            var isNew = !MemoryMarshal.AsBytes(last.AsSpan()).SequenceEqual(MemoryMarshal.AsBytes(next.AsSpan()));
            last[0] = value;
            return isNew;
        }
    }

    sealed class LastNullable<T> : LastValue<T?> where T : struct
    {
        readonly LastValue<T> last = LastValue<T>.Create();
        bool hadValue;

        public override bool IsPlain => last.IsPlain;

        public override bool Replace(T? value)
        {
            var isNew = last.Replace(value.GetValueOrDefault()) || value.HasValue != hadValue;
            hadValue = value.HasValue;
            return isNew;
        }
    }

    sealed class LastObject<T> : LastValue<T> where T : UnityEngine.Object
    {
        T last;

        public override bool Replace(T value)
        {
            var living = value == null ? null : value;
            var isNew = !ReferenceEquals(living, last);
            last = living;
            return isNew;
        }
    }

    sealed class LastList<TList, TItem> : LastValue<TList> where TList : class, IReadOnlyList<TItem>
    {
        const int MostItems = 1000;

        readonly List<LastValue<TItem>> items = new List<LastValue<TItem>>();
        int count;

        public override bool Replace(TList list)
        {
            var isNew = (list?.Count ?? -1) != count;
            count = list?.Count ?? -1;
            for (var index = 0; index < Math.Min(count, MostItems); index++)
            {
                if (index == items.Count) items.Add(LastValue<TItem>.Create());
                isNew |= items[index].Replace(list[index]);
            }
            return isNew;
        }
    }
}
