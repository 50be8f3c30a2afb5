#if DSH_UGUI && DSH_TEXT_MESH_PRO
using System;
using TMPro;
using UnityEngine;
using UnityEngine.UI;
using static DSH.UnityBridge.UiParts;

namespace DSH.UnityBridge
{
    /// <summary>A text takes its font and its default size from the project's settings as it wakes.</summary>
    sealed class MeshProText : UiText
    {
        public override Type LabelType => typeof(TextMeshProUGUI);
        public override Type FieldType => typeof(TMP_InputField);

        public override Graphic Standalone(RectTransform root, string words)
        {
            var label = root.GetComponent<TMP_Text>();
            label.text = words;
            root.sizeDelta = TMP_Settings.defaultTextMeshProUITextContainerSize;
            return label;
        }

        public override Graphic Caption(RectTransform button, string words)
        {
            var label = Filling("Text (TMP)", button, words, 24);
            label.alignment = TextAlignmentOptions.Center;
            return label;
        }

        public override Graphic Field(RectTransform root, string placeholder)
        {
            var view = Part("Text Area", root, typeof(RectMask2D));
            view.Fill(10, 6, 10, 7);
            view.GetComponent<RectMask2D>().padding = new Vector4(-8, -5, -8, -5);
            var (hint, typed) = (Filling("Placeholder", view, placeholder, 14), Filling("Text", view, "", 14));
            (hint.fontStyle, hint.color) = (FontStyles.Italic, FaintInk);
            hint.gameObject.AddComponent<LayoutElement>().ignoreLayout = true;
            foreach (var label in new[] { hint, typed })
            {
                label.extraPadding = true;
#if UNITY_6000_0_OR_NEWER
                label.textWrappingMode = TextWrappingModes.NoWrap;
#else
                label.enableWordWrapping = false;
#endif
            }
            // In Play mode it makes its caret as it is enabled, and only if it has its text by then.
            var field = root.GetComponent<TMP_InputField>();
            field.enabled = false;
            (field.textViewport, field.textComponent, field.placeholder) = (view, typed, hint);
            field.fontAsset = typed.font;
            field.enabled = true;
            return hint;
        }

        TMP_Text Filling(string name, RectTransform parent, string words, float size)
        {
            var label = Part(name, parent, LabelType).GetComponent<TMP_Text>();
            label.rectTransform.Fill();
            (label.text, label.color, label.fontSize) = (words, Ink, size);
            return label;
        }
    }
}
#endif
