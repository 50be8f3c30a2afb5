using System;
using System.IO;
using System.Linq;
using UnityEditorInternal;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The Game view as the player sees it, overlay UI included. Unity writes the file later, in pieces, and only if
    /// that view is being drawn.
    /// </summary>
    sealed class GameViewCapture : Continuation
    {
        static readonly byte[] PngEnd = { 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82 };

        readonly string file = Path.Combine(Folders.Root, $"capture-{Guid.NewGuid():N}.png");
        readonly Patience forFile = new Patience(2);
        readonly bool ranInBackground = Application.runInBackground;
        readonly Func<Picture, object> finish;

        /// <param name="finish">Is given null if no picture came.</param>
        public GameViewCapture(Func<Picture, object> finish)
        {
            this.finish = finish;
            EngineModules.CaptureScreenshot(file);
            if (!ranInBackground) Application.runInBackground = true;
            InternalEditorUtility.RepaintAllViews();
        }

        public static bool IsPossible => Application.isPlaying && !Application.isBatchMode && EngineModules.CanCapture;

        public override bool Poll(TaskContext task, out object result)
        {
            var png = ReadIfWhole();
            var isOver = png != null || forFile.HasRunOut();
            result = isOver ? finish(png == null ? null : Picture.FromPng(png)) : null;
            return isOver;
        }

        public override bool TryStop() => true;

        public override void Release()
        {
            if (!ranInBackground) Application.runInBackground = false;
            Files.TryDelete(file);
        }

        byte[] ReadIfWhole()
        {
            try
            {
                var bytes = File.Exists(file) ? Files.Read(file) : Array.Empty<byte>();
                return bytes.Length > PngEnd.Length && bytes[^PngEnd.Length..].SequenceEqual(PngEnd) ? bytes : null;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return null;
            }
        }
    }
}
