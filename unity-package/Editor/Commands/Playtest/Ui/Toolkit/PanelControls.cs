#if DSH_UI_TOOLKIT
using UnityEngine;
using UnityEngine.UIElements;

namespace DSH.UnityBridge
{
    static class PanelControls
    {
        public static UiValue ValueOf(VisualElement element) => element switch
        {
            BaseBoolField toggle => new SwitchValue(() => toggle.value),
            Slider slider => new RangeValue(slider.lowValue, slider.highValue, () => slider.value, value => slider.value = value),
            SliderInt slider => new RangeValue(slider.lowValue, slider.highValue, () => slider.value, value => slider.value = Mathf.RoundToInt(value)),
            AbstractProgressBar bar => new RangeValue(bar.lowValue, bar.highValue, () => bar.value, null),
            DropdownField list => new ChoiceValue(list.choices, () => list.index, index => list.index = index),
            ScrollView view => Scrolled(view),
            TextInputBaseField<string> field => Entry(field),
            TextInputBaseField<int> field => Entry(field),
            TextInputBaseField<float> field => Entry(field),
            _ => null,
        };

        // As with a ScrollRect, 1 is the top.
        static RangeValue Scrolled(ScrollView view)
        {
            var spare = view.contentContainer.layout.height - view.contentViewport.layout.height;
            return new RangeValue(0, 1, () => spare > 0 ? 1 - view.scrollOffset.y / spare : 1,
                value => view.scrollOffset = new Vector2(view.scrollOffset.x, spare > 0 ? (1 - value) * spare : 0));
        }

        static TextEntry Entry<T>(TextInputBaseField<T> field)
        {
            void Key(char character, KeyCode key)
            {
                using var pressed = KeyDownEvent.GetPooled(character, key, EventModifiers.None);
                field.panel?.visualTree.SendEvent(pressed);
            }
            return new TextEntry
            {
                Text = () => field.text ?? "",
                HasFocus = () => field.focusController?.focusedElement is VisualElement focused && (focused == field || field.Contains(focused)),
                IsReadOnly = field.isReadOnly,
                IsSecret = field.isPasswordField,
                Focus = field.Focus,
                SelectAll = field.SelectAll,
                Leave = field.Blur,
                Key = Key,
                // A keyboard sends the key, and then its character.
                Enter = () =>
                {
                    Key('\0', KeyCode.Return);
                    Key('\n', KeyCode.None);
                },
            };
        }
    }
}
#endif
