using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>As many items as fit into a reply. It reads no further than that, however many there are.</summary>
    sealed class Page<T> where T : class
    {
        const int RoomForTheRest = 1000;

        public readonly List<object> Items = new List<object>();

        /// <summary>The first item that did not fit, or null on the last page.</summary>
        public readonly T Next;

        public Page(IEnumerable<T> items, Func<T, JsonObject> describe, int maxBytes, int mostItems = int.MaxValue)
        {
            var room = maxBytes - RoomForTheRest;
            foreach (var item in items)
            {
                var json = Items.Count < mostItems ? describe(item) : null;
                if (json == null || (room -= JsonWriter.ByteCount(json) + 1) < 0 && Items.Count > 0)
                {
                    Next = item;
                    return;
                }
                Items.Add(json);
            }
        }
    }
}
