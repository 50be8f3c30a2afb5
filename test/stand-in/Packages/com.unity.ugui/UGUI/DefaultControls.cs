using System;

namespace UnityEngine.UI
{
    /// <summary>As in Unity, parenting each part leaves an Undo step, though creating it does not.</summary>
    public static class DefaultControls
    {
        public struct Resources
        {
            public Sprite standard, background, inputField, knob, checkmark, dropdown, mask;
        }

        static readonly Color Ink = new Color32(50, 50, 50, 255);

        public static GameObject CreateImage(Resources resources) => Root("Image", 100, 100, typeof(Image));

        public static GameObject CreateText(Resources resources) =>
            Write(Root("Text (Legacy)", 160, 30, typeof(Text)), "New Text").gameObject;

        public static GameObject CreatePanel(Resources resources)
        {
            var panel = Span(Root("Panel", 0, 0, typeof(Image)), 0, 0, 0, 0);
            Paint(panel, resources.background).color = new Color(1, 1, 1, 0.392f);
            return panel;
        }

        public static GameObject CreateButton(Resources resources)
        {
            var button = Root("Button (Legacy)", 160, 30, typeof(Image), typeof(Button));
            Paint(button, resources.standard);
            var label = Span(Part("Text (Legacy)", button, typeof(Text)), 0, 0, 0, 0);
            Write(label, "Button").alignment = TextAnchor.MiddleCenter;
            return button;
        }

        public static GameObject CreateToggle(Resources resources)
        {
            var root = Root("Toggle", 160, 20, typeof(Toggle));
            var box = Paint(Part("Background", root, typeof(Image)), resources.standard);
            var tick = Paint(Part("Checkmark", box.gameObject, typeof(Image)), resources.checkmark, Image.Type.Simple);
            box.rectTransform.anchorMin = box.rectTransform.anchorMax = Vector2.up;
            box.rectTransform.anchoredPosition = new Vector2(10, -10);
            box.rectTransform.sizeDelta = tick.rectTransform.sizeDelta = new Vector2(20, 20);
            Write(Span(Part("Label", root, typeof(Text)), 23, 1, 5, 2), "Toggle");
            var toggle = root.GetComponent<Toggle>();
            (toggle.isOn, toggle.graphic, toggle.targetGraphic) = (true, tick, box);
            return root;
        }

        public static GameObject CreateSlider(Resources resources)
        {
            var root = Root("Slider", 160, 20, typeof(Slider));
            Paint(Span(Part("Background", root, typeof(Image)), 0, 0, 0, 0, margin: 0.25f), resources.background);
            var track = Span(Part("Fill Area", root, typeof(RectTransform)), 5, 0, 15, 0, margin: 0.25f);
            var fill = Paint(Part("Fill", track, typeof(Image)), resources.standard);
            var rail = Span(Part("Handle Slide Area", root, typeof(RectTransform)), 10, 0, 10, 0);
            var knob = Paint(Part("Handle", rail, typeof(Image)), resources.knob, Image.Type.Simple);
            (fill.rectTransform.sizeDelta, knob.rectTransform.sizeDelta) = (new Vector2(10, 0), new Vector2(20, 0));
            var slider = root.GetComponent<Slider>();
            (slider.fillRect, slider.handleRect, slider.targetGraphic) = (fill.rectTransform, knob.rectTransform, knob);
            return root;
        }

        public static GameObject CreateInputField(Resources resources)
        {
            var root = Root("InputField (Legacy)", 160, 30, typeof(Image), typeof(InputField));
            Paint(root, resources.inputField);
            var hint = Write(Span(Part("Placeholder", root, typeof(Text)), 10, 6, 10, 7), "Enter text...");
            var typed = Write(Span(Part("Text (Legacy)", root, typeof(Text)), 10, 6, 10, 7), "");
            (hint.fontStyle, hint.color) = (FontStyle.Italic, Ink * new Color(1, 1, 1, 0.5f));
            typed.supportRichText = false;
            var field = root.GetComponent<InputField>();
            (field.textComponent, field.placeholder) = (typed, hint);
            return root;
        }

        public static GameObject CreateDropdown(Resources resources)
        {
            var root = Root("Dropdown (Legacy)", 160, 30, typeof(Image), typeof(Dropdown));
            var dropdown = root.GetComponent<Dropdown>();
            dropdown.captionText = Write(Span(Part("Label", root, typeof(Text)), 10, 6, 25, 7), "");
            dropdown.itemText = Write(Span(Part("Item Label", dropdown.AddUsualTemplate(), typeof(Text)), 20, 1, 10, 2), "Option A");
            return root;
        }

        /// <summary>It has no scroll bars.</summary>
        public static GameObject CreateScrollView(Resources resources)
        {
            var root = Root("Scroll View", 200, 200, typeof(Image), typeof(ScrollRect));
            var view = Span(Part("Viewport", root, typeof(Image)), 0, 0, 0, 0);
            view.AddComponent<Mask>().showMaskGraphic = false;
            var content = Part("Content", view, typeof(RectTransform)).GetComponent<RectTransform>();
            (content.anchorMin, content.anchorMax, content.pivot) = (Vector2.up, Vector2.one, Vector2.up);
            (content.sizeDelta, content.anchoredPosition) = (new Vector2(0, 300), Vector2.zero);
            var scroll = root.GetComponent<ScrollRect>();
            (scroll.viewport, scroll.content) = (view.GetComponent<RectTransform>(), content);
            return root;
        }

        static GameObject Root(string name, float width, float height, params Type[] components)
        {
            var root = new GameObject(name, components);
            root.GetComponent<RectTransform>().sizeDelta = new Vector2(width, height);
            return root;
        }

        static GameObject Part(string name, GameObject parent, Type component)
        {
            var part = new GameObject(name, component);
#if UNITY_EDITOR
            UnityEditor.Undo.SetTransformParent(part.transform, parent.transform, "");
#else
            part.transform.SetParent(parent.transform, false);
#endif
            part.transform.localPosition = Vector3.zero;
            return part;
        }

        static GameObject Span(GameObject part, float left, float bottom, float right, float top, float margin = 0)
        {
            var area = part.GetComponent<RectTransform>();
            (area.anchorMin, area.anchorMax) = (new Vector2(0, margin), new Vector2(1, 1 - margin));
            (area.offsetMin, area.offsetMax) = (new Vector2(left, bottom), new Vector2(-right, -top));
            return part;
        }

        static Image Paint(GameObject part, Sprite sprite, Image.Type type = Image.Type.Sliced)
        {
            var image = part.GetComponent<Image>();
            (image.sprite, image.type) = (sprite, type);
            return image;
        }

        static Text Write(GameObject part, string words)
        {
            var label = part.GetComponent<Text>();
            (label.text, label.color) = (words, Ink);
            label.font = UnityEngine.Resources.GetBuiltinResource<Font>("LegacyRuntime.ttf");
            return label;
        }
    }
}
