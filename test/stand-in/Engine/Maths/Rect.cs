using System;
using StandIn;

namespace UnityEngine
{
    [BuiltInValue(Version = 2)]
    public struct Rect : IEquatable<Rect>
    {
        [Saved("x")] float _x;
        [Saved("y")] float _y;
        [Saved("width")] float _width;
        [Saved("height")] float _height;

        public Rect(float x, float y, float width, float height) => (_x, _y, _width, _height) = (x, y, width, height);
        public Rect(Vector2 position, Vector2 size) : this(position.x, position.y, size.x, size.y) { }

        public static Rect zero => default;

        public static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) =>
            new(xmin, ymin, xmax - xmin, ymax - ymin);

        public float x { get => _x; set => _x = value; }
        public float y { get => _y; set => _y = value; }
        public float width { get => _width; set => _width = value; }
        public float height { get => _height; set => _height = value; }
        public float xMin { get => x; set => this = MinMaxRect(value, y, xMax, yMax); }
        public float yMin { get => y; set => this = MinMaxRect(x, value, xMax, yMax); }
        public float xMax { get => x + width; set => width = value - x; }
        public float yMax { get => y + height; set => height = value - y; }
        public Vector2 position { get => new(x, y); set => this = new(value, size); }
        public Vector2 size { get => new(width, height); set => this = new(position, value); }
        public Vector2 center { get => position + size / 2; set => position = value - size / 2; }
        public Vector2 min { get => position; set => this = new(value, max - value); }
        public Vector2 max { get => position + size; set => size = value - position; }

        public bool Contains(Vector2 point) => point.x >= x && point.x < xMax && point.y >= y && point.y < yMax;
        public bool Contains(Vector3 point) => Contains((Vector2)point);
        public bool Overlaps(Rect other) => other.xMax > x && other.x < xMax && other.yMax > y && other.y < yMax;

        public static bool operator ==(Rect lhs, Rect rhs) => lhs.Equals(rhs);
        public static bool operator !=(Rect lhs, Rect rhs) => !lhs.Equals(rhs);

        public bool Equals(Rect other) => position.Equals(other.position) && size.Equals(other.size);
        public override bool Equals(object other) => other is Rect rect && Equals(rect);
        public override int GetHashCode() => (position, size).GetHashCode();

        public override string ToString() =>
            FormattableString.Invariant($"(x:{x:F2}, y:{y:F2}, width:{width:F2}, height:{height:F2})");
    }

    [BuiltInValue]
    public struct RectInt : IEquatable<RectInt>
    {
        [Saved("x")] int _x;
        [Saved("y")] int _y;
        [Saved("width")] int _width;
        [Saved("height")] int _height;

        public RectInt(int xMin, int yMin, int width, int height) =>
            (_x, _y, _width, _height) = (xMin, yMin, width, height);

        public RectInt(Vector2Int position, Vector2Int size) : this(position.x, position.y, size.x, size.y) { }

        public int x { get => _x; set => _x = value; }
        public int y { get => _y; set => _y = value; }
        public int width { get => _width; set => _width = value; }
        public int height { get => _height; set => _height = value; }
        public Vector2Int position { get => new(x, y); set => this = new(value, size); }
        public Vector2Int size { get => new(width, height); set => this = new(position, value); }
        public int xMin => Math.Min(x, x + width);
        public int yMin => Math.Min(y, y + height);
        public int xMax => Math.Max(x, x + width);
        public int yMax => Math.Max(y, y + height);

        public bool Contains(Vector2Int position) =>
            position.x >= xMin && position.x < xMax && position.y >= yMin && position.y < yMax;

        public bool Equals(RectInt other) => position == other.position && size == other.size;
        public override string ToString() => $"(x:{x}, y:{y}, width:{width}, height:{height})";
    }
}
