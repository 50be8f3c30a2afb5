using System;
using System.Linq;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    /// <summary>What gives an action a value: one control, or a composite with its parts.</summary>
    sealed class Source
    {
        public Spec Composite;
        public (string name, InputControl control)[] Parts;
        public Spec[] Interactions, Steps;

        public Type ValueType => Composite?.Name switch
        {
            null => Parts[0].control.valueType,
            "2dvector" or "dpad" => typeof(Vector2),
            "3dvector" => typeof(Vector3),
            "onemodifier" or "twomodifiers" => Parts.FirstOrDefault(part => part.name == "binding").control?.valueType ?? typeof(float),
            _ => typeof(float),
        };

        public InputControl Control => Parts.Where(part => !part.name.StartsWith("modifier")).OrderByDescending(part => part.control.EvaluateMagnitude())
            .FirstOrDefault().control ?? Parts[0].control;

        public float Magnitude => Raw.magnitude;
        public Vector3 Value => Steps.Aggregate(Raw, Processors.Apply);

        Vector3 Raw => Composite?.Name switch
        {
            null => (Vector3)Parts[0].control.Vector(Parts[0].control.device.State),
            "2dvector" or "dpad" => Plane(Composite.Number("mode", 0), Composite.Number("normalize", 1) != 0),
            "3dvector" => new Vector3(Axis("left", "right"), Axis("down", "up"), Axis("backward", "forward")),
            "1daxis" or "axis" => new Vector3(Axis("negative", "positive"), 0, 0),
            "onemodifier" or "twomodifiers" => AreModifiersDown ? Part("binding") : default,
            "buttonwithonemodifier" or "buttonwithtwomodifiers" => AreModifiersDown ? Part("button") : default,
            _ => throw new InvalidOperationException($"No binding composite with name '{Composite.Name}' has been registered"),
        };

        bool AreModifiersDown => Parts.Where(part => part.name.StartsWith("modifier")).All(part => Part(part.name).x >= 0.5f);

        public bool Changed(InputDevice device, float[] before)
        {
            foreach (var (_, control) in Parts)
                if (control.device == device && control.Differs(before, device.State)) return true;
            return false;
        }

        Vector3 Part(string name) => Parts.Where(part => part.name == name).Select(part => part.control.Vector(part.control.device.State))
            .OrderByDescending(value => value.magnitude).FirstOrDefault();

        float Axis(string negative, string positive) => Part(positive).x - Part(negative).x;

        Vector3 Plane(float mode, bool normalizes)
        {
            const int digital = 1, analog = 2;
            if (mode == analog) return new Vector2(Axis("left", "right"), Axis("down", "up"));
            float Bit(string name) => Part(name).x >= 0.5f ? 1 : 0;
            var value = new Vector2(Bit("right") - Bit("left"), Bit("up") - Bit("down"));
            return mode == digital || !normalizes ? value : value.normalized;
        }
    }

    static class Processors
    {
        public static Vector2 Deadzone(Vector2 value) => Deadzone(value, InputSystem.settings.defaultDeadzoneMin, InputSystem.settings.defaultDeadzoneMax);

        public static Vector3 Apply(Vector3 value, Spec step) => step.Name switch
        {
            "invert" => -value,
            "invertvector2" => Vector3.Scale(value, new(1 - 2 * step.Number("invertX", 1), 1 - 2 * step.Number("invertY", 1), 1)),
            "scale" => value * step.Number("factor", 1),
            "scalevector2" => Vector3.Scale(value, new(step.Number("x", 1), step.Number("y", 1), 1)),
            "normalizevector2" => value.normalized,
            "clamp" => new Vector3(Mathf.Clamp(value.x, step.Number("min", 0), step.Number("max", 0)), 0, 0),
            "stickdeadzone" or "axisdeadzone" => (Vector3)Deadzone(
                value, step.Positive("min", InputSystem.settings.defaultDeadzoneMin), step.Positive("max", InputSystem.settings.defaultDeadzoneMax)),
            _ => throw new InvalidOperationException($"No processor with name '{step.Name}' has been registered"),
        };

        static Vector2 Deadzone(Vector2 value, float min, float max) => value.normalized * Mathf.Clamp01((value.magnitude - min) / (max - min));
    }
}
