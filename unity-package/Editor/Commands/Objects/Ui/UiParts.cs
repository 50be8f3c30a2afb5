#if DSH_UGUI
using System;
using UnityEditor;
using UnityEngine;
using UnityEngine.UI;

namespace DSH.UnityBridge
{
    /// <summary>The pieces that uGUI elements are made of.</summary>
    static class UiParts
    {
        public static readonly Color Ink = new Color32(50, 50, 50, 255);
        public static readonly Color FaintInk = new Color(Ink.r, Ink.g, Ink.b, 0.5f);

        public static RectTransform Part(string name, Transform parent, params Type[] components)
        {
            var part = new GameObject(name, typeof(RectTransform));
            part.transform.SetParent(parent, false);
            foreach (var type in components) part.AddComponent(type);
            return (RectTransform)part.transform;
        }

        /// <param name="sprite">One of Unity's built-in UI sprites.</param>
        public static Image Paint(RectTransform part, string sprite, Image.Type type = Image.Type.Sliced)
        {
            var image = part.GetComponent<Image>();
            image.sprite = AssetDatabase.GetBuiltinExtraResource<Sprite>($"UI/Skin/{sprite}.psd");
            image.type = type;
            return image;
        }
    }
}
#endif
