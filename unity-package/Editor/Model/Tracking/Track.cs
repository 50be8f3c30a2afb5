using System.ComponentModel;

namespace DSH.UnityBridge
{
    /// <summary>What a script tells of its changes, through calls that the compiler added. Public only for those.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public static partial class Track
    {
        public static T Write<T>(T target) => target;

        public static T MayWrite<T>(T target) => target;

        public static T Handed<T>(T target) => target;

        public static T Created<T>(T target) => target;

        public static void ProjectCode() { }

        public static void BlindSpot(string kind) { }
    }
}
