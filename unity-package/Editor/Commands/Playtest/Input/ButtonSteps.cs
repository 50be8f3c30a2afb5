using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    [PlayStep("key", "{\"key\":\"D\",\"frames\":30}")]
    sealed class KeyStep : HoldingStep
    {
        [Param("A key, or several joined by +.", Required = true)] public string key = null;

        ILookup<bool, DeviceInput> byIsModifier;

        public override void Prepare(PlayRun run)
        {
            base.Prepare(run);
            var keys = key.Split('+').Select(ControlNames.Key).Distinct().ToArray();
            var hasOthers = !keys.All(ControlNames.IsModifier);
            byIsModifier = keys.ToLookup(name => hasOthers && ControlNames.IsModifier(name), name => new DeviceInput(DeviceKind.Keyboard, name));
        }

        public override IEnumerable<Moment> Play(PlayRun run) => Hold(key, byIsModifier[true].ToList(), byIsModifier[false].ToList());
    }

    [PlayStep("gamepad", "{\"gamepad\":\"leftStick\",\"value\":[1,0],\"frames\":30}")]
    sealed class GamepadStep : HoldingStep
    {
        [Param("A control, or several buttons joined by +.", Required = true)] public string gamepad = null;
        [Param("[x, y] for a stick, or a number for a trigger.")] public object value = null;

        List<DeviceInput> inputs;

        public override void Prepare(PlayRun run)
        {
            base.Prepare(run);
            Feed.Need(DeviceKind.Gamepad);
            inputs = gamepad.Split('+').Select(ControlNames.Gamepad).Select(InputOf).ToList();
        }

        public override IEnumerable<Moment> Play(PlayRun run) => Hold(gamepad, new List<DeviceInput>(), inputs);

        DeviceInput InputOf(string control)
        {
            var amount = Amount(value) ?? Vector3.right;
            var given = Shape.Unquoted(value);
            var isStick = control.EndsWith("stick") || control == "dpad";
            var least = isStick || control.EndsWith("/x") || control.EndsWith("/y") ? -1 : 0;
            if (isStick != (given is List<object> || given is JsonObject) || amount.z != 0 || Mathf.Min(amount.x, amount.y) < least ||
                Mathf.Max(amount.x, amount.y) > 1)
                throw new CommandException("invalid_param",
                    $"'{gamepad}' takes a 'value' {(isStick ? "[x, y], each" : "that is a number")} from {least} to 1.");
            return new DeviceInput(DeviceKind.Gamepad, control, amount);
        }
    }

    [PlayStep("action", "{\"action\":\"Jump\"}")]
    sealed class ActionStep : HoldingStep
    {
        const int LongestHoldSeconds = 10;

        [Param("An enabled action, as Name or Map/Name.", Required = true)] public string action = null;
        [Param("A number or [x, y].")] public object value = null;

        Vector3? amount;

        public override void Prepare(PlayRun run)
        {
            base.Prepare(run);
            amount = Amount(value);
            if (amount == Vector3.zero) throw new CommandException("invalid_param", "A 'value' of zero presses nothing. Use a release step, or a wait.");
        }

        public override IEnumerable<Moment> Play(PlayRun run)
        {
            using var found = Feed.Devices.FindAction(action);
            var (modifiers, inputs) = found.InputsFor(amount);
            Tell("by", string.Join("+", modifiers.Concat(inputs)));
            foreach (var moment in Hold(action, modifiers, inputs, frames == null ? UntilHeld(found, run) : null)) yield return moment;
            if (found.WasPerformed) yield break;
            if (!found.WasStarted)
                throw new StepFailure($"The action '{action}' did not answer {inputs[0]}. Another control may be driving it, the value may be too small, " +
                    "or its player may be paired with another device.");
            if (frames == null && !hold)
                throw new StepFailure($"The action '{action}' started but was not performed: its interaction needs more than a tap. " +
                    "Give 'frames', in one step for each tap.");
            Tell("performed", false);
        }

        static IEnumerable<Moment> UntilHeld(INamedAction found, PlayRun run)
        {
            for (var left = LongestHoldSeconds * run.Fps; left > 0 && found.WaitsForHold; left--) yield return Moment.FrameEnd;
        }
    }

    [PlayStep("release", "{\"release\":\"all\"}")]
    sealed class ReleaseStep : PlayStep
    {
        [Param("What a step with 'hold' named, or all.", Required = true)] public string release = null;

        InputFeed feed;

        public override void Prepare(PlayRun run) => feed = run.Part<InputFeed>();

        public override IEnumerable<Moment> Play(PlayRun run)
        {
            var (devices, holds) = (feed.Devices, feed.Holds);
            if (release != "all" && !holds.ContainsKey(release))
                throw new StepFailure($"No step holds '{release}'. {(holds.Count == 0 ? "Nothing is held" : "Held are " + string.Join(", ", holds.Keys))}.");
            foreach (var name in release == "all" ? holds.Keys.ToArray() : new[] { release })
            {
                holds[name].ForEach(input => devices.Set(input.With(Vector2.zero)));
                holds.Remove(name);
            }
            return feed.Deliver();
        }
    }
}
