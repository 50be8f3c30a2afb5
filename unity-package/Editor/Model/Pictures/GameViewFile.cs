using System;
using System.IO;
using System.Linq;
using UnityEditorInternal;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Asks for the Game view as the player sees it, overlay UI included. Unity writes the file later, in pieces, and
    /// only if that view is being drawn.
    /// </summary>
    sealed class GameViewFile
    {
        static readonly byte[] PngEnd = { 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82 };

        readonly string file = Path.Combine(Folders.Root, $"capture-{Guid.NewGuid():N}.png");

        public GameViewFile()
        {
            EngineModules.CaptureScreenshot(file);
            InternalEditorUtility.RepaintAllViews();
        }

        public static bool IsPossible => Application.isPlaying && !Application.isBatchMode && EngineModules.CanCapture;

        /// <summary>Null until the file is whole.</summary>
        public Picture Read()
        {
            try
            {
                var bytes = File.Exists(file) ? Files.Read(file) : Array.Empty<byte>();
                return bytes.Length > PngEnd.Length && bytes[^PngEnd.Length..].SequenceEqual(PngEnd) ? Picture.FromPng(bytes) : null;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return null;
            }
        }

        public void Discard() => Files.TryDelete(file);
    }
}
