using System;
using System.Collections.Generic;
using System.Globalization;

namespace UnityEngine.UIElements
{
    public interface INotifyValueChanged<T>
    {
        T value { get; set; }

        void SetValueWithoutNotify(T newValue);
    }

    public static class INotifyValueChangedExtensions
    {
        public static bool RegisterValueChangedCallback<T>(this INotifyValueChanged<T> control, EventCallback<ChangeEvent<T>> callback)
        {
            ((VisualElement)control).RegisterCallback(callback);
            return true;
        }
    }

    public abstract class BaseField<TValueType> : VisualElement, INotifyValueChanged<TValueType>
    {
        public static readonly string ussClassName = "unity-base-field", inputUssClassName = "unity-base-field__input";

        internal readonly Label input = new();

        TValueType held;

        protected BaseField(string label)
        {
            (focusable, style.flexDirection, input.style.flexGrow, input.style.paddingRight) = (true, FlexDirection.Row, 1, 20);
            AddToClassList(ussClassName);
            input.AddToClassList(inputUssClassName);
            Add(labelElement);
            Add(input);
            this.label = label;
        }

        public Label labelElement { get; } = new();
        public string label { get => labelElement.text; set => labelElement.text = value; }

        public virtual TValueType value
        {
            get => held;
            set
            {
                var before = held;
                SetValueWithoutNotify(value);
                if (Equals(before, held)) return;
                var change = ChangeEvent<TValueType>.GetPooled(before, held);
                change.target = this;
                SendEvent(change);
            }
        }

        public virtual void SetValueWithoutNotify(TValueType newValue) => held = newValue;
    }

    public abstract class BaseBoolField : BaseField<bool>
    {
        protected BaseBoolField(string label) : base(label) => new Clickable(() => value = !value).Serve(this);

        public string text { get => input.text; set => input.text = value; }
    }

    public class Toggle : BaseBoolField
    {
        public Toggle() : this(null) { }
        public Toggle(string label) : base(label) { }
    }

    public abstract class BaseSlider<TValueType> : BaseField<TValueType> where TValueType : IComparable<TValueType>
    {
        protected BaseSlider(string label, TValueType start, TValueType end) : base(label)
        {
            (lowValue, highValue) = (start, end);
            input.RegisterCallback<PointerDownEvent>(press =>
            {
                input.CapturePointer(0);
                Follow(press.localPosition.x);
            });
            input.RegisterCallback<PointerMoveEvent>(move => Follow(move.localPosition.x));
            input.RegisterCallback<PointerUpEvent>(_ => input.ReleasePointer(0));
        }

        public TValueType lowValue { get; set; }
        public TValueType highValue { get; set; }

        public override void SetValueWithoutNotify(TValueType newValue) =>
            base.SetValueWithoutNotify(newValue.CompareTo(lowValue) < 0 ? lowValue : newValue.CompareTo(highValue) > 0 ? highValue : newValue);

        void Follow(float x)
        {
            var number = Mathf.Lerp(Convert.ToSingle(lowValue), Convert.ToSingle(highValue), x / input.layout.width);
            if (input.HasPointerCapture(0)) value = (TValueType)Convert.ChangeType(number, typeof(TValueType));
        }
    }

    public class Slider : BaseSlider<float>
    {
        public Slider() : this(null) { }
        public Slider(float start, float end) : this(null, start, end) { }
        public Slider(string label, float start = 0, float end = 10) : base(label, start, end) { }
    }

    public class SliderInt : BaseSlider<int>
    {
        public SliderInt() : this(null) { }
        public SliderInt(int start, int end) : this(null, start, end) { }
        public SliderInt(string label, int start = 0, int end = 10) : base(label, start, end) { }
    }

    /// <summary>It opens no menu.</summary>
    public class DropdownField : BaseField<string>
    {
        public DropdownField() : this(null) { }
        public DropdownField(string label) : base(label) { }
        public DropdownField(List<string> choices, int defaultIndex) : this(null, choices, defaultIndex) { }
        public DropdownField(string label, List<string> choices, int defaultIndex) : base(label) => (this.choices, index) = (choices, defaultIndex);

        public List<string> choices { get; set; } = new();
        public int index { get => choices.IndexOf(value); set => this.value = value >= 0 && value < choices.Count ? choices[value] : null; }

        public override void SetValueWithoutNotify(string newValue) => base.SetValueWithoutNotify(input.text = newValue);
    }

    /// <summary>Keys reach it only while it has the focus. The caret is always at the end.</summary>
    public abstract class TextInputBaseField<TValueType> : BaseField<TValueType>
    {
        bool isAllSelected;

        protected TextInputBaseField(string label) : base(label)
        {
            RegisterCallback<FocusInEvent>(_ => SelectAll());
            RegisterCallback<FocusOutEvent>(_ => Commit());
            input.RegisterCallback<PointerDownEvent>(_ => Focus());
            RegisterCallback<KeyDownEvent>(OnKey);
        }

        public string text => input.text;
        public int maxLength { get; set; } = -1;
        public bool isDelayed { get; set; }
        public bool isReadOnly { get; set; }
        public bool isPasswordField { get; set; }

        internal bool HasLines { get; set; }

        public void SelectAll() => isAllSelected = true;

        public override void SetValueWithoutNotify(TValueType newValue)
        {
            base.SetValueWithoutNotify(newValue);
            if (!TryRead(out var shown) || !Equals(shown, newValue)) input.text = Convert.ToString(newValue, CultureInfo.InvariantCulture);
        }

        void OnKey(KeyDownEvent key)
        {
            if (isReadOnly || focusController?.focusedElement != this) return;
            var kept = isAllSelected ? "" : text;
            if (key.keyCode == KeyCode.Return && !HasLines) Commit();
            if (key.keyCode == KeyCode.Backspace) input.text = kept[..Math.Max(0, kept.Length - 1)];
            else if ((key.character >= ' ' || key.character == '\n' && HasLines) && kept.Length != maxLength) input.text = kept + key.character;
            else return;
            isAllSelected = false;
            if (!isDelayed) Commit();
        }

        void Commit()
        {
            if (TryRead(out var typed)) value = typed;
        }

        bool TryRead(out TValueType typed)
        {
            var isNumber = double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var number);
            typed = text is TValueType words ? words : (TValueType)Convert.ChangeType(number, typeof(TValueType));
            return isNumber || text is TValueType;
        }
    }

    public class TextField : TextInputBaseField<string>
    {
        public TextField() : this(null) { }
        public TextField(string label) : base(label) => SetValueWithoutNotify("");

        public bool multiline { get => HasLines; set => HasLines = value; }
    }

    public class IntegerField : TextInputBaseField<int>
    {
        public IntegerField() : this(null) { }
        public IntegerField(string label) : base(label) => SetValueWithoutNotify(0);
    }
}
