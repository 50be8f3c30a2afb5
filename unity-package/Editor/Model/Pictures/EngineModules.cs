using System;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Calls into engine modules that a project may have switched off.</summary>
    static class EngineModules
    {
        static readonly Type Conversion = Find("UnityEngine.ImageConversion");
        static readonly Type Capture = Find("UnityEngine.ScreenCapture");

        public static bool CanEncode => Conversion != null;
        public static bool CanCapture => Capture != null;

        public static byte[] EncodeToPng(Texture2D texture) => (byte[])Call(Conversion, "EncodeToPNG", texture);

        public static bool LoadImage(Texture2D texture, byte[] png) =>
            (bool)Call(Conversion, "LoadImage", texture, png);

        public static void CaptureScreenshot(string path) => Call(Capture, "CaptureScreenshot", path);

        static Type Find(string name) => LoadedAssemblies.All()
            .Where(assembly => assembly.FullName.StartsWith("UnityEngine", StringComparison.Ordinal))
            .Select(assembly => assembly.GetType(name))
            .FirstOrDefault(type => type != null);

        static object Call(Type type, string method, params object[] arguments) =>
            type.GetMethod(method, Type.GetTypeArray(arguments)).Invoke(null, arguments);
    }
}
