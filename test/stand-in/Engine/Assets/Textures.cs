using StandIn;

namespace UnityEngine
{
    public enum FilterMode { Point = 0, Bilinear = 1, Trilinear = 2 }

    public partial class Texture : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_Width")] internal int _width = 0;
        [Saved("m_Height")] internal int _height = 0;

        protected Texture() { }

        internal override string StoredName { get => _name; set => _name = value; }

        public virtual int width => Get(_width);
        public virtual int height => Get(_height);
    }

    /// <summary>An imported texture has its size, but not its pixels.</summary>
    [Native(28)]
    public sealed partial class Texture2D : Texture
    {
        internal Texture2D(Blank _) { }
    }

    [Native(84)]
    public partial class RenderTexture : Texture
    {
        internal RenderTexture(Blank _) { }
    }

    [Native(213)]
    public sealed partial class Sprite : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_Rect")] internal Rect _rect;
        [Saved("m_PixelsToUnits")] internal float _pixelsPerUnit = 100;
        [Saved("m_Pivot")] internal Vector2 _pivot = Vector2.one / 2;
        [Saved("m_Texture", Hidden = true)] internal Link<Texture2D> _texture;

        Sprite() { }

        internal override string StoredName { get => _name; set => _name = value; }

        public Rect rect => Get(_rect);
        public float pixelsPerUnit => Get(_pixelsPerUnit);
        public Vector2 pivot => rect.size * _pivot;
        public Texture2D texture => Get(_texture).Target;

        public Bounds bounds => new(
            (rect.size / 2 - pivot) / _pixelsPerUnit,
            (Vector3)(rect.size / _pixelsPerUnit) + Vector3.forward * 0.2f);
    }
}
