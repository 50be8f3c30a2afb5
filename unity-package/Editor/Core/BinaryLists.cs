using System;
using System.Collections.Generic;
using System.IO;

namespace DSH.UnityBridge
{
    static class BinaryLists
    {
        public static void WriteAll<T>(this BinaryWriter to, ICollection<T> items, Action<T> write)
        {
            to.Write(items.Count);
            foreach (var item in items) write(item);
        }

        public static List<T> ReadAll<T>(this BinaryReader from, Func<T> read)
        {
            var items = new List<T>();
            for (var left = from.ReadInt32(); left > 0; left--) items.Add(read());
            return items;
        }
    }
}
