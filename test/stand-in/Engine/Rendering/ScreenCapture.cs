using System;
using System.IO;
using StandIn;

namespace UnityEngine
{
    /// <summary>
    /// The Game view is drawn only at the end of a played frame, and never in batch mode. As in Unity, the file
    /// comes later and not all at once.
    /// </summary>
    public static class ScreenCapture
    {
        internal const int Width = 960, Height = 540;

        static string wanted;
        static Action finishWriting;

        public static void CaptureScreenshot(string filename) => wanted = MainThread.Checked(filename);

        internal static void EndFrame()
        {
            Callbacks.Raise(finishWriting);
            finishWriting = null;
            if (wanted != null && !Launch.IsBatchMode) Callbacks.Raise(Capture);
        }

        static void Capture()
        {
            var (file, pixels) = (wanted, new Color32[Width * Height]);
            wanted = null;
            foreach (var camera in Camera.allCameras)
                if (!camera.targetTexture) Rasteriser.Draw(camera, pixels, Width);
            Canvas.DrawOverlays(pixels, Width);
            var png = Png.Encode(pixels, Width, 4);
            File.WriteAllBytes(file, png.AsSpan(0, png.Length / 2).ToArray());
            finishWriting = () => File.WriteAllBytes(file, png);
        }
    }
}
