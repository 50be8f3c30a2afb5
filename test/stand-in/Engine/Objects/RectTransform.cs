using StandIn;

namespace UnityEngine
{
    [Native(224)]
    public sealed class RectTransform : Transform
    {
        public enum Axis { Horizontal, Vertical }

        [Saved("m_AnchorMin")] Vector2 _anchorMin = Vector2.one / 2;
        [Saved("m_AnchorMax")] Vector2 _anchorMax = Vector2.one / 2;
        [Saved("m_AnchoredPosition")] Vector2 _anchored;
        [Saved("m_SizeDelta")] Vector2 _sizeDelta = new(100, 100);
        [Saved("m_Pivot")] Vector2 _pivot = Vector2.one / 2;

        public Vector2 anchorMin { get => Get(_anchorMin); set => Set(ref _anchorMin, value); }
        public Vector2 anchorMax { get => Get(_anchorMax); set => Set(ref _anchorMax, value); }
        public Vector2 anchoredPosition { get => Get(_anchored); set => Set(ref _anchored, value); }
        public Vector2 sizeDelta { get => Get(_sizeDelta); set => Set(ref _sizeDelta, value); }
        public Vector2 pivot { get => Get(_pivot); set => Set(ref _pivot, value); }
        public Vector2 offsetMin { get => anchoredPosition - sizeDelta * pivot; set => Span(value, offsetMax); }
        public Vector2 offsetMax { get => offsetMin + sizeDelta; set => Span(offsetMin, value); }

        /// <summary>A parent's layout group, or whatever else has laid it out.</summary>
        public Object drivenByObject => driver ? driver : father is null ? null : System.Array.Find(
            father.GetComponents<Behaviour>(), one => one && one.enabled && one.GetType().Name.EndsWith("LayoutGroup"));

        /// <summary>Its own canvas or fitter.</summary>
        internal Object driver;

        public Vector3 anchoredPosition3D
        {
            get => new(anchoredPosition.x, _anchored.y, _position.z);
            set => (anchoredPosition, _position.z) = (value, value.z);
        }

        public Rect rect
        {
            get
            {
                var size = sizeDelta + ParentRect.size * (_anchorMax - _anchorMin);
                return new(-size * _pivot, size);
            }
        }

        Rect ParentRect => father is RectTransform outer ? outer.rect : Rect.zero;
        Vector2 AnchorPoint => ParentRect.min + ParentRect.size * (_anchorMin + (_anchorMax - _anchorMin) * _pivot);

        // The anchors drive x and y, so writing m_LocalPosition moves only z.
        internal override Vector3 Offset
        {
            get => (Vector3)(AnchorPoint + _anchored) + Vector3.forward * _position.z;
            set => (_anchored, _position) = ((Vector2)value - AnchorPoint, Vector3.forward * value.z);
        }

        /// <summary>What a layout sets is no edit.</summary>
        internal void Drive(Vector2 anchor, Vector2 place, Vector2 size) =>
            (_anchorMin, _anchorMax, _anchored, _sizeDelta) = (anchor, anchor, place, size);

        internal void DriveSize(int axis, float size) => _sizeDelta[axis] += size - rect.size[axis];

        internal override void Added() => Offset = _position;

        void Span(Vector2 min, Vector2 max) => (sizeDelta, anchoredPosition) = (max - min, min + (max - min) * pivot);

        public void SetSizeWithCurrentAnchors(Axis axis, float size)
        {
            var delta = sizeDelta;
            delta[(int)axis] = size - (ParentRect.size * (_anchorMax - _anchorMin))[(int)axis];
            sizeDelta = delta;
        }

        public void GetWorldCorners(Vector3[] fourCornersArray)
        {
            var area = rect;
            Vector2[] corners = { area.min, new(area.xMin, area.yMax), area.max, new(area.xMax, area.yMin) };
            for (var index = 0; index < 4; index++) fourCornersArray[index] = TransformPoint(corners[index]);
        }
    }
}
