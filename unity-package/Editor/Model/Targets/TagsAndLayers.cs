using System.Globalization;
using System.Linq;
using UnityEditorInternal;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Checks tags and layers first, because Unity throws on an unknown tag and gives -1 for a layer.
    /// </summary>
    static class TagsAndLayers
    {
        public static string Tag(string name) => InternalEditorUtility.tags.Contains(name)
            ? name
            : throw Undefined("tag", name, InternalEditorUtility.tags);

        public static int Layer(string nameOrIndex)
        {
            var layer = LayerMask.NameToLayer(nameOrIndex);
            if (layer >= 0 || int.TryParse(nameOrIndex, out layer) && layer >= 0 && layer < 32) return layer;
            throw Undefined("layer", nameOrIndex, InternalEditorUtility.layers);
        }

        /// <summary>A layer's name, or its index if it has none.</summary>
        public static string NameOf(int layer) =>
            LayerMask.LayerToName(layer) is { Length: > 0 } name ? name : layer.ToString(CultureInfo.InvariantCulture);

        static CommandException Undefined(string kind, string name, string[] defined) => new CommandException(
            "invalid_param", $"The project has no {kind} '{name}'. Its {kind}s are {string.Join(", ", defined)}. " +
            $"To add one, set_property the first free index of '{kind}s' in ProjectSettings/TagManager.asset.");
    }
}
