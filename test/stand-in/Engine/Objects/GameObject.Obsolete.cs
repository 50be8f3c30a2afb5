using System;

namespace UnityEngine
{
    public sealed partial class GameObject
    {
        [Obsolete("Property rigidbody has been deprecated. Use GetComponent<Rigidbody>() instead. (UnityUpgradable)",
            true)]
        public Component rigidbody => throw new NotSupportedException("rigidbody property has been deprecated");

        [Obsolete("Property renderer has been deprecated. Use GetComponent<Renderer>() instead. (UnityUpgradable)",
            true)]
        public Component renderer => throw new NotSupportedException("renderer property has been deprecated");
    }
}
