using System;
using System.Collections.Generic;
using System.Linq;

namespace StandIn
{
    /// <summary>Scripting symbols. They describe the API, so they are 2022.3's in every install.</summary>
    static class Defines
    {
        const string ApiVersion = "2022.3.62";

        const string Releases = "5_3 5_4 5_5 5_6 2017_1 2017_2 2017_3 2017_4 2018_1 2018_2 2018_3 2018_4 2019_1 " +
            "2019_2 2019_3 2019_4 2020_1 2020_2 2020_3 2021_1 2021_2 2021_3 2022_1 2022_2 2022_3";

        const string Common = "UNITY_2022 UNITY_2022_3 UNITY_2022_3_62 UNITY_STANDALONE UNITY_STANDALONE_LINUX " +
            "UNITY_64 CSHARP_7_OR_LATER CSHARP_7_3_OR_NEWER";

        const string Editor = "UNITY_EDITOR UNITY_EDITOR_64 UNITY_ASSERTIONS DEBUG TRACE";

        const string Framework = "NET_4_6 NET_UNITY_4_8";
        const string NetStandard = "NET_STANDARD NET_STANDARD_2_0 NET_STANDARD_2_1 NETSTANDARD NETSTANDARD2_1";

        public static string[] ForEditor() =>
            ForPlayer().Concat(Editor.Split(' ')).Append(Launch.IsWindows ? "UNITY_EDITOR_WIN" : "UNITY_EDITOR_LINUX").Concat(TestFramework.Symbols).ToArray();

        public static string[] ForPlayer() =>
            Releases.Split(' ').Select(release => $"UNITY_{release}_OR_NEWER").Concat(Common.Split(' '))
                .Append(Launch.IsCoreClr ? "ENABLE_CORECLR" : "ENABLE_MONO").Concat(OfInput()).Concat(UnityEditor.PlayerSettings.ActiveSymbols).ToArray();

        static string[] OfInput() => NativeInput.Handler switch
        {
            1 => new[] { "ENABLE_INPUT_SYSTEM" },
            2 => new[] { "ENABLE_INPUT_SYSTEM", "ENABLE_LEGACY_INPUT_MANAGER" },
            _ => new[] { "ENABLE_LEGACY_INPUT_MANAGER" },
        };

        public static string[] OfProfile(bool isEditorOnly) =>
            ((isEditorOnly && !Launch.IsCoreClr ? Framework : NetStandard) + (isEditorOnly ? " UNITY_EDITOR_ONLY_COMPILATION" : "")).Split(' ');

        public static IEnumerable<string> OfVersions(JsonFile definition) =>
            from rule in definition.List<JsonFile>("versionDefines")
            let version = rule.Text("name") == "Unity" ? ApiVersion : Packages.Named(rule.Text("name"))?.version
            where version != null && IsInRange(version, rule.Text("expression") ?? "")
            select rule.Text("define");

        public static bool Satisfy(string[] defines, string[] constraints) => constraints.All(constraint => constraint
            .Split("||")
            .Select(term => term.Trim())
            .Any(term => term.StartsWith('!') ? !defines.Contains(term.Substring(1)) : defines.Contains(term)));

        static bool IsInRange(string version, string range)
        {
            if (range == "") return true;
            if (range[0] is not ('[' or '(')) return Compare(version, range) >= 0;
            var bounds = range[1..^1].Split(',');
            return (bounds[0] == "" || Compare(version, bounds[0]) >= (range[0] == '[' ? 0 : 1)) &&
                (bounds[^1] == "" || Compare(bounds[^1], version) >= (range[^1] == ']' ? 0 : 1));
        }

        static int Compare(string left, string right) => Parse(left).CompareTo(Parse(right));

        static Version Parse(string text)
        {
            var digits = string.Concat(text.Trim().TakeWhile(letter => char.IsDigit(letter) || letter == '.'));
            return new Version(string.Join(".", (digits + ".0.0").Split('.').Take(3)));
        }
    }
}
