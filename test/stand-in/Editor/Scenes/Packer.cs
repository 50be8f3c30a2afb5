using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.Serialization;

namespace StandIn
{
    /// <summary>
    /// A tree of the stand-in's own plain objects as bytes. BinaryFormatter tracks object identity, which makes it
    /// far too slow for the millions of values in a large scene.
    /// </summary>
    sealed class Packer
    {
        enum Tag : byte { Null, Text, Int, Long, Float, Bool, Ref, Map, Other }

        static readonly Dictionary<Type, FieldInfo[]> Fields = new();

        readonly Dictionary<object, int> written = new();
        readonly List<object> read = new();
        BinaryWriter output;
        BinaryReader input;

        public static byte[] Pack(object value)
        {
            var bytes = new MemoryStream();
            new Packer { output = new(bytes) }.Write(value);
            return bytes.ToArray();
        }

        public static T Unpack<T>(byte[] bytes) => (T)new Packer { input = new(new MemoryStream(bytes)) }.Read();

        static FieldInfo[] FieldsOf(Type type) =>
            type == null ? new FieldInfo[0]
            : Fields.TryGetValue(type, out var known) ? known
            : Fields[type] = type
                .GetFields(
                    BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly)
                .Where(field => !field.IsNotSerialized).OrderBy(field => field.MetadataToken)
                .Concat(FieldsOf(type.BaseType)).ToArray();

        BinaryWriter Begin(Tag tag)
        {
            output.Write((byte)tag);
            return output;
        }

        void Write(object value)
        {
            switch (value)
            {
                case null: Begin(Tag.Null); break;
                case string text: Begin(Tag.Text); WriteShared(text); break;
                case int number: Begin(Tag.Int).Write(number); break;
                case long number: Begin(Tag.Long).Write(number); break;
                case float number: Begin(Tag.Float).Write(number); break;
                case bool flag: Begin(Tag.Bool).Write(flag); break;
                case Ref reference: Begin(Tag.Ref).Write(reference.Id); break;
                case Map map:
                    Begin(Tag.Map).Write(map.Count);
                    output.Write(map.IsInline);
                    foreach (var (key, item) in map)
                    {
                        WriteShared(key);
                        Write(item);
                    }
                    break;
                default:
                    Begin(Tag.Other);
                    WriteShared(value.GetType());
                    WriteContent(value, value.GetType());
                    break;
            }
        }

        object Read()
        {
            switch ((Tag)input.ReadByte())
            {
                case Tag.Null: return null;
                case Tag.Text: return ReadShared(false);
                case Tag.Int: return input.ReadInt32();
                case Tag.Long: return input.ReadInt64();
                case Tag.Float: return input.ReadSingle();
                case Tag.Bool: return input.ReadBoolean();
                case Tag.Ref: return new Ref(input.ReadInt32());
                case Tag.Map:
                    var count = input.ReadInt32();
                    var map = new Map(count, input.ReadBoolean());
                    while (map.Count < count) map.Add((string)ReadShared(false), Read());
                    return map;
                default: return ReadContent((Type)ReadShared(true));
            }
        }

        void WriteContent(object value, Type type)
        {
            if (value is double real) output.Write(real);
            else if (value is ulong or Enum) output.Write(value is ulong big ? (long)big : Convert.ToInt64(value));
            else if (value is ICollection collection)
            {
                output.Write(collection.Count);
                if (value is byte[] bytes) output.Write(bytes);
                else foreach (var item in collection) Write(item);
                if (value is PackedList packed) output.Write(packed.ElementBytes);
            }
            else foreach (var field in FieldsOf(type)) Write(field.GetValue(value));
        }

        object ReadContent(Type type)
        {
            if (type == typeof(double)) return input.ReadDouble();
            if (type == typeof(ulong)) return (ulong)input.ReadInt64();
            if (type.IsEnum) return Enum.ToObject(type, input.ReadInt64());
            if (typeof(ICollection).IsAssignableFrom(type)) return ReadCollection(type, input.ReadInt32());
            var value = FormatterServices.GetUninitializedObject(type);
            foreach (var field in FieldsOf(type)) field.SetValue(value, Read());
            return value;
        }

        object ReadCollection(Type type, int count)
        {
            if (type == typeof(byte[])) return input.ReadBytes(count);
            var value = type.IsArray
                ? Array.CreateInstance(type.GetElementType(), count)
                : Activator.CreateInstance(type);
            for (var index = 0; index < count; index++)
            {
                if (value is Array array) array.SetValue(Read(), index);
                else ((IList)value).Add(Read());
            }
            if (value is PackedList packed) packed.ElementBytes = input.ReadInt32();
            return value;
        }

        /// <summary>A string or a type is spelled out only the first time.</summary>
        void WriteShared(object value)
        {
            var isKnown = written.TryGetValue(value, out var index);
            output.Write(isKnown ? index : written[value] = written.Count);
            if (!isKnown) output.Write(value as string ?? ((Type)value).AssemblyQualifiedName);
        }

        object ReadShared(bool isType)
        {
            var index = input.ReadInt32();
            if (index == read.Count) read.Add(isType ? Type.GetType(input.ReadString(), true) : input.ReadString());
            return read[index];
        }
    }
}
