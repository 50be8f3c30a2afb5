#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;
using UnityEditor;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.LowLevel;

namespace DSH.UnityBridge
{
    /// <summary>Sends input in the game's own input update, which is the only place where an edge is not lost.</summary>
    sealed class InputSystemBackend : IInputBackend
    {
        static readonly PropertyInfo DisabledByScript = typeof(InputDevice).GetProperty("disabledInFrontend", BindingFlags.Instance | BindingFlags.NonPublic);
        static InputSystemBackend current;

        // By DeviceKind, and null until the device is needed.
        readonly DeviceFeed[] feeds = new DeviceFeed[4];
        readonly bool stays;
        ActionWatch actions;
        InputTakeover takeover;
        double began;
        bool hasRested;

        /// <param name="stays">Play mode goes on after the run. If not, its end removes the added devices, so that the game never lacks one.</param>
        public InputSystemBackend(bool stays) => this.stays = stays;

        public bool IsDue => Array.Exists(feeds, feed => feed?.IsDue == true);
        public bool IsTiming => actions?.IsTiming == true;
        public Vector2 MousePosition => Mouse.Position;

        public string Obstacle =>
            feeds.FirstOrDefault(feed => feed?.IsDue == true && !(feed.Device.added && feed.Device.enabled)) is DeviceFeed off
                ? $"it has disabled or removed the {off.Device.layout}."
            : !InputTakeover.IsInForce ? "it has changed how the Input System's settings treat focus."
            : GameUpdate == InputUpdateType.Manual ? "its Update Mode is manual, and it has not called InputSystem.Update()."
            : GameUpdate == InputUpdateType.Fixed
                ? $"its Update Mode is fixed, and too few fixed updates ran (Time.timeScale is {JsonWriter.Write(Time.timeScale)})."
            : "the Input System ran no update for it, or dropped the event.";

        static InputUpdateType GameUpdate => InputSystem.settings.updateMode switch
        {
            InputSettings.UpdateMode.ProcessEventsInFixedUpdate => InputUpdateType.Fixed,
            InputSettings.UpdateMode.ProcessEventsManually => InputUpdateType.Manual,
            _ => InputUpdateType.Dynamic,
        };

        // A fixed update leaves events for later if they are newer than its own time, which lags behind the clock.
        static float FixedLag => 2 * Time.fixedDeltaTime;

        MouseFeed Mouse => (MouseFeed)FeedOf(DeviceKind.Mouse);
        TouchFeed Touch => (TouchFeed)FeedOf(DeviceKind.Touchscreen);

        public void Begin(IEnumerable<DeviceKind> needed)
        {
            takeover = new InputTakeover();
            VirtualDevices.PlugAgain();
            takeover.SilenceAllBut(needed.Select(kind => FeedOf(kind).Device).ToArray());
            (current, actions, began) = (this, new ActionWatch(), InputState.currentTime);
            ListenFirst();
            InputSystem.onBeforeUpdate += BeforeUpdate;
            InputSystem.onAfterUpdate += AfterUpdate;
            if (GameUpdate == InputUpdateType.Fixed) Thread.Sleep(TimeSpan.FromSeconds(FixedLag));
        }

        public void Dispose()
        {
            current = null;
            InputSystem.onBeforeUpdate -= BeforeUpdate;
            InputSystem.onAfterUpdate -= AfterUpdate;
            actions?.Dispose();
            foreach (var feed in feeds.Where(feed => feed != null)) PlayParts.Surely(() => feed.ReleaseAll(GameUpdate));
            if (stays) PlayParts.Surely(VirtualDevices.Unplug);
            takeover?.Dispose();
        }

        public void Set(DeviceInput input) => FeedOf(input.Device).Set(input.Control, input.Value);
        public Vector2 Held(DeviceInput input) => FeedOf(input.Device).Held(input.Control);
        public void Nudge(Vector2 pixels, Vector2 notches) => Mouse.Nudge(pixels, notches);
        public DeviceInput NextFinger(Vector2 pixel) => new DeviceInput(DeviceKind.Touchscreen, Touch.NextFinger(pixel));
        public bool HasAction(DeviceInput input) => actions.Covers(FeedOf(input.Device).Device, input.Control);
        public INamedAction FindAction(string name) => new NamedAction(name, this);

        public void MoveTo(DeviceKind pointer, Vector2 pixel)
        {
            if (pointer == DeviceKind.Mouse) Mouse.MoveTo(pixel);
            else Touch.MoveTo(pixel);
        }

        public DeviceFeed FeedOf(DeviceKind kind)
        {
            if (feeds[(int)kind] is DeviceFeed known) return known;
            var device = VirtualDevices.Get(kind);
            // Whatever 'enabled' says: in the Editor's updates it hides that a device is off for want of focus.
            if (DisabledByScript?.GetValue(device) is not true) InputSystem.EnableDevice(device);
            if (kind != DeviceKind.Touchscreen) device.MakeCurrent();
            return feeds[(int)kind] = kind switch
            {
                DeviceKind.Keyboard => new KeyboardFeed(device),
                DeviceKind.Mouse => new MouseFeed(device),
                DeviceKind.Gamepad => new GamepadFeed(device),
                _ => new TouchFeed(device),
            };
        }

        // From the load on, so that a person's event is blanked before the game's listeners see it.
        [InitializeOnLoadMethod]
        static void ListenFirst() => InputSystem.onEvent += Filter;

        static void Filter(InputEventPtr received, InputDevice device)
        {
            if (current == null) return;
            var isInput = received.IsA<StateEvent>() || received.IsA<DeltaStateEvent>() || received.IsA<TextEvent>();
            DeviceFeed feed = null;
            // No lambda: it would allocate for each event of any game.
            foreach (var each in current.feeds)
                if (each?.Device == device) feed = each;
            if (isInput && (feed == null ? device.native : !feed.Admits(received))) received.handled = true;
        }

        void BeforeUpdate()
        {
            var update = InputState.currentUpdateType;
            if (update != GameUpdate) return;
            var time = update == InputUpdateType.Fixed ? Math.Max(began, Time.fixedUnscaledTime - FixedLag) : -1;
            foreach (var feed in feeds)
            {
                if (!hasRested && feed?.Device.added == true) feed.Rest(update);
                feed?.BeforeUpdate(time);
            }
            hasRested = true;
        }

        void AfterUpdate()
        {
            foreach (var feed in feeds) feed?.AfterUpdate();
        }
    }
}
#endif
