using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace DSH.UnityBridge
{
    /// <summary>One property has a serialized name, an Inspector label and a C# name, and Unity renames them.</summary>
    static class PropertyNames
    {
        static readonly Regex Decoration = new Regex(@"^m_|^<|>k__BackingField$|[\s_]");

        static readonly Memo<string, string> KnownKeys =
            new Memo<string, string>(name => Decoration.Replace(name, "").ToLowerInvariant());

        static readonly string[][] Synonyms = new[]
        {
            "drag lineardrag lineardamping", "angulardrag angulardamping", "interpolate interpolation",
            "collisiondetection collisiondetectionmode", "implicitcom automaticcenterofmass",
            "implicittensor automaticinertiatensor automatictensor", "resource audioresource audioclip clip",
            "pan2d panstereo stereopan", "outputaudiomixergroup output", "rolloffmode volumerolloff",
            "normalizedviewportrect viewportrect rect", "hdr allowhdr", "allowmsaa msaa", "backgroundcolor background",
            "fieldofview fov", "nearclipplane near", "farclipplane far", "orthographicsize size",
            "castshadows shadowcastingmode", "materials sharedmaterials", "material sharedmaterial", "mesh sharedmesh",
            "sortingorder orderinlayer", "bounceintensity indirectmultiplier", "localscale scale",
            "controller runtimeanimatorcontroller", "active activeself isactive", "tag tagstring",
            "triggers delegates",
        }.Select(group => group.Split(' ')).ToArray();

        // Names for a part of a field. Each applies only to an object that has that part.
        static readonly Dictionary<string, string> Parts = new Dictionary<string, string>
        {
            ["material"] = "m_Materials[0]",
            ["sharedmaterial"] = "m_Materials[0]",
            ["shadowtype"] = "m_Shadows.m_Type",
            ["shadowstrength"] = "m_Shadows.m_Strength",
        };

        /// <summary>What "m_UseGravity", "Use Gravity" and "useGravity" have in common.</summary>
        public static string Key(string name) => KnownKeys.Of(name);

        /// <summary>The keys to try for a name, best first.</summary>
        public static IEnumerable<string> Keys(string name)
        {
            var key = Key(name);
            return Synonyms.Where(group => Array.IndexOf(group, key) >= 0).SelectMany(group => group).Prepend(key);
        }

        public static string PartNamed(string name) => Parts.TryGetValue(Key(name), out var path) ? path : null;

        /// <summary>The items that a name means: those that match exactly, or else those of its best key.</summary>
        public static List<T> Match<T>(string name, IEnumerable<T> items, Func<T, string> nameOf)
        {
            var all = items.ToList();
            var exact = all.FindAll(item => nameOf(item) == name);
            if (exact.Count > 0 || all.Count == 0) return exact;
            var byKey = all.ToLookup(item => Key(nameOf(item)));
            return Keys(name).Where(byKey.Contains).Take(1).SelectMany(key => byKey[key]).ToList();
        }
    }
}
