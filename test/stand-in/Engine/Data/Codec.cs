using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Serialization;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>
    /// Turns an object's serialized fields into data and back. Every feature that saves state uses it.
    /// </summary>
    sealed class Codec
    {
        const int MaxDepth = 10;

        static readonly object False = 0L, True = 1L;

        readonly Object owner;
        readonly Map root;
        Dictionary<object, long> savedRids;
        Dictionary<long, object> loadedRids;

        /// <param name="root">The data of a whole object, which holds its managed references.</param>
        public Codec(Map root, Object owner = null) => (this.root, this.owner) = (root, owner);

        public static object ToData<T>(T value) => new Codec(null).Save(value, Shape.OfField(typeof(T)));
        public static T FromData<T>(object data) => (T)new Codec(null).Load(data, Shape.OfField(typeof(T)), null);
        public static T Copy<T>(T value) => FromData<T>(ToData(value));

        public static Map Read(Object target)
        {
            var shape = Shape.OfRecord(target.GetType());
            var data = new Map(shape.Members.Length + 1);
            new Codec(data).SaveRecord(target, shape, data, 0);
            ManagedReferences.MoveToEnd(data);
            return target.retained == null ? data : Trees.Overlay(target.retained, data);
        }

        /// <summary>Fields that the data lacks keep their values. The data must not be changed afterwards.</summary>
        public static void Write(Object target, Map data)
        {
            var shape = Shape.OfRecord(target.GetType());
            new Codec(data, target).LoadRecord(target, shape, data);
            target.retained = target.KeepsUnknownFields && HasUnknownFields(data, shape) ? data : null;
            target.AfterWrite();
        }

        static bool HasUnknownFields(Map data, Shape shape)
        {
            foreach (var (key, value) in data)
            {
                if (key == Shape.VersionKey) continue;
                if (shape.Find(key)?.Shape is not { } field) return true;
                if (value is Map { IsInline: false } inner && HasUnknownFields(inner, field)) return true;
            }
            return false;
        }

        public object Save(object value, Shape shape, int depth = 0)
        {
            switch (shape.Kind)
            {
                case Kind.Integer:
                    return value is bool flag ? flag ? True : False : value is ulong ? value : Convert.ToInt64(value);
                case Kind.Real: return value;
                case Kind.Text: return value ?? "";
                case Kind.Reference: return value is ILink link ? new Ref(link.Id) : Ref.To((Object)value);
                case Kind.Managed: return ManagedReferences.Pointer(RidOf(value));
                case Kind.Array:
                    var items = shape.Element.Kind == Kind.Integer
                        ? new PackedList { ElementBytes = BytesOf(shape.Element.Type) }
                        : new List<object>();
                    if (value != null && depth < MaxDepth)
                        foreach (var item in (IList)value) items.Add(Save(item, shape.Element, depth));
                    return items;
                default:
                    var data = new Map(shape.Members.Length, shape.BuiltIn is InlineAttribute);
                    if (depth < MaxDepth || shape.Type.IsValueType)
                        SaveRecord(value ?? Construct(shape.Type), shape, data, depth + 1);
                    return data;
            }
        }

        void SaveRecord(object value, Shape shape, Map data, int depth)
        {
            if (value is ISerializationCallbackReceiver receiver) Callbacks.Raise(receiver.OnBeforeSerialize);
            if (shape.BuiltIn?.Version > 0) data.Add(Shape.VersionKey, (long)shape.BuiltIn.Version);
            (value as ISavesItself)?.Save(data);
            foreach (var member in shape.Members)
                data.Add(member.Name, Save(member.Field.GetValue(value), member.Shape, depth));
        }

        long RidOf(object value)
        {
            if (value == null) return ManagedReferences.AddNull(root);
            savedRids ??= new(new SameInstance());
            if (savedRids.TryGetValue(value, out var rid)) return rid;
            var data = new Map();
            savedRids[value] = rid = ManagedReferences.Add(root, value.GetType(), data);
            SaveRecord(value, Shape.OfRecord(value.GetType()), data, 0);
            return rid;
        }

        public object Load(object data, Shape shape, object current)
        {
            switch (shape.Kind)
            {
                case Kind.Integer: return IntegerAs(shape.Type, Scalars.Integer(data));
                case Kind.Real when shape.Type == typeof(float): return (float)Scalars.Real(data);
                case Kind.Real: return Scalars.Real(data);
                case Kind.Text: return Scalars.Text(data);
                case Kind.Reference:
                    var id = (data as Ref)?.Id ?? 0;
                    return shape.LinkType == null ? Registry.ForField(id, shape.Type, owner) : LinkTo(id, shape);
                case Kind.Managed:
                    var managed = Managed(ManagedReferences.RidIn(data));
                    return shape.Type.IsInstanceOfType(managed) ? managed : null;
                case Kind.Array:
                    var items = ItemsOf(data, shape.Element);
                    var array = Array.CreateInstance(shape.Element.LinkType ?? shape.Element.Type, items.Count);
                    for (var i = 0; i < items.Count; i++) array.SetValue(Load(items[i], shape.Element, null), i);
                    return shape.Type.IsArray ? array : Activator.CreateInstance(shape.Type, array);
                default:
                    var record = current?.GetType() == shape.Type ? current : Construct(shape.Type);
                    if (data is Map fields) LoadRecord(record, shape, fields);
                    return record;
            }
        }

        void LoadRecord(object value, Shape shape, Map data)
        {
            (value as ISavesItself)?.Load(data);
            foreach (var member in shape.Members)
            {
                var item = data[member.Name];
                foreach (var name in member.FormerNames) item ??= data[name];
                if (item == null) continue;
                var current = member.Shape.Kind == Kind.Record ? member.Field.GetValue(value) : null;
                member.Field.SetValue(value, Load(item, member.Shape, current));
            }
            if (value is ISerializationCallbackReceiver receiver) Callbacks.Raise(receiver.OnAfterDeserialize);
        }

        object Managed(long rid)
        {
            loadedRids ??= new();
            if (loadedRids.TryGetValue(rid, out var value)) return value;
            if (ManagedReferences.Find(root, rid) is not (Type type, Map data)) return null;
            loadedRids[rid] = value = Construct(type);
            LoadRecord(value, Shape.OfRecord(type), data);
            return value;
        }

        static object LinkTo(int id, Shape shape)
        {
            var link = (ILink)Activator.CreateInstance(shape.LinkType);
            link.Id = id;
            return link;
        }

        static List<object> ItemsOf(object data, Shape element)
        {
            if (data is not string hex || element.Kind != Kind.Integer) return data as List<object> ?? new();
            var width = BytesOf(element.Type);
            object ItemAt(int index) => Enumerable.Range(0, width)
                .Aggregate(0L, (sum, i) =>
                    sum | Convert.ToInt64(hex.Substring((index * width + i) * 2, 2), 16) << 8 * i);
            return Enumerable.Range(0, hex.Length / 2 / width).Select(ItemAt).ToList();
        }

        static int BytesOf(Type type) =>
            type == typeof(bool) ? 1
            : type == typeof(char) ? 2
            : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type);

        static object IntegerAs(Type type, long number) => type.IsEnum
            ? Enum.ToObject(type, number)
            : Type.GetTypeCode(type) switch
            {
                TypeCode.Boolean => number != 0,
                TypeCode.Char => (char)number,
                TypeCode.SByte => (sbyte)number,
                TypeCode.Byte => (byte)number,
                TypeCode.Int16 => (short)number,
                TypeCode.UInt16 => (ushort)number,
                TypeCode.Int32 => (int)number,
                TypeCode.UInt32 => (uint)number,
                TypeCode.UInt64 => (ulong)number,
                _ => (object)number,
            };

        static object Construct(Type type)
        {
            const BindingFlags any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
            var constructor = type.IsValueType ? null : type.GetConstructor(any, null, Type.EmptyTypes, null);
            return constructor?.Invoke(null) ?? FormatterServices.GetUninitializedObject(type);
        }

        sealed class SameInstance : IEqualityComparer<object>
        {
            public new bool Equals(object a, object b) => ReferenceEquals(a, b);
            public int GetHashCode(object value) => System.Runtime.CompilerServices.RuntimeHelpers.GetHashCode(value);
        }
    }
}
