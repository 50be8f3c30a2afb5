using System.ComponentModel;

namespace DSH.UnityBridge
{
    /// <summary>What a script tells of its changes, through calls that the compiler added. Public only for those.</summary>
    [EditorBrowsable(EditorBrowsableState.Never)]
    public static partial class Track
    {
    }
}
