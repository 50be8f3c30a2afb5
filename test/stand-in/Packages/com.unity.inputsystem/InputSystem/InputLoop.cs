using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem.LowLevel;
using UnityEngine.InputSystem.Utilities;
using static UnityEngine.InputSystem.InputSettings;

namespace UnityEngine.InputSystem
{
    /// <summary>The queue of events, and who gets them: the game, the Editor, or nobody.</summary>
    static class InputLoop
    {
        static readonly List<InputEvent> Queue = new();
        static uint gameStep = 1, editorStep = 1;
        static InputUpdateType latestOfGame = InputUpdateType.Dynamic;
        static bool hasFocus = true, isUpdating;

        public static Action BeforeUpdate, AfterUpdate;
        public static bool IsEntering;

        public static InputUpdateType Latest { get; private set; } = InputUpdateType.Editor;
        public static bool IsEditors => Latest == InputUpdateType.Editor;
        public static uint Step => IsEditors ? editorStep : gameStep;

        public static InputUpdateType GameType => InputSystem.settings.updateMode switch
        {
            UpdateMode.ProcessEventsInFixedUpdate => InputUpdateType.Fixed,
            UpdateMode.ProcessEventsManually => InputUpdateType.Manual,
            _ => InputUpdateType.Dynamic,
        };

        public static InputUpdateType DefaultType => IsGameRunning && GameHasFocus ? GameType : InputUpdateType.Editor;
        public static bool DisablesDevices => Application.isPlaying && !hasFocus && !IgnoresFocus;

        static bool IsGameRunning => Application.isPlaying && !InputHost.IsPaused;
        static bool IgnoresFocus => InputSystem.settings.backgroundBehavior == BackgroundBehavior.IgnoreFocus;
        static EditorInputBehaviorInPlayMode Routing => InputSystem.settings.editorInputBehaviorInPlayMode;
        static bool GameHasFocus => hasFocus || IgnoresFocus && Routing == EditorInputBehaviorInPlayMode.AllDeviceInputAlwaysGoesToGameView;

        public static void Enqueue(InputEvent added)
        {
            if (!added.Device.added)
                throw new InvalidOperationException($"Cannot queue state event for device '{added.Device}' because device has not been added to system");
            if (added.Time < 0) added.Time = InputState.currentTime;
            if (!IsEntering) Queue.Add(added);
        }

        /// <summary>The game reads its own state again, after the Editor's update.</summary>
        public static void BeginFrame() => Latest = latestOfGame;

        public static void Update(InputUpdateType type)
        {
            if (type != InputUpdateType.Editor && (!IsGameRunning || type != GameType)) return;
            FollowFocus();
            (Latest, isUpdating) = (type, true);
            if (IsEditors) editorStep++;
            else (latestOfGame, gameStep) = (type, gameStep + 1);
            for (var index = 0; index < InputSystem.devices.Count; index++) InputSystem.devices[index].BeginUpdate();
            if (!IsEditors) InputAction.CheckInitialStates();
            Handlers.Raise(BeforeUpdate, "InputSystem.onBeforeUpdate", handler => handler());
            if (!GameHasFocus && Routing == EditorInputBehaviorInPlayMode.AllDeviceInputAlwaysGoesToGameView && !Application.runInBackground) Queue.Clear();
            for (var index = 0; index < Queue.Count; index++)
            {
                var next = Queue[index];
                if (!IsDue(next)) continue;
                Queue.RemoveAt(index--);
                Process(next);
            }
            if (!IsEditors) InputAction.CheckTimeouts();
            isUpdating = false;
            Handlers.Raise(AfterUpdate, "InputSystem.onAfterUpdate", handler => handler());
        }

        /// <summary>Outside an update, a write goes to the game only while it runs and has the focus.</summary>
        public static void Writing(Action write, InputUpdateType type = default)
        {
            var read = Latest;
            Latest = type != default ? type : isUpdating ? Latest : DefaultType;
            write();
            Latest = read;
        }

        /// <summary>At both ends of Play mode, where the clock starts anew.</summary>
        public static void Restart(InputUpdateType type)
        {
            Queue.Clear();
            (Latest, hasFocus) = (type, true);
            foreach (var device in InputSystem.devices)
            {
                device.Allocate();
                (device.lastUpdateTime, device.IsOffInBackground) = (0, false);
            }
        }

        public static void FollowFocus()
        {
            if (!Application.isPlaying || hasFocus == Application.isFocused) return;
            hasFocus = !hasFocus;
            if (IgnoresFocus) return;
            (Latest, isUpdating) = (latestOfGame, true);
            foreach (var device in InputSystem.devices)
            {
                device.IsOffInBackground = !hasFocus;
                InputSystem.ResetDevice(device);
            }
            isUpdating = false;
        }

        static bool IsDue(InputEvent next)
        {
            if (Latest == InputUpdateType.Fixed && next.Time >= Time.fixedUnscaledTime) return false;
            if (!IsGameRunning) return true;
            var isForEditor = !GameHasFocus && (Routing == EditorInputBehaviorInPlayMode.AllDevicesRespectGameViewFocus ||
                Routing == EditorInputBehaviorInPlayMode.PointersAndKeyboardsRespectGameViewFocus && next.Device is Pointer or Keyboard);
            return isForEditor == IsEditors;
        }

        static void Process(InputEvent next)
        {
            var device = next.Device;
            if (!device.added || !device.enabled) return;
            Handlers.Raise(InputEventListener.Listeners, "InputSystem.onEvent", listener => listener(new(next), device));
            if (next.IsHandled || next.HasWrongFormat) return;
            if (next.Kind == typeof(TextEvent)) (device as Keyboard)?.OnTextInput(next.Character);
            else if (next.Time >= device.lastUpdateTime)
            {
                var before = device.State;
                device.Receive(next);
                device.lastUpdateTime = next.Time;
                if (device.added && !before.SequenceEqual(device.State)) device.MakeCurrent();
            }
        }
    }
}
