namespace UnityEngine.UIElements
{
    public enum DisplayStyle { Flex = 0, None = 1 }

    public enum Visibility { Visible = 0, Hidden = 1 }

    public enum Overflow { Visible = 0, Hidden = 1 }

    public enum Position { Relative = 0, Absolute = 1 }

    public enum FlexDirection { Column = 0, Row = 2 }

    public enum Align { Auto = 0, FlexStart = 1, Center = 2, FlexEnd = 3, Stretch = 4 }

    public enum Justify { FlexStart = 0, Center = 1, FlexEnd = 2 }

    public enum LengthUnit { Pixel = 0, Percent = 1 }

    public struct Length
    {
        public Length(float value, LengthUnit unit = LengthUnit.Pixel) => (this.value, this.unit) = (value, unit);

        public float value { get; set; }
        public LengthUnit unit { get; set; }

        public static Length Percent(float value) => new(value, LengthUnit.Percent);
    }

    public readonly struct StyleLength
    {
        readonly Length? length;

        public StyleLength(Length v) => length = v;

        public Length value => length ?? default;

        public static implicit operator StyleLength(float v) => new(new Length(v));
        public static implicit operator StyleLength(Length v) => new(v);

        internal float? Of(float whole) => length?.unit == LengthUnit.Percent ? whole * value.value / 100 : length?.value;
    }

    public readonly struct StyleEnum<T> where T : struct
    {
        internal readonly T? given;

        public StyleEnum(T v) => given = v;

        public T value => given ?? default;

        public static implicit operator StyleEnum<T>(T v) => new(v);
        public static bool operator ==(StyleEnum<T> lhs, StyleEnum<T> rhs) => lhs.Equals(rhs);
        public static bool operator !=(StyleEnum<T> lhs, StyleEnum<T> rhs) => !lhs.Equals(rhs);

        public override bool Equals(object obj) => obj is StyleEnum<T> other && given.Equals(other.given);
        public override int GetHashCode() => given.GetHashCode();
    }

    /// <summary>Inline styles. There are no style sheets, and colours and fonts change nothing.</summary>
    public sealed class Style
    {
        public StyleLength width, height, left, top, right, bottom, fontSize;
        public StyleLength marginLeft, marginTop, marginRight, marginBottom, paddingLeft, paddingTop, paddingRight, paddingBottom;
        public StyleEnum<DisplayStyle> display;
        public StyleEnum<Visibility> visibility;
        public StyleEnum<Overflow> overflow;
        public StyleEnum<Position> position;
        public StyleEnum<FlexDirection> flexDirection;
        public StyleEnum<Align> alignItems, alignSelf;
        public StyleEnum<Justify> justifyContent;
        public float flexGrow, flexShrink, opacity = 1;
        public Color color, backgroundColor;
    }

    public sealed class ResolvedStyle
    {
        public DisplayStyle display { get; internal set; }
        public Visibility visibility { get; internal set; }
        public float opacity { get; internal set; } = 1;
    }
}
