using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Finds a serialized property by a path whose steps may be Inspector labels or C# names.</summary>
    static class PropertyPaths
    {
        const int MostListed = 40;

        static readonly Regex Step = new Regex(@"\[[^\]]*\]?|[^.\[]+");
        static readonly string[] SizeNames = { "size", "length", "count" };

        // Components of one class have the same fields, so a name is matched against them once.
        static readonly Memo<Type, Dictionary<string, string>> KnownFields =
            new Memo<Type, Dictionary<string, string>>(_ => new Dictionary<string, string>());

        static readonly Memo<string, string[]> KnownSteps = new Memo<string, string[]>(path => Step
            .Matches(path.Replace(".Array.data[", "[").Replace(".Array.size", ".size"))
            .Cast<Match>().Select(step => step.Value).ToArray());

        public static string[] Steps(string path) => KnownSteps.Of(path);

        /// <summary>Null when the object has nothing by the first name of the path.</summary>
        /// <param name="mayAppend">Whether the index after the last adds an item.</param>
        public static SerializedProperty Find(SerializedObject owner, string path, bool mayAppend = false)
        {
            var steps = Steps(path);
            if (steps.Length == 0) return null;
            var property = Field(owner.GetIterator(), steps[0]) ?? EventFields.Exposed(owner, steps[0]);
            if (property == null)
                return steps.Length == 1 && PropertyNames.PartNamed(path) is string part &&
                    owner.FindProperty(Steps(part)[0]) != null ? Find(owner, part, mayAppend) : null;
            foreach (var step in steps.Skip(1))
            {
                property = EventFields.Holding(property, step);
                property = SerializedTree.IsList(property) ? InList(property, step, mayAppend) : Child(property, step);
            }
            return property;
        }

        public static SerializedProperty Child(SerializedProperty parent, string name)
        {
            var path = SerializedTree.ShortPath(parent);
            switch (parent.propertyType)
            {
                case SerializedPropertyType.ObjectReference:
                    throw new CommandException("invalid_param",
                        $"'{path}' is a reference. To reach '{name}', make the object that it refers to the target.");
                case SerializedPropertyType.String:
                    throw new CommandException("invalid_param", $"'{path}' is a string, which has no '{name}'.");
            }
            return EventFields.Member(parent, name) ?? Field(parent, name) ?? throw Unknown($"'{path}'", name,
                SerializedTree.Fields(parent, includeHidden: true).Select(field => field.name).ToArray());
        }

        public static CommandException Unknown(string owner, string name, string[] known)
        {
            var near = NearNames.Find(PropertyNames.Key(name), known.Select(PropertyNames.Key));
            var meant = known.Where(one => near.Contains(PropertyNames.Key(one))).Distinct().ToList();
            var advice = meant.Count > 0 ? $" Did you mean {string.Join(", ", meant.Select(one => $"'{one}'"))}?"
                : known.Length == 0 ? ""
                : $" It has {string.Join(", ", known.Take(MostListed))}" +
                    (known.Length > MostListed ? " and more, which inspect_object lists." : ".");
            return new CommandException("not_found", $"{owner} has no property '{name}'.{advice}");
        }

        static SerializedProperty Field(SerializedProperty parent, string name)
        {
            var isRoot = SerializedTree.IsRoot(parent);
            if (isRoot && SerializedTree.Structural.Contains(name)) return null;
            var exact = isRoot ? parent.serializedObject.FindProperty(name) : parent.FindPropertyRelative(name);
            if (exact != null && !(isRoot && SerializedTree.IsOffLimits(parent.serializedObject, name))) return exact;
            var holder = isRoot ? parent.serializedObject.targetObject : null;
            var known = holder is UnityEngine.Component && ComponentTypes.HasOwnClass(holder) ? KnownFields.Of(holder.GetType()) : null;
            if (known != null && known.TryGetValue(name, out var meant)) return parent.serializedObject.FindProperty(meant);
            var fields = SerializedTree.Fields(parent, includeHidden: true);
            var matches = PropertyNames.Match(name, fields, field => field.name);
            if (matches.Count == 1 && known != null) known[name] = matches[0].name;
            if (matches.Count <= 1) return matches.FirstOrDefault();
            throw new CommandException("ambiguous_target", $"{matches.Count} properties match '{name}'. Choose one.")
                .With("candidates", matches.Select(SerializedTree.ShortPath));
        }

        static SerializedProperty InList(SerializedProperty list, string step, bool mayAppend)
        {
            if (list.isArray && SizeNames.Contains(step, StringComparer.OrdinalIgnoreCase))
                return list.FindPropertyRelative("Array.size");
            var (path, length) = (SerializedTree.ShortPath(list), SerializedTree.Length(list));
            if (!int.TryParse(step.Trim('[', ']'), NumberStyles.None, CultureInfo.InvariantCulture, out var index))
                throw new CommandException("invalid_param",
                    $"'{path}' is an array, so '{step}' must be an index from 0, as in '{path}[0]'.");
            if (index == length && mayAppend && list.isArray) ValueWriter.Resize(list, ++length);
            if (index < length) return SerializedTree.Item(list, index);
            throw new CommandException("invalid_param",
                $"'{path}' has {length} items, so there is no [{index}]. Set '{path}.size' or the whole array first.");
        }
    }
}
