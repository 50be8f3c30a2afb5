using System;
using StandIn;

namespace UnityEngine
{
    [Serializable, BuiltInValue]
    public class RectOffset
    {
        [Saved("m_Left")] int _left;
        [Saved("m_Right")] int _right;
        [Saved("m_Top")] int _top;
        [Saved("m_Bottom")] int _bottom;

        public RectOffset() { }

        public RectOffset(int left, int right, int top, int bottom) =>
            (_left, _right, _top, _bottom) = (left, right, top, bottom);

        public int left { get => _left; set => _left = value; }
        public int right { get => _right; set => _right = value; }
        public int top { get => _top; set => _top = value; }
        public int bottom { get => _bottom; set => _bottom = value; }
        public int horizontal => _left + _right;
        public int vertical => _top + _bottom;
    }
}
