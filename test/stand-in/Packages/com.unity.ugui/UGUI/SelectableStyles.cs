using System;

namespace UnityEngine.UI
{
    [Serializable]
    public struct Navigation
    {
        [Flags]
        public enum Mode { None = 0, Horizontal = 1, Vertical = 2, Automatic = 3, Explicit = 4 }

        [SerializeField] Mode m_Mode;
        [SerializeField] bool m_WrapAround;
        [SerializeField] Selectable m_SelectOnUp;
        [SerializeField] Selectable m_SelectOnDown;
        [SerializeField] Selectable m_SelectOnLeft;
        [SerializeField] Selectable m_SelectOnRight;

        public Mode mode { get => m_Mode; set => m_Mode = value; }
        public bool wrapAround { get => m_WrapAround; set => m_WrapAround = value; }
        public Selectable selectOnUp { get => m_SelectOnUp; set => m_SelectOnUp = value; }
        public Selectable selectOnDown { get => m_SelectOnDown; set => m_SelectOnDown = value; }
        public Selectable selectOnLeft { get => m_SelectOnLeft; set => m_SelectOnLeft = value; }
        public Selectable selectOnRight { get => m_SelectOnRight; set => m_SelectOnRight = value; }
    }

    [Serializable]
    public struct ColorBlock
    {
        public static ColorBlock defaultColorBlock = new()
        {
            m_NormalColor = Color.white,
            m_HighlightedColor = new Color32(245, 245, 245, 255),
            m_PressedColor = new Color32(200, 200, 200, 255),
            m_SelectedColor = new Color32(245, 245, 245, 255),
            m_DisabledColor = new Color32(200, 200, 200, 128),
            m_ColorMultiplier = 1,
            m_FadeDuration = 0.1f,
        };

        [SerializeField] Color m_NormalColor;
        [SerializeField] Color m_HighlightedColor;
        [SerializeField] Color m_PressedColor;
        [SerializeField] Color m_SelectedColor;
        [SerializeField] Color m_DisabledColor;
        [SerializeField, Range(1, 5)] float m_ColorMultiplier;
        [SerializeField] float m_FadeDuration;

        public Color normalColor { get => m_NormalColor; set => m_NormalColor = value; }
        public Color highlightedColor { get => m_HighlightedColor; set => m_HighlightedColor = value; }
        public Color pressedColor { get => m_PressedColor; set => m_PressedColor = value; }
        public Color selectedColor { get => m_SelectedColor; set => m_SelectedColor = value; }
        public Color disabledColor { get => m_DisabledColor; set => m_DisabledColor = value; }
        public float colorMultiplier { get => m_ColorMultiplier; set => m_ColorMultiplier = value; }
        public float fadeDuration { get => m_FadeDuration; set => m_FadeDuration = value; }
    }

    [Serializable]
    public struct SpriteState
    {
        [SerializeField] Sprite m_HighlightedSprite;
        [SerializeField] Sprite m_PressedSprite;
        [SerializeField] Sprite m_SelectedSprite;
        [SerializeField] Sprite m_DisabledSprite;

        public Sprite highlightedSprite { get => m_HighlightedSprite; set => m_HighlightedSprite = value; }
        public Sprite pressedSprite { get => m_PressedSprite; set => m_PressedSprite = value; }
        public Sprite selectedSprite { get => m_SelectedSprite; set => m_SelectedSprite = value; }
        public Sprite disabledSprite { get => m_DisabledSprite; set => m_DisabledSprite = value; }
    }

    [Serializable]
    public class AnimationTriggers
    {
        [SerializeField] string m_NormalTrigger = "Normal";
        [SerializeField] string m_HighlightedTrigger = "Highlighted";
        [SerializeField] string m_PressedTrigger = "Pressed";
        [SerializeField] string m_SelectedTrigger = "Selected";
        [SerializeField] string m_DisabledTrigger = "Disabled";

        public string normalTrigger { get => m_NormalTrigger; set => m_NormalTrigger = value; }
        public string highlightedTrigger { get => m_HighlightedTrigger; set => m_HighlightedTrigger = value; }
        public string pressedTrigger { get => m_PressedTrigger; set => m_PressedTrigger = value; }
        public string selectedTrigger { get => m_SelectedTrigger; set => m_SelectedTrigger = value; }
        public string disabledTrigger { get => m_DisabledTrigger; set => m_DisabledTrigger = value; }
    }
}
