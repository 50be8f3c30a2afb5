using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEditor.Build;

namespace DSH.UnityBridge
{
    /// <summary>PlayerSettings: its properties, its platforms' classes, and its Get and Set pairs.</summary>
    static class PlayerPage
    {
        public const string Symbols = "scriptingDefineSymbols";

        static readonly Regex Symbol = new Regex(@"^[\p{L}_][\p{L}\d_]*$");

        static readonly (string name, NamedBuildTarget target)[] Platforms =
        {
            ("Standalone", NamedBuildTarget.Standalone), ("Server", NamedBuildTarget.Server),
            ("Android", NamedBuildTarget.Android), ("iOS", NamedBuildTarget.iOS), ("WebGL", NamedBuildTarget.WebGL),
        };

        static NamedBuildTarget Active => PlatformOverrides.Active == BuildTargetGroup.Standalone &&
            EditorUserBuildSettings.standaloneBuildSubtarget == StandaloneBuildSubtarget.Server
                ? NamedBuildTarget.Server
                : NamedBuildTarget.FromBuildTargetGroup(PlatformOverrides.Active);

        public static void Fill(SettingsPage page)
        {
            var grouped = new[] { "Android", "iOS", "WebGL", "macOS", "SplashScreen" }
                .SelectMany(name => Setting.OfStatics(typeof(PlayerSettings).GetNestedType(name), name + "."))
                .Concat(Platforms.SelectMany(platform => Pairs(platform.target, platform.name + "."))).ToList();
            grouped.ForEach(setting => setting.IsListed = () => false);
            page.Settings.AddRange(Setting.OfStatics(typeof(PlayerSettings)).Concat(Pairs(Active, "")).Concat(grouped)
                .Append(Setting.Of(InputHandling.Field, () => InputHandling.Active, handler => InputHandling.Active = handler, Handler))
                .GroupBy(setting => setting.Name, (_, same) => same.First()));
            page.Labels = "Version=bundleVersion, activeColorSpace=colorSpace, Package Name=applicationIdentifier, " +
                "Bundle Identifier=applicationIdentifier, Default Orientation=defaultInterfaceOrientation, " +
                "Active Input Handling=activeInputHandler, Allow 'unsafe' Code=allowUnsafeCode, " +
                $"Use incremental GC=gcIncremental, defines={Symbols}, Minimum API Level=Android.minSdkVersion, " +
                "Target API Level=Android.targetSdkVersion, Bundle Version Code=Android.bundleVersionCode";
            page.Caveat = names => names.Any(name => PropertyNames.Key(name) == "activeinputhandler")
                ? "Unity must be restarted before the other input handling works."
                : null;
        }

        // Unity stores any number, and the Input System then throws.
        static int Handler(object json) => PropertyNames.Key(Shape.Bind<string>(json, InputHandling.Field)) switch
        {
            "0" or "old" or "inputmanager" => 0,
            "1" or "new" or "inputsystem" => 1,
            "2" or "both" => 2,
            _ => throw Shape.Mismatch(json, InputHandling.Field, "0 or Old, 1 or New, or 2 or Both"),
        };

        /// <summary>Such as GetScriptingBackend and SetScriptingBackend, as "scriptingBackend".</summary>
        static IEnumerable<Setting> Pairs(NamedBuildTarget target, string prefix)
        {
            foreach (var get in typeof(PlayerSettings).GetMethods(BindingFlags.Public | BindingFlags.Static))
            {
                if (!get.Name.StartsWith("Get", StringComparison.Ordinal) || !Setting.Fits(get.ReturnType) ||
                    get.GetParameters() is not { Length: 1 } taken || taken[0].ParameterType != target.GetType())
                    continue;
                var set =
                    typeof(PlayerSettings).GetMethod("S" + get.Name[1..], new[] { target.GetType(), get.ReturnType });
                if (!Setting.IsCurrent(set)) continue;
                var name = char.ToLowerInvariant(get.Name[3]) + get.Name[4..];
                yield return name == Symbols ? SymbolsOf(target, prefix) : new Setting
                {
                    Name = prefix + name,
                    Type = get.ReturnType,
                    Get = () => Setting.Calling(name, () => get.Invoke(null, new object[] { target })),
                    Set = value => Setting.Calling(name, () => set.Invoke(null, new[] { target, value })),
                };
            }
        }

        static Setting SymbolsOf(NamedBuildTarget target, string prefix) => Setting.Of(prefix + Symbols,
            () => Split(PlayerSettings.GetScriptingDefineSymbols(target)),
            symbols => PlayerSettings.SetScriptingDefineSymbols(target, string.Join(";", symbols)),
            json => Split(Shape.Unquoted(json) is List<object>
                ? string.Join(";", Shape.Bind<string[]>(json, Symbols))
                : Shape.Bind<string>(json, Symbols)) is var symbols && symbols.All(Symbol.IsMatch)
                ? symbols
                : throw Shape.Mismatch(json, Symbols, "names of letters, digits and '_'"));

        static string[] Split(string symbols) =>
            symbols.Split(new[] { ';', ',', ' ' }, StringSplitOptions.RemoveEmptyEntries).Distinct().ToArray();
    }
}
