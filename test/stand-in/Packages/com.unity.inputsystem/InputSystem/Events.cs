using System;
using System.Linq;
using UnityEngine.InputSystem.Controls;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem.LowLevel
{
    [Flags]
    public enum InputUpdateType { None = 0, Dynamic = 1, Fixed = 2, BeforeRender = 4, Editor = 8, Manual = 16 }

    public interface IInputEventTypeInfo { }

    public struct DeltaStateEvent : IInputEventTypeInfo { }

    public struct TextEvent : IInputEventTypeInfo { }

    public struct StateEvent : IInputEventTypeInfo
    {
        public static IDisposable From(InputDevice device, out InputEventPtr eventPtr)
        {
            eventPtr = new(new() { Kind = typeof(StateEvent), Device = device, Time = InputState.currentTime, Values = (float[])device.State.Clone() });
            return new Disposer(() => { });
        }
    }

    sealed class InputEvent
    {
        public Type Kind;
        public InputDevice Device;
        public double Time;
        public bool IsHandled, HasWrongFormat;
        public char Character;
        public TouchState? Touch;

        /// <summary>NaN where a delta event says nothing.</summary>
        public float[] Values;

        public float[] Over(float[] state) => Values.Select((value, slot) => float.IsNaN(value) ? state[slot] : value).ToArray();

        public InputControl[] Actuated()
        {
            if (Values == null) return Array.Empty<InputControl>();
            var (before, after) = (Device.State, Over(Device.State));
            return Device.Descendants.Where(control => !control.synthetic && control.Differs(before, after) && control.Vector(after) != default).ToArray();
        }
    }

    public readonly struct InputEventPtr
    {
        internal readonly InputEvent Event;

        internal InputEventPtr(InputEvent pointed) => Event = pointed;

        public bool valid => Event != null;
        public int deviceId => Event.Device.deviceId;
        public double time { get => Event.Time; set => Event.Time = value; }
        public bool handled { get => Event.IsHandled; set => Event.IsHandled = value; }

        public bool IsA<TOtherEvent>() where TOtherEvent : struct, IInputEventTypeInfo => Event.Kind == typeof(TOtherEvent);
    }

    /// <summary>Every listener sees an event, even one that an earlier listener has handled.</summary>
    public struct InputEventListener
    {
        internal static Action<InputEventPtr, InputDevice> Listeners;

        public static InputEventListener operator +(InputEventListener _, Action<InputEventPtr, InputDevice> callback)
        {
            if (Listeners - callback == Listeners) Listeners += callback;
            return default;
        }

        public static InputEventListener operator -(InputEventListener _, Action<InputEventPtr, InputDevice> callback)
        {
            Listeners -= callback;
            return default;
        }
    }

    sealed class ButtonPresses : IObservable<InputControl>
    {
        public IDisposable Subscribe(IObserver<InputControl> observer)
        {
            void Listen(InputEventPtr received, InputDevice device)
            {
                if (received.Event.Actuated().OfType<ButtonControl>().FirstOrDefault() is { } button) observer.OnNext(button);
            }

            InputSystem.onEvent += Listen;
            return new Disposer(() => InputSystem.onEvent -= Listen);
        }
    }

    public static class InputState
    {
        public static InputUpdateType currentUpdateType => InputLoop.Latest;
        public static uint updateCount => InputLoop.Step;
        public static double currentTime => Time.realtimeSinceStartupAsDouble;

        /// <summary>It passes no listener, so nothing switches control schemes or follows touches.</summary>
        public static void Change(InputDevice device, InputEventPtr eventPtr, InputUpdateType updateType = default) =>
            InputLoop.Writing(() => device.Change(eventPtr.Event.Over(device.State), eventPtr.time), updateType);

        public static void Change<TState>(InputControl control, TState state, InputUpdateType updateType = default) where TState : struct =>
            InputLoop.Writing(() => control.device.Change(values =>
            {
                if (control is InputControl<TState> typed) typed.Write(values, state);
                else ((IDeviceState)state).WriteTo(control.device, values);
            }, currentTime), updateType);
    }
}
