using System;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>A built-in type gives out, and takes in, a copy of its array of references.</summary>
    static class LinkArrays
    {
        public static T[] Targets<T>(this Link<T>[] links) where T : Object =>
            Array.ConvertAll(links, link => link.Target);

        public static Link<T>[] Links<T>(this T[] targets) where T : Object =>
            Array.ConvertAll(targets ?? new T[0], target => (Link<T>)target);
    }
}
