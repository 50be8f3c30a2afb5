#if DSH_UGUI
using System;
using UnityEngine;
using UnityEngine.UI;
using static DSH.UnityBridge.UiParts;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The elements of Unity's GameObject > UI menu. DefaultControls is not used: it leaves Undo steps in the active
    /// scene, which differ by version, even for an element that is meant for another scene or a prefab.
    /// </summary>
    sealed class UiControl : UiElement
    {
        readonly UiKind kind;
        readonly string text;
        readonly UiText labels;
        Graphic label;

        public UiControl(UiKind kind, string text)
        {
            (this.kind, this.text) = (kind, text);
            // Unity's Toggle has a legacy label in every version.
            labels = kind == UiKind.Button || kind == UiKind.Text || kind == UiKind.InputField
                ? UiText.Best()
                : new LegacyText();
        }

        /// <summary>Those of its top object.</summary>
        Type[] Components => kind switch
        {
            UiKind.Button => new[] { typeof(Image), typeof(Button) },
            UiKind.Text => new[] { labels.LabelType },
            UiKind.Toggle => new[] { typeof(Toggle) },
            UiKind.Slider => new[] { typeof(Slider) },
            UiKind.InputField => new[] { typeof(Image), labels.FieldType },
            _ => new[] { typeof(Image) },
        };

        public override Transform Prepare(Transform parent, Action<GameObject> created) =>
            UiSurroundings.Prepare(parent, created);

        public override void Describe(GameObject made, JsonObject reply)
        {
            var deaf = Array.Exists(Components, typeof(Selectable).IsAssignableFrom) ? UiSurroundings.WhyDeaf(made.transform) : null;
            var note = $"{labels.Note} {deaf}".Trim();
            reply.With("label", References.To(label)).With("note", note == "" ? null : note);
        }

        public override GameObject Build()
        {
            var root = Part(kind.ToString(), null, Components);
            if (kind == UiKind.Button) BuildButton(root);
            else if (kind == UiKind.Text) label = labels.Standalone(root, text ?? "New Text");
            else if (kind == UiKind.Toggle) BuildToggle(root);
            else if (kind == UiKind.Slider) BuildSlider(root);
            else if (kind == UiKind.InputField) BuildField(root);
            else if (kind == UiKind.Panel) Paint(root, "Background").color = new Color(1, 1, 1, 0.392f);
            return root.gameObject;
        }

        void BuildButton(RectTransform root)
        {
            root.sizeDelta = new Vector2(160, 30);
            root.GetComponent<Button>().targetGraphic = Paint(root, "UISprite");
            label = labels.Caption(root, text ?? "Button");
        }

        void BuildField(RectTransform root)
        {
            root.sizeDelta = new Vector2(160, 30);
            root.GetComponent<Selectable>().targetGraphic = Paint(root, "InputFieldBackground");
            label = labels.Field(root, text ?? "Enter text...");
        }

        void BuildToggle(RectTransform root)
        {
            root.sizeDelta = new Vector2(160, 20);
            var box = Part("Background", root, typeof(Image));
            var tick = Part("Checkmark", box, typeof(Image));
            box.anchorMin = box.anchorMax = Vector2.up;
            box.anchoredPosition = new Vector2(10, -10);
            box.sizeDelta = tick.sizeDelta = new Vector2(20, 20);
            label = LegacyText.Write(Part("Label", root, typeof(Text)), text ?? "Toggle");
            label.rectTransform.Fill(23, 1, 5, 2);
            var toggle = root.GetComponent<Toggle>();
            toggle.isOn = true;
            toggle.graphic = Paint(tick, "Checkmark", Image.Type.Simple);
            toggle.targetGraphic = Paint(box, "UISprite");
        }

        static void BuildSlider(RectTransform root)
        {
            root.sizeDelta = new Vector2(160, 20);
            var (groove, track) = (Part("Background", root, typeof(Image)), Part("Fill Area", root));
            var rail = Part("Handle Slide Area", root);
            var (fill, knob) = (Part("Fill", track, typeof(Image)), Part("Handle", rail, typeof(Image)));
            groove.Fill();
            track.Fill(left: 5, right: 15);
            rail.Fill(left: 10, right: 10);
            foreach (var band in new[] { groove, track })
                (band.anchorMin, band.anchorMax) = (new Vector2(0, 0.25f), new Vector2(1, 0.75f));
            (fill.sizeDelta, knob.sizeDelta) = (new Vector2(10, 0), new Vector2(20, 0));
            Paint(groove, "Background");
            Paint(fill, "UISprite");
            var slider = root.GetComponent<Slider>();
            (slider.fillRect, slider.handleRect) = (fill, knob);
            slider.targetGraphic = Paint(knob, "Knob", Image.Type.Simple);
        }
    }
}
#endif
