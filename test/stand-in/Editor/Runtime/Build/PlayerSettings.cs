using System;
using System.IO;
using System.Text.RegularExpressions;
using StandIn;
using UnityEditor.Build;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor.Build
{
    public readonly struct NamedBuildTarget
    {
        public static readonly NamedBuildTarget Standalone = new("Standalone");
        public static readonly NamedBuildTarget Server = new("Server"), Android = new("Android");
        public static readonly NamedBuildTarget iOS = new("iPhone"), WebGL = new("WebGL");

        NamedBuildTarget(string name) => TargetName = name;

        public string TargetName { get; }

        public static NamedBuildTarget FromBuildTargetGroup(BuildTargetGroup buildTargetGroup) =>
            buildTargetGroup == BuildTargetGroup.iOS ? iOS : new(buildTargetGroup.ToString());
    }
}

namespace UnityEditor
{
    [Native(129)]
    public sealed class PlayerSettings : Object
    {
        const string SymbolsKey = "StandIn.Symbols", FilePath = "ProjectSettings/ProjectSettings.asset";

        [BuiltInValue]
        sealed class Symbols
        {
            [Saved("Standalone")] public string Standalone = "";
            [Saved("Server")] public string Server = "";
            [Saved("Android")] public string Android = "";
            [Saved("iPhone")] public string IPhone = "";
            [Saved("WebGL")] public string WebGL = "";

            public ref string Of(NamedBuildTarget target) =>
                ref target.TargetName == "Server" ? ref Server
                : ref target.TargetName == "Android" ? ref Android
                : ref target.TargetName == "iPhone" ? ref IPhone
                : ref target.TargetName == "WebGL" ? ref WebGL : ref Standalone;
        }

        [Saved("companyName")] string _company = "DefaultCompany";
        [Saved("productName")] string _product = Path.GetFileName(Launch.ProjectPath);
        [Saved("defaultScreenWidth")] int _width = 1920;
        [Saved("defaultScreenHeight")] int _height = 1080;
        [Saved("bundleVersion")] string _version = "0.1";
        [Saved("m_ActiveColorSpace")] ColorSpace _colorSpace;
        [Saved("runInBackground")] bool _runsInBackground;
        [Saved("activeInputHandler")] internal int _inputHandler = NativeInput.Handler;
        [Saved("AndroidBundleVersionCode")] int _versionCode = 1;
        [Saved("scriptingDefineSymbols")] Symbols _symbols = new();

        PlayerSettings() { }

        /// <summary>Unity keeps the passwords until it quits, and never saves them.</summary>
        public class Android
        {
            public static int bundleVersionCode
            {
                get => Loaded._versionCode;
                set => Changing(Loaded)._versionCode = value;
            }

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
        public static ColorSpace colorSpace { get => Loaded._colorSpace; set => Changing(Loaded)._colorSpace = value; }

        public static bool runInBackground
        {
            get => Application.runInBackground;
            set => Application.runInBackground = Changing(Loaded)._runsInBackground = value;
        }

        /// <summary>The symbols that reach the compiler: those last set for Standalone, else the file's.</summary>
        internal static string[] ActiveSymbols => (LastSymbols ?? SymbolsInFile())
            .Split(';', StringSplitOptions.RemoveEmptyEntries);

        public static string GetScriptingDefineSymbols(NamedBuildTarget buildTarget) => Loaded._symbols.Of(buildTarget);

        public static void SetScriptingDefineSymbols(NamedBuildTarget buildTarget, string defines)
        {
            Changing(Loaded)._symbols.Of(buildTarget) =
                string.Join(";", defines.Split(new[] { ';', ',', ' ' }, StringSplitOptions.RemoveEmptyEntries));
            if (buildTarget.TargetName != "Standalone") return;
            SessionState.SetString(SymbolsKey, Loaded._symbols.Standalone);
            ScriptCompilation.Request();
        }

        // Undo and a changed file come this way.
        internal override void AfterWrite()
        {
            if (LastSymbols is not { } used || used == _symbols.Standalone) return;
            SessionState.SetString(SymbolsKey, _symbols.Standalone);
            ScriptCompilation.Request();
        }

        static string LastSymbols => SessionState.Values.Get<string>(SymbolsKey, null);

        static string SymbolsInFile() => !File.Exists(FilePath) ? "" : Regex
            .Match(File.ReadAllText(FilePath), @"scriptingDefineSymbols:\r?\n(?: {4}.*\n)*? {4}Standalone: *(\S*)")
            .Groups[1].Value;
    }
}
