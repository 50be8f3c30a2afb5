#if DSH_UGUI && DSH_TEXT_MESH_PRO
using System;
using System.Reflection;
using TMPro;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Without its essential resources, a TextMeshPro text has no font, shows nothing and opens a window.</summary>
    static class MeshProResources
    {
        public const string Lacking = "TextMeshPro's essential resources are missing or outdated. " +
            "Window > TextMeshPro > Import TMP Essential Resources adds them.";

        static readonly FieldInfo WantedVersion =
            typeof(TMP_Settings).GetField("s_CurrentAssetVersion", BindingFlags.Static | BindingFlags.NonPublic);

        /// <summary>Not by TMP_Settings.instance, which opens the import window for absent or old resources.</summary>
        public static bool IsReady()
        {
            var settings = Resources.Load<TMP_Settings>("TMP Settings");
            if (settings == null) return false;
            using (var saved = new SerializedObject(settings))
                return saved.FindProperty("m_defaultFontAsset").objectReferenceValue != null &&
                    saved.FindProperty("assetVersion")?.stringValue == WantedVersion?.GetValue(null) as string;
        }

        public static void RequireFor(Type component)
        {
            if (typeof(TMP_Text).IsAssignableFrom(component) && !IsReady())
                throw new CommandException("invalid_state", $"A {component.Name} would show no text, because {Lacking} " +
                    "Until then, create_object with ui: \"Text\" makes a legacy Text.");
        }
    }
}
#endif
