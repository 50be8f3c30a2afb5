#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem;

namespace DSH.UnityBridge
{
    /// <summary>While it lives, input goes to the game whatever has the focus, and a person's other devices are off.</summary>
    sealed class InputTakeover : IDisposable
    {
        const InputSettings.BackgroundBehavior IgnoreFocus = InputSettings.BackgroundBehavior.IgnoreFocus;
        const InputSettings.EditorInputBehaviorInPlayMode AllToGame = InputSettings.EditorInputBehaviorInPlayMode.AllDeviceInputAlwaysGoesToGameView;

        readonly InputSettings settings = InputSystem.settings;
        readonly InputSettings.BackgroundBehavior background;
        readonly InputSettings.EditorInputBehaviorInPlayMode routing;
        readonly List<InputDevice> silenced = new List<InputDevice>();

        public InputTakeover()
        {
            (background, routing) = (settings.backgroundBehavior, settings.editorInputBehaviorInPlayMode);
            (settings.backgroundBehavior, settings.editorInputBehaviorInPlayMode) = (IgnoreFocus, AllToGame);
        }

        public static bool IsInForce =>
            InputSystem.settings.backgroundBehavior == IgnoreFocus && InputSystem.settings.editorInputBehaviorInPlayMode == AllToGame;

        public void SilenceAllBut(IEnumerable<InputDevice> fed)
        {
            silenced.AddRange(InputSystem.devices.Except(fed).Where(device => device.native && device.enabled));
            foreach (var device in silenced) InputSystem.DisableDevice(device);
        }

        public void Dispose()
        {
            foreach (var device in silenced.Where(device => device.added)) PlayParts.Surely(() => InputSystem.EnableDevice(device));
            if (settings) (settings.backgroundBehavior, settings.editorInputBehaviorInPlayMode) = (background, routing);
        }
    }
}
#endif
