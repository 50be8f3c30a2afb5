using System;
using UnityEngine;
using UnityEngine.UI;

namespace TMPro
{
    /// <summary>As in Unity 6, each part is made in the active scene, and leaves Undo steps there.</summary>
    public static class TMP_DefaultControls
    {
        public struct Resources
        {
            public Sprite standard, background, inputField, knob, checkmark, dropdown, mask;
        }

        static readonly Color Ink = new Color32(50, 50, 50, 255);

        public static GameObject CreateText(Resources resources) => New("Text (TMP)", typeof(TextMeshProUGUI));

        public static GameObject CreateButton(Resources resources)
        {
            var root = Box("Button", resources.standard, typeof(Button));
            Label("Text (TMP)", root, "Button").alignment = TextAlignmentOptions.Center;
            return root;
        }

        public static GameObject CreateInputField(Resources resources)
        {
            var root = Box("InputField (TMP)", resources.inputField, typeof(TMP_InputField));
            var view = Filling("Text Area", root, typeof(RectMask2D));
            (view.offsetMin, view.offsetMax) = (new Vector2(10, 6), new Vector2(-10, -7));
            view.GetComponent<RectMask2D>().padding = new Vector4(-8, -5, -8, -5);
            var hint = Label("Placeholder", view.gameObject, "Enter text...");
            var typed = Label("Text", view.gameObject, "");
            (hint.fontStyle, hint.alpha) = (FontStyles.Italic, 0.5f);
            hint.gameObject.AddComponent<LayoutElement>().ignoreLayout = true;
            foreach (var label in new[] { hint, typed }) (label.enableWordWrapping, label.extraPadding) = (false, true);
            var field = root.GetComponent<TMP_InputField>();
            (field.textViewport, field.textComponent, field.placeholder) = (view, typed, hint);
            field.fontAsset = typed.font;
            return root;
        }

        public static GameObject CreateDropdown(Resources resources)
        {
            var root = Box("Dropdown", resources.standard, typeof(TMP_Dropdown));
            var dropdown = root.GetComponent<TMP_Dropdown>();
            dropdown.captionText = Label("Label", root, "");
            dropdown.itemText = Label("Item Label", dropdown.AddUsualTemplate(), "Option A");
            return root;
        }

        static GameObject Box(string name, Sprite sprite, Type control)
        {
            var image = New(name, typeof(Image), control).GetComponent<Image>();
            (image.sprite, image.type, image.rectTransform.sizeDelta) = (sprite, Image.Type.Sliced, new(160, 30));
            return image.gameObject;
        }

        static TMP_Text Label(string name, GameObject parent, string words)
        {
            var label = Filling(name, parent, typeof(TextMeshProUGUI)).GetComponent<TMP_Text>();
            (label.text, label.color, label.fontSize) = (words, Ink, 14);
            return label;
        }

        static RectTransform Filling(string name, GameObject parent, Type component)
        {
            var area = New(name, component).GetComponent<RectTransform>();
#if UNITY_EDITOR
            UnityEditor.Undo.SetTransformParent(area, parent.transform, "");
#else
            area.SetParent(parent.transform, false);
#endif
            (area.anchorMin, area.anchorMax, area.sizeDelta) = (Vector2.zero, Vector2.one, Vector2.zero);
            area.anchoredPosition = Vector2.zero;
            return area;
        }

        static GameObject New(string name, params Type[] components) =>
#if UNITY_EDITOR
            UnityEditor.ObjectFactory.CreateGameObject(name, components);
#else
            new GameObject(name, components);
#endif
    }
}
