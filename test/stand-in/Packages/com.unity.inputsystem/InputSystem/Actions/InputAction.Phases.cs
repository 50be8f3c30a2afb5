using System;
using System.Linq;
using UnityEngine.InputSystem.Interactions;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public interface IInputInteraction { }

    /// <summary>How changes of controls move an action through its phases. Interactions count real time.</summary>
    public sealed partial class InputAction
    {
        Source active;
        IInputInteraction interaction;
        bool isPressed, checksInitialState;
        uint pressedAt, releasedAt, performedAt;
        double startTime, changeTime, lastEdge;
        int tried, taps;

        static InputSettings Settings => InputSystem.settings;

        internal static void StateChanged(InputDevice device, float[] before, double time)
        {
            foreach (var action in Enabled)
                foreach (var source in action.sources ?? Array.Empty<Source>())
                    if (action.enabled && device.added && source.Changed(device, before)) action.Trigger(source, time);
        }

        internal static void CheckInitialStates()
        {
            foreach (var action in Enabled)
            {
                if (!action.checksInitialState || !action.enabled) continue;
                action.checksInitialState = false;
                if (!action.IsInProgress() && Array.Find(action.sources, source => source.Magnitude > 0) is { } held)
                    action.Trigger(held, InputState.currentTime);
            }
        }

        internal static void CheckTimeouts()
        {
            foreach (var action in Enabled)
                if (action.phase == InputActionPhase.Started && action.interaction != null) action.Interact(InputState.currentTime, hasEdge: false);
        }

        internal static void CancelFor(InputDevice device)
        {
            foreach (var action in Enabled)
                if (action.activeControl?.device == device) action.Reset();
        }

        void Trigger(Source changed, double time)
        {
            var source = type == InputActionType.PassThrough
                ? changed
                : sources.Aggregate(changed, (best, one) => one.Magnitude > best.Magnitude ? one : best);
            if (source != changed && changed != active) return;
            if (source != active && active?.Magnitude >= source.Magnitude && type != InputActionType.PassThrough) return;
            var (size, point, wasPressed) = (source.Magnitude, Settings.defaultButtonPressPoint, isPressed);
            active = source;
            if (size > 0 || activeControl == null) activeControl = source.Control;
            isPressed = wasPressed ? size > point * Settings.buttonReleaseThreshold : size >= point;
            if (isPressed != wasPressed) (isPressed ? ref pressedAt : ref releasedAt) = InputLoop.Step;
            if (source.Interactions.Length > 0)
            {
                if (isPressed != wasPressed) Interact(time, hasEdge: true);
            }
            else if (type == InputActionType.PassThrough) Enter(InputActionPhase.Performed, time);
            else if (size == 0) Cancel(time);
            else
            {
                if (phase == InputActionPhase.Waiting) Enter(InputActionPhase.Started, time);
                if (type == InputActionType.Value) Enter(InputActionPhase.Performed, time, then: InputActionPhase.Started);
                else if (isPressed != (phase == InputActionPhase.Performed)) Enter(isPressed ? InputActionPhase.Performed : InputActionPhase.Started, time);
            }
        }

        void Interact(double time, bool hasEdge)
        {
            if (phase == InputActionPhase.Waiting)
            {
                if (!isPressed) return;
                (tried, taps, lastEdge) = (0, 0, time);
                Begin(time);
                if (!enabled) return;
            }
            var (spec, since) = (active.Interactions[tried], time - lastEdge);
            if (hasEdge) lastEdge = time;
            var isRelease = hasEdge && !isPressed;
            void Finish() => Enter(InputActionPhase.Performed, time, then: InputActionPhase.Waiting);
            switch (interaction)
            {
                case PressInteraction when hasEdge:
                    var behavior = (PressBehavior)spec.Number("behavior", 0);
                    if (behavior != (isPressed ? PressBehavior.ReleaseOnly : PressBehavior.PressOnly)) Enter(InputActionPhase.Performed, time);
                    if (isRelease) Cancel(time);
                    break;
                case HoldInteraction:
                    if (phase == InputActionPhase.Started && since >= spec.Positive("duration", Settings.defaultHoldTime))
                        Enter(InputActionPhase.Performed, time);
                    if (isRelease && phase == InputActionPhase.Started) GiveUp(time, since);
                    else if (isRelease) Cancel(time);
                    break;
                case TapInteraction:
                    if (since > spec.Positive("duration", Settings.defaultTapTime)) GiveUp(time, since);
                    else if (isRelease) Finish();
                    break;
                case SlowTapInteraction when isRelease:
                    if (since >= spec.Positive("duration", Settings.defaultSlowTapTime)) Finish();
                    else GiveUp(time, since);
                    break;
                case MultiTapInteraction:
                    var wasDown = isPressed != hasEdge;
                    var limit = wasDown ? spec.Positive("tapTime", Settings.defaultTapTime) : spec.Positive("tapDelay", Settings.multiTapDelayTime);
                    if (since > limit) Cancel(time);
                    else if (isRelease && ++taps >= spec.Positive("tapCount", 2)) Finish();
                    break;
            }
        }

        void Begin(double time)
        {
            var name = active.Interactions[tried].Name;
            interaction = (IInputInteraction)Activator.CreateInstance(Type.GetType($"UnityEngine.InputSystem.Interactions.{name}Interaction", true, true));
            Enter(InputActionPhase.Started, time);
        }

        /// <summary>The binding's next interaction, if it has one, takes over the same press.</summary>
        void GiveUp(double time, double since)
        {
            var source = active;
            Cancel(time);
            if (!enabled || ++tried == source.Interactions.Length) return;
            (active, activeControl, lastEdge, isPressed) = (source, source.Control, time - since, source.Magnitude >= Settings.defaultButtonPressPoint);
            Begin(time);
            if (enabled) Interact(time, hasEdge: !isPressed);
        }

        void Cancel(double time)
        {
            if (IsInProgress()) Enter(InputActionPhase.Canceled, time, then: InputActionPhase.Waiting);
            (active, activeControl, interaction, isPressed) = (null, null, null, false);
        }

        void Enter(InputActionPhase next, double time, InputActionPhase? then = null)
        {
            if (!enabled) return;
            if (phase == InputActionPhase.Waiting) startTime = time;
            (phase, changeTime) = (next, time);
            if (next == InputActionPhase.Performed) performedAt = InputLoop.Step;
            var context = new CallbackContext { action = this };
            InputSystem.Tell(this, InputActionChange.ActionStarted + (next - InputActionPhase.Started));
            var handlers = next == InputActionPhase.Started ? started : next == InputActionPhase.Performed ? performed : canceled;
            Handlers.Raise(handlers + actionMap?.Triggered, next.ToString().ToLowerInvariant(), handler => handler(context));
            if (phase == next) phase = then ?? next;
        }
    }
}

namespace UnityEngine.InputSystem.Interactions
{
    public enum PressBehavior { PressOnly, ReleaseOnly, PressAndRelease }

    public class PressInteraction : IInputInteraction { }

    public class HoldInteraction : IInputInteraction { }

    public class TapInteraction : IInputInteraction { }

    public class SlowTapInteraction : IInputInteraction { }

    public class MultiTapInteraction : IInputInteraction { }
}
