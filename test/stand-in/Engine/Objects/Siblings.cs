using System;
using System.Collections.Generic;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// The children of a transform or the roots of a scene. Removal leaves a gap, and gaps are closed only when an
    /// index is needed, so that emptying a long list from either end or in any order is linear.
    /// </summary>
    sealed class Siblings
    {
        readonly List<Transform> slots = new();
        int first;

        public int Count { get; private set; }

        public Transform this[int index]
        {
            get
            {
                CloseGaps();
                return slots[first + index];
            }
        }

        public int IndexOf(Transform member)
        {
            CloseGaps();
            return member.slot - first;
        }

        /// <summary>An index out of range means the end.</summary>
        public void Insert(int index, Transform member)
        {
            var isLast = index < 0 || index >= Count;
            if (!isLast) CloseGaps();
            if (index == 0 && !isLast && first > 0) slots[member.slot = --first] = member;
            else
            {
                var slot = isLast ? slots.Count : first + index;
                slots.Insert(slot, member);
                for (; slot < slots.Count; slot++) slots[slot].slot = slot;
            }
            Count++;
        }

        public void Remove(Transform member)
        {
            slots[member.slot] = null;
            Count--;
            while (slots.Count > 0 && slots[slots.Count - 1] is null) slots.RemoveAt(slots.Count - 1);
            first = Math.Min(first, slots.Count);
            while (first < slots.Count && slots[first] is null) first++;
        }

        public List<GameObject> Owners()
        {
            var owners = new List<GameObject>(Count);
            for (var index = 0; index < Count; index++) owners.Add(this[index].owner);
            return owners;
        }

        void CloseGaps()
        {
            if (slots.Count - first == Count) return;
            slots.RemoveAll(member => member is null);
            first = 0;
            for (var slot = 0; slot < slots.Count; slot++) slots[slot].slot = slot;
        }
    }
}
