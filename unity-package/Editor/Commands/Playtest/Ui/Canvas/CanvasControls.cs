#if DSH_UGUI
using System;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;
using UnityEngine.UI;
#if DSH_TEXT_MESH_PRO
using TMPro;
#endif

namespace DSH.UnityBridge
{
    /// <summary>The texts and values of uGUI's and TextMeshPro's components, which are alike but share no type.</summary>
    static class CanvasControls
    {
        public static string KindOf(Component part) => TextOf(part as Graphic) != null ? "Text" : part.GetType().Name.Replace("TMP_", "");

        public static string TextOf(Graphic graphic) => graphic switch
        {
            Text text => IsValueOfControl(text) ? null : UiItem.Plain(text.text, text.supportRichText),
#if DSH_TEXT_MESH_PRO
            TMP_Text text => IsValueOfControl(text) ? null : UiItem.Plain(text.text, text.richText),
#endif
            _ => null,
        };

        public static UiValue ValueOf(Component part) => part switch
        {
            Toggle toggle => new SwitchValue(() => toggle.isOn),
            Slider slider => new RangeValue(slider.minValue, slider.maxValue, () => slider.value, value => slider.value = value),
            ScrollRect scroll when scroll.content != null => Scrolled(scroll, scroll.vertical ? 1 : 0),
            Image { type: Image.Type.Filled } bar => new RangeValue(0, 1, () => bar.fillAmount, null),
            Dropdown list => new ChoiceValue(list.options.Select(option => option.text), () => list.value, index => list.value = index),
            InputField field => Entry(new TextEntry
            {
                Text = () => field.text,
                HasFocus = () => field != null && field.isFocused,
                IsReadOnly = field.readOnly,
                IsSecret = field.inputType == InputField.InputType.Password,
                Focus = field.ActivateInputField,
                Leave = field.DeactivateInputField,
            }, field.ProcessEvent, field.ForceLabelUpdate, field.MoveTextEnd, field.MoveTextStart,
                field.lineType == InputField.LineType.MultiLineNewline ? null : field.onSubmit),
#if DSH_TEXT_MESH_PRO
            TMP_Dropdown list => new ChoiceValue(list.options.Select(option => option.text), () => list.value, index => list.value = index),
            TMP_InputField field => Entry(new TextEntry
            {
                Text = () => field.text,
                HasFocus = () => field != null && field.isFocused,
                IsReadOnly = field.readOnly,
                IsSecret = field.inputType == TMP_InputField.InputType.Password,
                Focus = field.ActivateInputField,
                Leave = () => field.DeactivateInputField(),
            }, field.ProcessEvent, field.ForceLabelUpdate, field.MoveTextEnd, field.MoveTextStart,
                field.lineType == TMP_InputField.LineType.MultiLineNewline ? null : field.onSubmit),
#endif
            _ => null,
        };

        static bool IsValueOfControl(Graphic text) => text.GetComponentInParent<Selectable>(true) switch
        {
            InputField field => field.textComponent == text,
#if DSH_TEXT_MESH_PRO
            TMP_InputField field => field.textComponent == text,
#endif
            _ => false,
        };

        static RangeValue Scrolled(ScrollRect scroll, int axis) => new RangeValue(0, 1, () => scroll == null ? 0 : scroll.normalizedPosition[axis], value =>
        {
            if (axis == 0) scroll.horizontalNormalizedPosition = value;
            else scroll.verticalNormalizedPosition = value;
        });

        /// <param name="submit">Null where Enter starts a new line. ProcessEvent itself never submits.</param>
        static TextEntry Entry(TextEntry entry, Action<Event> process, Action redraw, Action<bool> toEnd, Action<bool> toStart, UnityEvent<string> submit)
        {
            entry.Key = (character, key) =>
            {
                process(new Event { type = EventType.KeyDown, character = character, keyCode = key });
                if (entry.HasFocus()) redraw();
            };
            entry.SelectAll = () =>
            {
                toEnd(false);
                toStart(true);
            };
            entry.Enter = () =>
            {
                if (submit == null) entry.Key('\n', KeyCode.None);
                else submit.Invoke(entry.Text());
                if (submit != null && entry.HasFocus()) entry.Leave();
            };
            return entry;
        }
    }
}
#endif
