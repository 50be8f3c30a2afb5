using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>A step that presses controls, keeps them down, and lets them go in a frame of its own.</summary>
    abstract class HoldingStep : PlayStep
    {
        [Param("How many frames the game sees it for.", Min = 1, Max = PlaytestParams.MostFrames)] public int? frames = null;
        [Param("Leave it down for the steps after, until a release step or the end.")] public bool hold = false;

        protected InputFeed Feed { get; private set; }

        public override void Prepare(PlayRun run) => Feed = run.Part<InputFeed>();

        /// <param name="name">What a release step calls it.</param>
        /// <param name="modifiers">They go down a frame earlier, as a person's do.</param>
        /// <param name="meanwhile">The frames after the first.</param>
        protected IEnumerable<Moment> Hold(string name, List<DeviceInput> modifiers, List<DeviceInput> inputs, IEnumerable<Moment> meanwhile = null)
        {
            var devices = Feed.Devices;
            if (inputs.All(input => devices.Held(input) == input.Value) && inputs.Any(input => input.Value != Vector2.zero))
                throw new StepFailure($"{name} is still down from an earlier step with 'hold'. Release it first.");
            var earlier = modifiers.Concat(inputs).Select(input => input.With(devices.Held(input))).ToList();
            var requireAudience = Feed.ExpectAudience(inputs);
            foreach (var group in new[] { modifiers, inputs }.Where(group => group.Count > 0))
            {
                group.ForEach(devices.Set);
                foreach (var moment in Feed.Deliver()) yield return moment;
            }
            requireAudience();
            foreach (var moment in meanwhile ?? Idle()) yield return moment;
            if (hold)
            {
                Feed.Holds[name] = earlier.Concat(Feed.Holds.GetValueOrDefault(name) ?? new List<DeviceInput>()).ToList();
                yield break;
            }
            earlier.ForEach(devices.Set);
            foreach (var moment in Feed.Deliver()) yield return moment;
        }

        protected IEnumerable<Moment> Hold(string name, DeviceInput input, IEnumerable<Moment> meanwhile = null) =>
            Hold(name, new List<DeviceInput>(), new List<DeviceInput> { input }, meanwhile);

        protected IEnumerable<Moment> Idle() => Enumerable.Repeat(Moment.FrameEnd, (frames ?? 1) - 1);

        /// <summary>Moves a pointer along a line, by an equal part in each frame.</summary>
        protected IEnumerable<Moment> Glide(DeviceKind device, Vector2 from, Vector2 to, int count)
        {
            for (var step = 1; step <= count; step++)
            {
                Feed.Devices.MoveTo(device, Vector2.Lerp(from, to, (float)step / count));
                foreach (var moment in Feed.Deliver()) yield return moment;
            }
        }

        /// <summary>A number, or a list of up to three.</summary>
        protected static Vector3? Amount(object value)
        {
            if (value == null) return null;
            var given = Shape.Unquoted(value);
            if (given is bool isOn) return isOn ? Vector3.right : Vector3.zero;
            if (given is List<object> list && list.Count == 3) return Shape.Bind<Vector3>(given, "value");
            return given is List<object> || given is JsonObject
                ? (Vector3)Shape.Bind<Vector2>(given, "value")
                : Vector3.right * Shape.Bind<float>(given, "value");
        }

        public static Vector2 OnScreen(Vector2 pixel) => pixel.x >= 0 && pixel.y >= 0 && pixel.x <= Screen.width && pixel.y <= Screen.height
            ? pixel
            : throw new StepFailure($"{JsonWriter.Write(Brief.Of(pixel, isExact: false))} is off the screen, " +
                $"which has {Screen.width} by {Screen.height} pixels from its bottom left corner.");
    }
}
