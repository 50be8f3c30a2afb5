#if DSH_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine.InputSystem;

namespace DSH.UnityBridge
{
    /// <summary>Follows the game's actions through a run: which controls they answer, and whether one is being timed.</summary>
    sealed class ActionWatch : IDisposable
    {
        readonly List<InputAction> timed = new List<InputAction>();
        readonly HashSet<InputControl> answered = new HashSet<InputControl>();

        public ActionWatch() => InputSystem.onActionChange += Follow;

        public bool IsTiming
        {
            get
            {
                timed.RemoveAll(action => action.phase != InputActionPhase.Started);
                return timed.Count > 0;
            }
        }

        public static bool HasInteraction(InputAction action, string name) => action.bindings.Select(binding => binding.effectiveInteractions)
            .Append(action.interactions).Any(list => list?.IndexOf(name, StringComparison.OrdinalIgnoreCase) >= 0);

        public void Dispose() => InputSystem.onActionChange -= Follow;

        public bool Covers(InputDevice device, string control) => InputSystem.ListEnabledActions().Where(IsGames).SelectMany(action => action.controls)
            .Concat(answered).Any(bound => bound.device == device && Overlaps(RootOf(bound), control.Split('/')[0], device));

        // The UI module's default actions are bound to WASD and much else.
        static bool IsGames(InputAction action) => action.actionMap?.asset is not { name: "DefaultInputActions" } || action.actionMap.name != "UI";

        static string RootOf(InputControl control) =>
            control.parent == control.device || control.parent == null ? control.name.ToLowerInvariant() : RootOf(control.parent);

        static bool Overlaps(string bound, string fed, InputDevice device) => device is Touchscreen || bound == fed || bound switch
        {
            "anykey" => true,
            "shift" or "ctrl" or "alt" => fed.EndsWith(bound),
            "press" => fed == "leftbutton",
            "position" or "delta" => fed is "position" or "delta",
            _ => false,
        };

        void Follow(object subject, InputActionChange change)
        {
            if (change is not (InputActionChange.ActionStarted or InputActionChange.ActionPerformed) || subject is not InputAction action) return;
            if (action.activeControl != null && !answered.Contains(action.activeControl) && IsGames(action)) answered.Add(action.activeControl);
            if (change == InputActionChange.ActionStarted && (HasInteraction(action, "hold") || HasInteraction(action, "tap"))) timed.Add(action);
        }
    }
}
#endif
