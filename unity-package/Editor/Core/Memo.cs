using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Keeps the results of a pure function that many objects in a row ask alike. For one thread.</summary>
    sealed class Memo<TKey, TValue>
    {
        const int Most = 5000;

        readonly Dictionary<TKey, TValue> known = new Dictionary<TKey, TValue>();
        readonly Func<TKey, TValue> work;

        public Memo(Func<TKey, TValue> work) => this.work = work;

        public TValue Of(TKey key)
        {
            if (known.TryGetValue(key, out var value)) return value;
            if (known.Count >= Most) known.Clear();
            return known[key] = work(key);
        }
    }
}
