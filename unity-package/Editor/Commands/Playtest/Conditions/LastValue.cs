using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;

namespace DSH.UnityBridge
{
    /// <summary>Remembers a value, to tell without boxing that the next is the same. This one knows no such way.</summary>
    class LastValue<T>
    {
        // Objects may refer to each other in a circle.
        const int MostLevels = 6;

        /// <summary>A copy of such a value keeps all that it shows.</summary>
        public virtual bool IsPlain => false;

        /// <returns>False if the value is sure to be the same as the last.</returns>
        public virtual bool Replace(T value) => true;

        /// <summary>How many containers it is inside.</summary>
        protected int Depth { get; private set; }

        public static LastValue<T> Create(int depth = 0)
        {
            var last = (LastValue<T>)Activator.CreateInstance(KindOf(typeof(T), mayHoldOthers: depth < MostLevels));
            last.Depth = depth;
            return last;
        }

        static Type KindOf(Type type, bool mayHoldOthers) => type == typeof(string) ? typeof(LastText)
            : Nullable.GetUnderlyingType(type) is Type inner ? typeof(LastNullable<>).MakeGenericType(inner)
            : HoldsNoReference(type) ? typeof(LastBits<>).MakeGenericType(type)
            : typeof(UnityEngine.Object).IsAssignableFrom(type) ? typeof(LastObject<>).MakeGenericType(type)
            : (mayHoldOthers ? LastContents.KindOf(type) : null) ?? typeof(LastValue<T>);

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
        LastValue<T> last;
        bool hadValue;

        public override bool IsPlain => Last.IsPlain;

        LastValue<T> Last => last ??= LastValue<T>.Create(Depth);

        public override bool Replace(T? value)
        {
            var isNew = Last.Replace(value.GetValueOrDefault()) || value.HasValue != hadValue;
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
}
