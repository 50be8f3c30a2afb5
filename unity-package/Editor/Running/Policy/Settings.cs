using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    enum BridgeMode { approval, auto, bypass }

    enum SurfaceProfile { full, guide, noSceneAuthoring, readOnly }

    /// <summary>What a person lets tasks do. Hosts read it alike, in src/policy/settings.ts.</summary>
    sealed class Settings
    {
        const long FormatVersion = 1;
        static readonly string[] Fields = { "v", "projectPath", "mode", "profile", "allow" };

        public static readonly Settings Default = new Settings(BridgeMode.auto, SurfaceProfile.full, new string[0]);

        public readonly BridgeMode Mode;
        public readonly SurfaceProfile Profile;

        /// <summary>The commands and menu items that may destroy work in auto mode.</summary>
        public readonly string[] Allow;

        public Settings(BridgeMode mode, SurfaceProfile profile, IEnumerable<string> allow) =>
            (Mode, Profile, Allow) = (mode, profile, allow.Distinct().ToArray());

        /// <summary>Why the stored file cannot be used. The settings are then the strictest.</summary>
        public string Fault { get; private set; }

        public static Settings Strictest(string fault) =>
            new Settings(BridgeMode.approval, SurfaceProfile.readOnly, new string[0]) { Fault = fault };

        /// <exception cref="FormatException">Its message says what is wrong with the file.</exception>
        public static Settings Parse(string text)
        {
            var json = Shape.Unquoted(text) as JsonObject ??
                throw new FormatException("is damaged: it is no JSON object.");
            if (json.Get("v") is long version && version > FormatVersion)
                throw new FormatException("is from a newer version of the bridge.");
            if (!Equals(json.Get("v"), FormatVersion)) throw Wrong("v");
            var mode = Named<BridgeMode>(json.Text("mode")) ?? throw Wrong("mode");
            var profile = Named<SurfaceProfile>(json.Text("profile")) ?? throw Wrong("profile");
            if (!(json.Get("allow") is List<object> allow) || !allow.All(one => one is string)) throw Wrong("allow");
            if (json.Keys.Except(Fields).FirstOrDefault() is string unknown) throw Wrong(unknown);
            return new Settings(mode, profile, allow.Cast<string>());
        }

        public bool Allows(string name) => Allow.Contains(name, StringComparer.OrdinalIgnoreCase);

        public JsonObject ToJson() => new JsonObject
        {
            ["v"] = FormatVersion,
            ["projectPath"] = Folders.Project,
            ["mode"] = Mode.ToString(),
            ["profile"] = Profile.ToString(),
            ["allow"] = Allow,
        };

        static FormatException Wrong(string member) =>
            new FormatException($"is damaged: its '{member}' is missing, wrong or unknown.");

        static T? Named<T>(string name) where T : struct =>
            Enum.GetNames(typeof(T)).Contains(name?.Trim(), StringComparer.OrdinalIgnoreCase)
                ? Enum.Parse<T>(name, ignoreCase: true)
                : (T?)null;
    }
}
