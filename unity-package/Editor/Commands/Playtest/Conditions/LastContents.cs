using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Linq.Expressions;
using System.Reflection;

namespace DSH.UnityBridge
{
    /// <summary>Ways to remember a value that holds others: each remembers what the value's JSON shows.</summary>
    static class LastContents
    {
        /// <summary>Null if there is none for the type.</summary>
        public static Type KindOf(Type type)
        {
            var data = DataMembers.Of(type);
            if (!typeof(IEnumerable).IsAssignableFrom(type)) return ShowsOnlyMembers(type, data) ? typeof(LastMembers<>).MakeGenericType(type) : null;
            if (type.IsValueType || !data.IsFromLibrary && data.Stored.Length > 0) return null;
            if (ArgumentOf(type, typeof(IReadOnlyList<>)) is Type item) return typeof(LastList<,>).MakeGenericType(type, item);
            var cursor = type.GetMethod(nameof(IEnumerable.GetEnumerator), Type.EmptyTypes)?.ReturnType;
            return cursor?.IsValueType == true && ArgumentOf(cursor, typeof(IEnumerator<>)) is Type entry
                ? typeof(LastCollection<,,>).MakeGenericType(type, entry, cursor)
                : null;
        }

        public static Type TypeOf(MemberInfo member) => (member as FieldInfo)?.FieldType ?? ((PropertyInfo)member).PropertyType;

        /// <summary>Reflection would box what it reads.</summary>
        public static Func<TOwner, TPart> Reader<TOwner, TPart>(Func<Expression, Expression> part)
        {
            var owner = Expression.Parameter(typeof(TOwner));
            return Expression.Lambda<Func<TOwner, TPart>>(part(owner), owner).Compile();
        }

        static Type ArgumentOf(Type type, Type generic) => type.GetInterfaces().Append(type)
            .FirstOrDefault(face => face.IsGenericType && face.GetGenericTypeDefinition() == generic)?.GetGenericArguments()[0];

        // Of a struct that stores nothing in public, the JSON calls every getter, and those may throw.
        static bool ShowsOnlyMembers(Type type, DataMembers data) =>
            (data.IsFromLibrary ? IsPairOrTuple(type) : !type.IsValueType || data.Stored.Length > 0) && !data.HasText &&
            !typeof(Delegate).IsAssignableFrom(type) && !typeof(Exception).IsAssignableFrom(type) &&
            !data.Readable.Select(TypeOf).Any(part => part.IsPointer || part.IsByRef);

        static bool IsPairOrTuple(Type type) => type.Name == typeof(KeyValuePair<,>).Name || type.Name.StartsWith(nameof(ValueTuple), StringComparison.Ordinal);
    }

    abstract class LastItems<TAll, TItem> : LastValue<TAll> where TAll : class
    {
        protected const int MostItems = 1000;

        readonly List<LastValue<TItem>> items = new List<LastValue<TItem>>();
        int count;

        /// <param name="now">-1 for null.</param>
        protected bool ReplaceCount(int now)
        {
            var isNew = now != count;
            count = now;
            return isNew;
        }

        protected bool ReplaceItem(int index, TItem item)
        {
            if (index == items.Count) items.Add(LastValue<TItem>.Create(Depth + 1));
            return items[index].Replace(item);
        }
    }

    sealed class LastList<TList, TItem> : LastItems<TList, TItem> where TList : class, IReadOnlyList<TItem>
    {
        public override bool Replace(TList list)
        {
            var count = list?.Count ?? -1;
            var isNew = ReplaceCount(count);
            for (var index = 0; index < Math.Min(count, MostItems); index++) isNew |= ReplaceItem(index, list[index]);
            return isNew;
        }
    }

    /// <summary>For a dictionary, a set or a queue, whose own enumerator is a struct.</summary>
    sealed class LastCollection<TAll, TItem, TCursor> : LastItems<TAll, TItem> where TAll : class where TCursor : struct, IEnumerator<TItem>
    {
        static readonly Func<TAll, TCursor> Open = LastContents.Reader<TAll, TCursor>(all =>
            Expression.Call(all, typeof(TAll).GetMethod(nameof(IEnumerable.GetEnumerator), Type.EmptyTypes)));

        public override bool Replace(TAll all)
        {
            if (all == null) return ReplaceCount(-1);
            var (cursor, count, isNew) = (Open(all), 0, false);
            while (count < MostItems && cursor.MoveNext()) isNew |= ReplaceItem(count++, cursor.Current);
            cursor.Dispose();
            return ReplaceCount(count) || isNew;
        }
    }

    sealed class LastMembers<T> : LastValue<T>
    {
        static readonly bool IsStruct = typeof(T).IsValueType;

        static readonly Func<int, Func<T, bool>>[] Makers = Array.ConvertAll(DataMembers.Of(typeof(T)).Readable, member =>
            (Func<int, Func<T, bool>>)typeof(LastMembers<T>).GetMethod(nameof(MakerOf), BindingFlags.Static | BindingFlags.NonPublic)
                .MakeGenericMethod(LastContents.TypeOf(member)).Invoke(null, new object[] { member }));

        Func<T, bool>[] members;
        Type lastType;

        public override bool Replace(T value)
        {
            var type = IsStruct ? typeof(T) : value?.GetType();
            var isNew = type != lastType;
            lastType = type;
            // A subclass may show more.
            if (type != typeof(T)) return isNew || type != null;
            foreach (var replace in members ??= MakeMembers()) isNew |= replace(value);
            return isNew;
        }

        Func<T, bool>[] MakeMembers() => Array.ConvertAll(Makers, make => make(Depth + 1));

        static Func<int, Func<T, bool>> MakerOf<TPart>(MemberInfo member)
        {
            var read = LastContents.Reader<T, TPart>(owner => Expression.MakeMemberAccess(owner, member));
            return depth =>
            {
                var last = LastValue<TPart>.Create(depth);
                return owner => last.Replace(read(owner));
            };
        }
    }
}
