#if DSH_UGUI
using System;
using UnityEngine;
using UnityEngine.UI;
using static DSH.UnityBridge.UiParts;

namespace DSH.UnityBridge
{
    sealed class LegacyText : UiText
    {
        const string LabelName = "Text (Legacy)";

        public override Type LabelType => typeof(Text);
        public override Type FieldType => typeof(InputField);

        public static Text Write(RectTransform part, string words)
        {
            var label = part.GetComponent<Text>();
            (label.text, label.color) = (words, Ink);
            // Unity gives a new Text its font only outside Play mode.
            label.font = Resources.GetBuiltinResource<Font>("LegacyRuntime.ttf");
            return label;
        }

        public override Graphic Standalone(RectTransform root, string words)
        {
            root.sizeDelta = new Vector2(160, 30);
            return Write(root, words);
        }

        public override Graphic Caption(RectTransform button, string words)
        {
            var label = Write(Part(LabelName, button, LabelType), words);
            label.rectTransform.Fill();
            label.alignment = TextAnchor.MiddleCenter;
            return label;
        }

        public override Graphic Field(RectTransform root, string placeholder)
        {
            var hint = Write(Part("Placeholder", root, LabelType), placeholder);
            var typed = Write(Part(LabelName, root, LabelType), "");
            foreach (var label in new[] { hint, typed }) label.rectTransform.Fill(10, 6, 10, 7);
            (hint.fontStyle, hint.color, typed.supportRichText) = (FontStyle.Italic, FaintInk, false);
            var field = root.GetComponent<InputField>();
            (field.textComponent, field.placeholder) = (typed, hint);
            return hint;
        }
    }
}
#endif
