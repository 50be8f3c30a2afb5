using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Capitals and digits for labels. Unity's fonts can be drawn only by a window or a camera.</summary>
    static class PixelFont
    {
        public const int Height = 5;

        const int Advance = 4;

        static readonly (string letters, string[] rows)[] Lines =
        {
            ("0123456789ABCDEFGHIJ", new[]
            {
                "###  #  ### ### # # ### ### ### ### ###  #  ##   ## ##  ### ###  ## # # ###   #",
                "# # ##    #   # # # #   #     # # # # # # # # # #   # # #   #   #   # #  #    #",
                "# #  #  ### ### ### ### ###   # ### ### ### ##  #   # # ##  ##  # # ###  #    #",
                "# #  #  #     #   #   # # #  #  # #   # # # # # #   # # #   #   # # # #  #  # #",
                "### ### ### ###   # ### ###  #  ### ### # # ##   ## ##  ### #    ## # # ###  # ",
            }),
            ("KLMNOPQRSTUVWXYZ -.?", new[]
            {
                "# # #   # # ##   #  ##   #  ##   ## ### # # # # # # # # # # ###             ## ",
                "# # #   ### # # # # # # # # # # #    #  # # # # # # # # # #   #               #",
                "##  #   ### # # # # ##  # # ##   #   #  # # # # ###  #   #   #      ###      # ",
                "# # #   # # # # # # #   ##  # #   #  #  # # # # ### # #  #  #                  ",
                "# # ### # # # #  #  #    ## # # ##   #  ###  #  # # # #  #  ###          #   # ",
            }),
        };

        /// <summary>From the bottom left. A letter that the font lacks becomes a question mark.</summary>
        public static IEnumerable<(int x, int y)> Dots(string text)
        {
            for (var index = 0; index < text.Length; index++)
            {
                var wanted = char.ToUpperInvariant(text[index]);
                var letter = Lines.Any(line => line.letters.Contains(wanted)) ? wanted : '?';
                var (letters, rows) = Lines.First(line => line.letters.Contains(letter));
                for (var y = 0; y < Height; y++)
                    for (var x = 0; x < Advance - 1; x++)
                        if (rows[Height - 1 - y][letters.IndexOf(letter) * Advance + x] == '#') yield return (index * Advance + x, y);
            }
        }
    }
}
