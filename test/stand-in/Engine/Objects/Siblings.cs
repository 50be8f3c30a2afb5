using System.Collections.Generic;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// The children of a transform or the roots of a scene. Removal leaves a gap that Undo can fill again, so that
    /// neither shifts a long list. Reading by index closes the gaps, unless they are all at the start.
    /// </summary>
    sealed class Siblings
    {
        readonly List<Transform> slots = new();

        /// <summary>The empty slots, in order.</summary>
        readonly List<int> gaps = new();

        public int Count => slots.Count - gaps.Count;

        public Transform this[int index]
        {
            get
            {
                if (gaps.Count > 0 && gaps[gaps.Count - 1] >= gaps.Count) CloseGaps();
                return slots[gaps.Count + index];
            }
        }

        public int IndexOf(Transform member) => member.slot - ~gaps.BinarySearch(member.slot);

        /// <summary>An index out of range means the end.</summary>
        public void Insert(int index, Transform member)
        {
            if (index < 0 || index >= Count)
            {
                member.slot = slots.Count;
                slots.Add(member);
            }
            else if (GapAt(index) is var gap and >= 0)
            {
                slots[member.slot = gaps[gap]] = member;
                gaps.RemoveAt(gap);
            }
            else
            {
                CloseGaps();
                slots.Insert(index, member);
                Renumber(index);
            }
        }

        public void Remove(Transform member)
        {
            slots[member.slot] = null;
            gaps.Insert(~gaps.BinarySearch(member.slot), member.slot);
            while (slots.Count > 0 && slots[slots.Count - 1] is null)
            {
                slots.RemoveAt(slots.Count - 1);
                gaps.RemoveAt(gaps.Count - 1);
            }
        }

        public List<GameObject> Owners()
        {
            var owners = new List<GameObject>(Count);
            for (var index = 0; index < Count; index++) owners.Add(this[index].owner);
            return owners;
        }

        /// <summary>The last gap that has exactly `index` members before it, or -1.</summary>
        int GapAt(int index)
        {
            var (low, high) = (0, gaps.Count);
            while (low < high)
            {
                var middle = (low + high) / 2;
                if (gaps[middle] - middle <= index) low = middle + 1;
                else high = middle;
            }
            return low > 0 && gaps[low - 1] - (low - 1) == index ? low - 1 : -1;
        }

        void CloseGaps()
        {
            if (gaps.Count == 0) return;
            slots.RemoveAll(member => member is null);
            Renumber(gaps[0]);
            gaps.Clear();
        }

        void Renumber(int from)
        {
            for (var slot = from; slot < slots.Count; slot++) slots[slot].slot = slot;
        }
    }
}
