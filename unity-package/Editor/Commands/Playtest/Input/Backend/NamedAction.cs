#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;

namespace DSH.UnityBridge
{
    /// <summary>An action has no setter, so it is driven through one of its bindings.</summary>
    sealed class NamedAction : INamedAction
    {
        const int MostListed = 20;
        const float Tolerance = 0.01f;

        // Several scripts may each have made a copy of the same asset.
        readonly InputAction[] copies;
        readonly InputSystemBackend backend;
        readonly string name;

        public NamedAction(string name, InputSystemBackend backend)
        {
            (this.name, this.backend) = (name, backend);
            var enabled = InputSystem.ListEnabledActions().Where(action => !string.IsNullOrEmpty(action.name)).ToArray();
            copies = Array.FindAll(enabled, action => IsSame(action.name, name) || IsSame(FullName(action), name));
            if (copies.Length == 0) throw Missing(enabled.Select(FullName).Distinct().ToArray());
            var meant = copies.Select(FullName).Distinct().ToArray();
            if (meant.Length > 1) throw new StepFailure($"'{name}' may be {string.Join(" or ", meant)}. Say which.");
            InputSystem.onActionChange += Follow;
        }

        public bool WasStarted { get; private set; }
        public bool WasPerformed { get; private set; }
        public bool WaitsForHold =>
            !WasPerformed && copies.Any(action => action.phase == InputActionPhase.Started && ActionWatch.HasInteraction(action, "hold"));

        public void Dispose() => InputSystem.onActionChange -= Follow;

        public (List<DeviceInput> modifiers, List<DeviceInput> inputs) InputsFor(Vector3? value)
        {
            var bindings = copies[0].bindings.ToArray();
            var heard = copies[0].controls.ToArray();
            var choices = from kind in (DeviceKind[])Enum.GetValues(typeof(DeviceKind))
                          where kind <= DeviceKind.Mouse || bindings.Any(binding => binding.effectivePath?.Contains($"<{kind}>") == true)
                          from index in Enumerable.Range(0, bindings.Length)
                          where !bindings[index].isPartOfComposite
                          let parts = Parts(bindings, index, kind, value)
                          where parts != null
                          select parts;
            // The search is lazy, so that a gamepad is plugged in only if keys will not do. A binding that is not heard now needs a switch of scheme.
            var chosen = choices.FirstOrDefault(parts => parts.All(part => heard.Contains(part.control))) ?? choices.FirstOrDefault();
            if (chosen == null)
                throw new StepFailure($"No binding of '{name}' gives {(value == null ? "a plain press, so pass a 'value'" : "that value")}. " +
                    $"Keys give only whole directions. Its bindings are {Listed(bindings.Select(binding => binding.effectivePath))}.");
            var byIsModifier = chosen.ToLookup(part => part.isModifier, part => part.input);
            return (byIsModifier[true].ToList(), byIsModifier[false].ToList());
        }

        (InputControl control, DeviceInput input, bool isModifier)[] Parts(InputBinding[] bindings, int index, DeviceKind kind, Vector3? value)
        {
            var candidates = bindings[index].isComposite
                ? bindings.Skip(index + 1).TakeWhile(binding => binding.isPartOfComposite).ToArray()
                : new[] { bindings[index] };
            var wanted = bindings[index].isComposite ? PartValues(candidates, value) : new[] { (part: (string)null, value) };
            if (wanted == null) return null;
            var parts = wanted.Select(each => candidates.Where(binding => each.part == null || IsSame(binding.name, each.part))
                .Select(binding => Drive(binding, kind, each.value, IsModifier(each.part))).FirstOrDefault(part => part.control != null)).ToArray();
            return parts.All(part => part.control != null) ? parts : null;
        }

        /// <summary>Which parts of a composite make the value. Null if it cannot be made.</summary>
        static (string part, Vector3? value)[] PartValues(InputBinding[] parts, Vector3? value)
        {
            var names = parts.Select(part => (part.name ?? "").ToLowerInvariant()).Distinct().ToArray();
            if (names.Any(IsModifier)) return names.Select(part => (part, IsModifier(part) ? null : value)).ToArray();
            var isAxis = names.Contains("positive") || names.Contains("negative");
            if (value == null && !isAxis) return null;
            var amount = value ?? Vector3.right;
            var sides = isAxis
                ? new[] { ("positive", amount.x), ("negative", -amount.x) }
                : new[] { ("right", amount.x), ("left", -amount.x), ("up", amount.y), ("down", -amount.y), ("forward", amount.z), ("backward", -amount.z) };
            var pushed = sides.Where(side => side.Item2 > 0).ToArray();
            // A diagonal of keys is written as [1, 1] or as its normal.
            var isWhole = pushed.All(side => Math.Abs(side.Item2 - pushed[0].Item2) < Tolerance) && amount.magnitude > 1 - 2 * Tolerance;
            return pushed.Length == 0 ? null : pushed.Select(side => (side.Item1, (Vector3?)(Vector3.right * (isWhole ? 1 : side.Item2)))).ToArray();
        }

        (InputControl control, DeviceInput input, bool isModifier) Drive(InputBinding binding, DeviceKind kind, Vector3? value, bool isModifier)
        {
            if (string.IsNullOrEmpty(binding.effectivePath)) return default;
            // A modifier key may go with a button of the mouse.
            if (isModifier && kind == DeviceKind.Mouse && Drive(binding, DeviceKind.Keyboard, value, true) is var key && key.control != null) return key;
            var feed = backend.FeedOf(kind);
            var control = InputControlPath.TryFindControl(feed.Device, binding.effectivePath);
            if (control == null || feed.NameFor(control) is not string fed) return default;
            var amount = (Vector2)(value ?? Vector3.right);
            var isAnalog = control is not ButtonControl || control.parent is StickControl || fed.EndsWith("trigger");
            var fits = control is Vector2Control ? value != null : amount.y == 0 && (isAnalog ? amount.x > 0 || control is not ButtonControl : amount.x == 1);
            if (!fits) return default;
            var isStick = control is StickControl || control.parent is StickControl;
            return (control, new DeviceInput(kind, fed, isStick ? GamepadFeed.PastDeadzone(amount) : amount), isModifier);
        }

        StepFailure Missing(string[] enabled) => new StepFailure($"No enabled action is named '{name}'. " + (enabled.Length == 0
            ? "The game has enabled none that has a name."
            : $"Enabled are {Listed(NearNames.Find(name, enabled).Union(enabled))}."));

        static string Listed(IEnumerable<string> names) => string.Join(", ", names.Take(MostListed)) + (names.Count() > MostListed ? " and more" : "");

        void Follow(object subject, InputActionChange change)
        {
            if (Array.IndexOf(copies, subject) < 0) return;
            WasStarted |= change == InputActionChange.ActionStarted;
            WasPerformed |= change == InputActionChange.ActionPerformed;
        }

        static bool IsModifier(string part) => part?.StartsWith("modifier") == true;
        static bool IsSame(string a, string b) => string.Equals(a, b, StringComparison.OrdinalIgnoreCase);
        static string FullName(InputAction action) => string.IsNullOrEmpty(action.actionMap?.name) ? action.name : $"{action.actionMap.name}/{action.name}";
    }
}
#endif
