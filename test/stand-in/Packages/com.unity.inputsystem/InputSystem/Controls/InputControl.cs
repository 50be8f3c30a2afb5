using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    /// <summary>A device's state is an array of floats here, and a control is a way to read one.</summary>
    public abstract class InputControl
    {
        readonly List<InputControl> parts = new();

        internal string[] Aliases = { }, Usages = { };

        internal InputControl(InputControl parent, string name)
        {
            (this.parent, this.name, device) = (parent, name, parent?.device ?? (InputDevice)this);
            parent?.parts.Add(this);
        }

        public string name { get; internal set; }
        public InputControl parent { get; }
        public InputDevice device { get; }
        public bool synthetic { get; internal set; }
        public string displayName => char.ToUpperInvariant(name[0]) + name.Substring(1);
        public string path => $"{parent?.path}/{name}";
        public ReadOnlyArray<InputControl> children => parts.ToArray();
        public abstract Type valueType { get; }

        public InputControl this[string path] => TryGetChildControl(path) ??
            throw new KeyNotFoundException($"Cannot find control '{path}' as child of '{this}'");

        internal IEnumerable<InputControl> Descendants => parts.SelectMany(part => part.Descendants.Prepend(part));

        public InputControl TryGetChildControl(string path) => InputControlPath.Below(this, path.Split('/'), 0).FirstOrDefault();
        public TControl GetChildControl<TControl>(string path) where TControl : InputControl => (TControl)this[path];
        public float EvaluateMagnitude() => Vector(device.State).magnitude;
        public override string ToString() => $"{GetType().Name.Replace("Control", "")}:{path}";

        /// <summary>The processed value, whatever its type.</summary>
        internal abstract Vector2 Vector(float[] state);

        internal virtual bool Differs(float[] a, float[] b) => parts.Exists(part => part.Differs(a, b));
    }

    public abstract class InputControl<TValue> : InputControl where TValue : struct
    {
        internal InputControl(InputControl parent, string name) : base(parent, name) { }

        public override Type valueType => typeof(TValue);
        public TValue value => ReadValue();

        public TValue ReadValue() => Read(device.State);
        public TValue ReadUnprocessedValue() => Raw(device.State);
        public TValue ReadValueFromPreviousFrame() => Read(device.PreviousState);

        internal abstract TValue Raw(float[] state);
        internal virtual TValue Read(float[] state) => Raw(state);
        internal abstract void Write(float[] state, TValue value);
    }

    public static class InputControlExtensions
    {
        public static bool IsPressed(this InputControl control, float buttonPressPoint = 0) =>
            control.EvaluateMagnitude() >= (buttonPressPoint > 0 ? buttonPressPoint : InputSystem.settings.defaultButtonPressPoint);

        public static bool IsActuated(this InputControl control, float threshold = 0) => control.EvaluateMagnitude() > threshold;

        public static TValue ReadValueFromEvent<TValue>(this InputControl<TValue> control, InputEventPtr inputEvent) where TValue : struct =>
            control.Read(inputEvent.Event.Over(control.device.State));

        /// <summary>A delta event takes only the controls that it holds.</summary>
        public static void WriteValueIntoEvent<TValue>(this InputControl<TValue> control, TValue value, InputEventPtr eventPtr) where TValue : struct
        {
            var values = eventPtr.Event.Values ?? throw new ArgumentException("Event must be a state or delta state event", nameof(eventPtr));
            var written = (float[])values.Clone();
            control.Write(written, value);
            for (var slot = 0; slot < values.Length; slot++)
                if (!float.IsNaN(values[slot])) values[slot] = written[slot];
        }
    }

    public static class InputControlPath
    {
        public static InputControl TryFindControl(InputControl control, string path, int indexInPath = 0) => All(control.device, path).FirstOrDefault();

        internal static IEnumerable<InputControl> All(InputDevice device, string path)
        {
            var parts = (path ?? "").TrimStart('/').Split('/');
            var layout = parts[0].StartsWith("<") ? parts[0].Substring(1, parts[0].IndexOf('>') - 1) : null;
            var fits = layout != null ? device.Is(layout) : parts[0] == "*" || Names.Same(parts[0], device.name);
            return fits ? Below(device, parts, 1) : Enumerable.Empty<InputControl>();
        }

        internal static IEnumerable<InputControl> Below(InputControl control, string[] parts, int index) => index == parts.Length
            ? new[] { control }
            : (parts[index].StartsWith("{") ? control.Descendants : control.children)
                .Where(child => Fits(child, parts[index])).SelectMany(child => Below(child, parts, index + 1));

        static bool Fits(InputControl control, string part) => part switch
        {
            "<Button>" or "<button>" => control is Controls.ButtonControl && !control.synthetic,
            _ when part.StartsWith("{") => control.Usages.Any(usage => Names.Same($"{{{usage}}}", part)),
            _ when part.StartsWith("#(") => Names.Same($"#({control.name})", part),
            _ when part.EndsWith("*") => control.name.StartsWith(part.TrimEnd('*'), StringComparison.OrdinalIgnoreCase),
            _ => control.Aliases.Prepend(control.name).Any(name => Names.Same(name, part)),
        };
    }
}
