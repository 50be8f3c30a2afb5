using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;

namespace UnityEngine.InputSystem
{
    public static class InputSystem
    {
        static InputDevice[] present = { };
        static InputSettings usedSettings;
        static int lastId;

        static InputSystem() => InputHost.Start();

        public static event Action onBeforeUpdate { add => InputLoop.BeforeUpdate += value; remove => InputLoop.BeforeUpdate -= value; }
        public static event Action onAfterUpdate { add => InputLoop.AfterUpdate += value; remove => InputLoop.AfterUpdate -= value; }
        public static event Action<InputDevice, InputDeviceChange> onDeviceChange;
        public static event Action<object, InputActionChange> onActionChange;

        public static Version version => new(1, 7, 0);
        public static ReadOnlyArray<InputDevice> devices => present;
        public static InputEventListener onEvent { get => default; set { } }
        public static IObservable<InputControl> onAnyButtonPress => new ButtonPresses();
        public static InputSettings settings { get => usedSettings ? usedSettings : usedSettings = InputHost.FindSettings(); set => usedSettings = value; }

        /// <summary>The project-wide actions of later versions, which Play mode enables.</summary>
        public static InputActionAsset actions => InputHost.Configured<InputActionAsset>("com.unity.input.settings.actions");

        public static TDevice AddDevice<TDevice>(string name = null) where TDevice : InputDevice => (TDevice)AddDevice(typeof(TDevice).Name, name);
        public static InputDevice AddDevice(string layout, string name = null, string variants = null) => Plug(layout, name, isNative: false);
        public static TDevice GetDevice<TDevice>() where TDevice : InputDevice => present.OfType<TDevice>().OrderBy(one => one.lastUpdateTime).LastOrDefault();
        public static InputDevice GetDevice(string nameOrLayout) => Array.Find(present, one => Names.Same(one.name, nameOrLayout) || one.Is(nameOrLayout));
        public static InputDevice GetDeviceById(int deviceId) => Array.Find(present, one => one.deviceId == deviceId);
        public static InputControl FindControl(string path) => present.SelectMany(device => InputControlPath.All(device, path)).FirstOrDefault();
        public static List<InputAction> ListEnabledActions() => InputAction.Enabled.ToList();
        public static void Update() => InputLoop.Update(InputLoop.DefaultType);

        public static void AddDevice(InputDevice device)
        {
            if (device.added) return;
            var stem = device.name;
            for (var number = 1; present.Any(other => other.name == device.name); number++) device.name = stem + number;
            (device.added, device.deviceId, device.lastUpdateTime, device.IsOffInBackground) = (true, ++lastId, 0, InputLoop.DisablesDevices);
            device.Allocate();
            present = present.Append(device).ToArray();
            device.MakeCurrent();
            InputAction.ResolveAll();
            Tell(device, InputDeviceChange.Added);
        }

        public static void RemoveDevice(InputDevice device)
        {
            if (!device.added) return;
            present = Array.FindAll(present, other => other != device);
            InputAction.ResolveAll();
            device.added = false;
            device.Removed();
            Tell(device, InputDeviceChange.Removed);
            present.Where(other => other.GetType() == device.GetType()).OrderBy(other => other.lastUpdateTime).LastOrDefault()?.MakeCurrent();
        }

        public static void EnableDevice(InputDevice device)
        {
            device.IsOffInBackground = false;
            if (!device.IsOff) return;
            device.IsOff = false;
            Tell(device, InputDeviceChange.Enabled);
        }

        public static void DisableDevice(InputDevice device, bool keepSendingEvents = false)
        {
            ResetDevice(device);
            (device.IsOff, device.IsOffInBackground) = (true, false);
            Tell(device, InputDeviceChange.Disabled);
        }

        /// <summary>It cancels the device's actions, and resets the state that an update would now write to.</summary>
        public static void ResetDevice(InputDevice device, bool alsoResetDontResetControls = false)
        {
            InputAction.CancelFor(device);
            InputLoop.Writing(() =>
            {
                var state = device.NewState();
                if (device is Mouse mouse && !alsoResetDontResetControls) mouse.position.Write(state, mouse.position.ReadValue());
                device.Change(state, InputState.currentTime);
            });
        }

        public static void QueueEvent(InputEventPtr eventPtr) => InputLoop.Enqueue(eventPtr.Event);

        public static void QueueTextEvent(InputDevice device, char character, double time = -1) =>
            InputLoop.Enqueue(new() { Kind = typeof(TextEvent), Device = device, Time = time, Character = character });

        public static void QueueStateEvent<TState>(InputDevice device, TState state, double time = -1) where TState : struct, IInputStateTypeInfo
        {
            var values = (device ?? throw new ArgumentNullException(nameof(device))).NewState();
            var fits = state is IDeviceState known && known.WriteTo(device, values);
            InputLoop.Enqueue(new()
            {
                Kind = typeof(StateEvent),
                Device = device,
                Time = time,
                Values = values,
                HasWrongFormat = !fits,
                Touch = state as TouchState?,
            });
        }

        public static void QueueDeltaStateEvent<TDelta>(InputControl control, TDelta delta, double time = -1) where TDelta : struct
        {
            var values = Array.ConvertAll(control.device.NewState(), _ => float.NaN);
            ((InputControl<TDelta>)control).Write(values, delta);
            InputLoop.Enqueue(new() { Kind = typeof(DeltaStateEvent), Device = control.device, Time = time, Values = values });
        }

        /// <summary>Tests plug in a person's hardware with this.</summary>
        internal static InputDevice Plug(string layout, string name, bool isNative)
        {
            var type = Type.GetType("UnityEngine.InputSystem." + layout) ?? throw new ArgumentException($"Cannot find control layout '{layout}'");
            var device = (InputDevice)Activator.CreateInstance(type);
            (device.name, device.native) = (name ?? layout, isNative);
            AddDevice(device);
            return device;
        }

        internal static void Tell(InputAction action, InputActionChange change) =>
            Handlers.Raise(onActionChange, "InputSystem.onActionChange", handler => handler(action, change));

        static void Tell(InputDevice device, InputDeviceChange change) =>
            Handlers.Raise(onDeviceChange, "InputSystem.onDeviceChange", handler => handler(device, change));
    }
}
