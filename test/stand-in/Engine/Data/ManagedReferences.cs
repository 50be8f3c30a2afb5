using System;
using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    /// <summary>The table at the end of an object's data in which its SerializeReference values live.</summary>
    static class ManagedReferences
    {
        public const long NullRid = -2;

        const long FirstRid = 1000;
        const string Key = "references";

        public static Map Pointer(long rid) => new(1) { ["rid"] = rid };
        public static long RidIn(object pointer) => pointer is Map map ? Scalars.Integer(map["rid"]) : NullRid;

        public static long Add(Map root, Type type, Map data)
        {
            var entries = EntriesOf(root);
            var rid = entries.Count == 0 ? FirstRid : Math.Max(FirstRid, RidIn(entries[^1]) + 1);
            var name = type.Namespace == null ? type.FullName : type.FullName.Substring(type.Namespace.Length + 1);
            var typeName = TypeName(name.Replace('+', '/'), type.Namespace ?? "", type.Assembly.GetName().Name);
            entries.Add(new Map { ["rid"] = rid, ["type"] = typeName, ["data"] = data });
            return rid;
        }

        public static long AddNull(Map root)
        {
            var entries = EntriesOf(root);
            if (entries.Count == 0 || RidIn(entries[0]) != NullRid)
                entries.Insert(0, new Map { ["rid"] = NullRid, ["type"] = TypeName("", "", "") });
            return NullRid;
        }

        /// <summary>The type is null for a null reference, and for a class that is gone.</summary>
        public static (Type Type, Map Data) Find(Map root, long rid)
        {
            var entry = root?.MapAt(Key)?.ListAt("RefIds").OfType<Map>().FirstOrDefault(item => RidIn(item) == rid);
            if (rid == NullRid || entry?.MapAt("type") is not { } name) return default;
            var fullName = $"{name["ns"]}.{name["class"]}".TrimStart('.').Replace('/', '+');
            return (TypeNames.Find($"{fullName}, {name["asm"]}"), entry.MapAt("data") ?? new Map());
        }

        public static void MoveToEnd(Map root)
        {
            if (root[Key] is not Map table) return;
            root.Remove(Key);
            root.Add(Key, table);
        }

        static Map TypeName(string name, string space, string assembly) =>
            new(3, inline: true) { ["class"] = name, ["ns"] = space, ["asm"] = assembly };

        static List<object> EntriesOf(Map root) =>
            ((Map)(root[Key] ??= new Map { ["version"] = 2L, ["RefIds"] = new List<object>() })).ListAt("RefIds");
    }
}
