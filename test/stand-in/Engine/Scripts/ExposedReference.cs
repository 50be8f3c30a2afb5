using StandIn;

namespace UnityEngine
{
    /// <summary>With no Timeline to resolve its name, it only ever has its default value.</summary>
    [BuiltInValue]
    public struct ExposedReference<T> where T : Object
    {
        [Saved("exposedName")] internal string _exposedName;

        public Object defaultValue;
    }
}
