using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>An importer's settings for single platforms. Setting one switches its platform's override on.</summary>
    static class PlatformOverrides
    {
        public const string Switch = "overridden";

        static readonly string[] Platforms = { "Standalone", "Android", "iOS", "WebGL" };

        public static BuildTargetGroup Active =>
            BuildPipeline.GetBuildTargetGroup(EditorUserBuildSettings.activeBuildTarget);

        // BuildTargetGroup.iOS shares its number with the obsolete iPhone.
        public static string ActiveName => Active == BuildTargetGroup.iOS ? "iOS" : Active.ToString();

        /// <param name="read">What applies on a platform: its override, or else the defaults.</param>
        /// <param name="write">Stores an override, and switches it on.</param>
        public static IEnumerable<Setting> Of<T>(Func<string, T> read, Action<string, T> write,
            Func<string, bool> isOn, Action<string> clear)
        {
            foreach (var platform in Platforms)
            {
                var toggle = Setting.Of($"{platform}.{Switch}", () => isOn(platform), on =>
                {
                    if (on) write(platform, read(platform));
                    else clear(platform);
                });
                toggle.Turn = 1;
                var members = Setting.OfParts(() => read(platform), value => write(platform, value), platform + ".")
                    .Where(one => one.Name != toggle.Name && one.Name != platform + ".name");
                foreach (var setting in members.Prepend(toggle))
                {
                    setting.IsListed = () => isOn(platform);
                    yield return setting;
                }
            }
        }

        /// <summary>For defaults that the active platform does not use.</summary>
        public static string Caveat(SettingsPage page, ICollection<string> names)
        {
            var own = page.Group(ActiveName);
            var hidden = own.Find(one => names.Contains(one.Name[(ActiveName.Length + 1)..]) &&
                !names.Contains(one.Name) && one.IsListed());
            return hidden == null ? null
                : $"The active platform overrides this default. Set '{hidden.Name}', or '{ActiveName}' to null.";
        }
    }
}
