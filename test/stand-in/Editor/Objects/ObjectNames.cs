using System.Linq;
using System.Text.RegularExpressions;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public sealed class ObjectNames
    {
        static readonly Regex Prefix = new(@"^(m_|_|k(?=\p{Lu}))");
        static readonly Regex BackingField = new(@"^<(.+)>k__BackingField$");
        static readonly Regex WordStart = new(@"(?<=\p{Ll})(?=[\p{Lu}\d])|(?<=[\p{Lu}\d])(?=\p{Lu}\p{Ll})");
        static readonly Regex Numbered = new(@"^(.*) \((\d{1,9})\)$");

        public static string NicifyVariableName(string name)
        {
            name = WordStart.Replace(Prefix.Replace(BackingField.Replace(name, "$1"), ""), " ");
            return name == "" ? name : char.ToUpperInvariant(name[0]) + name.Substring(1);
        }

        public static string GetClassName(Object obj) => NativeClasses.Of(Object.Required(obj, nameof(obj))).Name;

        public static string GetUniqueName(string[] existingNames, string name)
        {
            var (taken, match) = (existingNames.ToHashSet(), Numbered.Match(name));
            var (stem, number) = match.Success ? (match.Groups[1].Value, int.Parse(match.Groups[2].Value)) : (name, 0);
            while (taken.Contains(name)) name = $"{stem} ({++number})";
            return name;
        }
    }
}
