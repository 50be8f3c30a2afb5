using System;
using System.Collections.Generic;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Lays pictures out in rows, in reading order, each under its label.</summary>
    static class ContactSheet
    {
        const int MostSide = 1280, MostOfOne = 960, Gap = 4, LetterScale = 3, LabelHeight = PixelFont.Height * LetterScale + 2 * Gap;

        static readonly Color32 Paper = new Color32(32, 32, 32, 255), Ink = new Color32(255, 255, 255, 255);

        public static Picture Of(List<(Picture picture, string label)> cells)
        {
            var columns = (int)Math.Ceiling(Math.Sqrt(cells.Count));
            var rows = (cells.Count + columns - 1) / columns;
            var first = cells[0].picture;
            var scale = Math.Min(1, (double)Math.Min(MostOfOne, MostSide / columns) / Math.Max(first.Width, first.Height));
            var size = new Vector2Int(Math.Max(1, (int)(first.Width * scale)), Math.Max(1, (int)(first.Height * scale)));
            var sheet = Picture.Filled(columns * (size.x + Gap) - Gap, rows * (size.y + LabelHeight), Paper);
            for (var index = 0; index < cells.Count; index++)
            {
                var (left, bottom) = (index % columns * (size.x + Gap), (rows - 1 - index / columns) * (size.y + LabelHeight));
                sheet.Paste(cells[index].picture.Fitted(size), left, bottom);
                var dot = Picture.Filled(LetterScale, LetterScale, Ink);
                foreach (var (x, y) in PixelFont.Dots(cells[index].label))
                    if (Gap + (x + 1) * LetterScale <= size.x) sheet.Paste(dot, left + Gap + x * LetterScale, bottom + size.y + Gap + y * LetterScale);
            }
            return sheet;
        }
    }
}
