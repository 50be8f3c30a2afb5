using System.Globalization;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Object ids as opaque strings: from Unity 6000.4 they no longer fit a JavaScript number.</summary>
    static class ObjectIds
    {
        const NumberStyles Digits = NumberStyles.AllowLeadingSign;
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        /// <summary>Null for text that only reads as the same number, such as the name "007".</summary>
        public static Object Find(string id)
        {
            var found = Parse(id);
            return found != null && Of(found) == id ? found : null;
        }

#if UNITY_6000_4_OR_NEWER
        public static string Of(Object target) => EntityId.ToULong(target.GetEntityId()).ToString(Invariant);

        static Object Parse(string id) => ulong.TryParse(id, Digits, Invariant, out var number)
            ? EditorUtility.EntityIdToObject(EntityId.FromULong(number))
            : null;
#else
        public static string Of(Object target) => target.GetInstanceID().ToString(Invariant);

        static Object Parse(string id) => int.TryParse(id, Digits, Invariant, out var number)
#if UNITY_6000_3_OR_NEWER
            ? EditorUtility.EntityIdToObject(number)
#else
            ? EditorUtility.InstanceIDToObject(number)
#endif
            : null;
#endif
    }
}
