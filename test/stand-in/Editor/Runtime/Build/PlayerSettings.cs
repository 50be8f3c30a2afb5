using StandIn;
using UnityEditor.Build;
using UnityEngine;

namespace UnityEditor.Build
{
    public readonly struct NamedBuildTarget
    {
        public static readonly NamedBuildTarget Standalone = new("Standalone");

        NamedBuildTarget(string name) => TargetName = name;

        public string TargetName { get; }
    }
}

namespace UnityEditor
{
    [Native(129)]
    public sealed class PlayerSettings : Object
    {
        [BuiltInValue]
        sealed class Symbols
        {
            [Saved("Standalone")] public string Standalone = "";
        }

        [Saved("companyName")] string _company = "DefaultCompany";
        [Saved("productName")] string _product = System.IO.Path.GetFileName(Launch.ProjectPath);
        [Saved("defaultScreenWidth")] int _width = 1920;
        [Saved("defaultScreenHeight")] int _height = 1080;
        [Saved("bundleVersion")] string _version = "0.1";
        [Saved("scriptingDefineSymbols")] Symbols _symbols = new();

        PlayerSettings() { }

        /// <summary>Unity keeps the passwords until it quits, and never saves them.</summary>
        public class Android
        {
            public static string keystorePass
            {
                get => SessionState.GetString("StandIn.KeystorePass", "");
                set => SessionState.SetString("StandIn.KeystorePass", value);
            }

            public static string keyaliasPass
            {
                get => SessionState.GetString("StandIn.KeyaliasPass", "");
                set => SessionState.SetString("StandIn.KeyaliasPass", value);
            }
        }

        static PlayerSettings Loaded => SettingsAsset.Load<PlayerSettings>();

        public static string companyName { get => Loaded._company; set => Changing(Loaded)._company = value; }
        public static string productName { get => Loaded._product; set => Changing(Loaded)._product = value; }
        public static string bundleVersion { get => Loaded._version; set => Changing(Loaded)._version = value; }
        public static int defaultScreenWidth { get => Loaded._width; set => Changing(Loaded)._width = value; }
        public static int defaultScreenHeight { get => Loaded._height; set => Changing(Loaded)._height = value; }

        // Only the standalone symbols are kept, and they do not reach the compiler.
        public static string GetScriptingDefineSymbols(NamedBuildTarget buildTarget) => Loaded._symbols.Standalone;

        public static void SetScriptingDefineSymbols(NamedBuildTarget buildTarget, string defines) =>
            Changing(Loaded)._symbols.Standalone = defines;

        public static bool runInBackground
        {
            get => Application.runInBackground;
            set => Application.runInBackground = value;
        }
    }
}
