using System;
using System.Collections.Generic;
using System.IO;

namespace StandIn
{
    static class CarriedLists
    {
        public static void WriteList<T>(this BinaryWriter state, IReadOnlyCollection<T> items, Action<T> write)
        {
            state.Write(items.Count);
            foreach (var item in items) write(item);
        }

        public static List<T> ReadList<T>(this BinaryReader state, Func<T> read)
        {
            var items = new List<T>();
            for (var left = state.ReadInt32(); left > 0; left--) items.Add(read());
            return items;
        }
    }
}
