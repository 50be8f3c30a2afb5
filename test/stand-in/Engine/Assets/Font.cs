using StandIn;

namespace UnityEngine
{
    public enum FontStyle { Normal, Bold, Italic, BoldAndItalic }

    public enum HorizontalWrapMode { Wrap, Overflow }

    public enum VerticalWrapMode { Truncate, Overflow }

    public enum TextAnchor
    {
        UpperLeft, UpperCenter, UpperRight, MiddleLeft, MiddleCenter, MiddleRight, LowerLeft, LowerCenter, LowerRight,
    }

    /// <summary>It has a name, and no glyphs.</summary>
    [Native(128)]
    public sealed class Font : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        Font() { }

        internal override string StoredName { get => _name; set => _name = value; }
    }
}
