using System;

namespace TMPro
{
    [Flags]
    public enum FontStyles
    {
        Normal = 0, Bold = 1, Italic = 2, Underline = 4, LowerCase = 8, UpperCase = 16, SmallCaps = 32,
        Strikethrough = 64, Superscript = 128, Subscript = 256, Highlight = 512,
    }

    public enum HorizontalAlignmentOptions { Left = 1, Center = 2, Right = 4, Justified = 8, Flush = 16, Geometry = 32 }

    public enum VerticalAlignmentOptions
    {
        Top = 256, Middle = 512, Bottom = 1024, Baseline = 2048, Geometry = 4096, Capline = 8192,
    }

    public enum TextAlignmentOptions
    {
        TopLeft = 257, Top = 258, TopRight = 260, TopJustified = 264, Left = 513, Center = 514, Right = 516,
        Justified = 520, BottomLeft = 1025, Bottom = 1026, BottomRight = 1028, BottomJustified = 1032,
        MidlineLeft = 4097, Midline = 4098, MidlineRight = 4100, Converted = 65535,
    }

    public enum TextOverflowModes { Overflow, Ellipsis, Masking, Truncate, ScrollRect, Page, Linked }
}
