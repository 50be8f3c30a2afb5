using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    [PlayStep("mouse", "{\"mouse\":\"left\",\"at\":[200,150]}")]
    sealed class MouseStep : HoldingStep
    {
        public enum Part { left, right, middle, forward, back, move }

        [Param(Required = true)] public Part mouse = Part.left;
        [Param("Go to this pixel first.")] public Vector2? at = null;
        [Param("Then move to this pixel, over the frames.")] public Vector2? to = null;
        [Param("Or move by so many pixels in all, as for looking around.")] public Vector2? by = null;

        public override void Prepare(PlayRun run)
        {
            base.Prepare(run);
            if (to != null && by != null) throw new CommandException("invalid_param", "Give 'to' or 'by', not both.");
            if (mouse == Part.move && ((at ?? to ?? by) == null || hold))
                throw new CommandException("invalid_param", "A move needs 'at', 'to' or 'by', and has no button to 'hold'.");
        }

        public override IEnumerable<Moment> Play(PlayRun run) => mouse == Part.move
            ? Move()
            : Approach().Concat(Hold(mouse.ToString(), DeviceInput.MouseButton(mouse), Travel()));

        IEnumerable<Moment> Move()
        {
            var requireAudience = Feed.ExpectAudience(new[] { new DeviceInput(DeviceKind.Mouse, by == null ? "position" : "delta") });
            foreach (var moment in Approach().Concat(Travel())) yield return moment;
            requireAudience();
        }

        IEnumerable<Moment> Approach()
        {
            if (at == null) return Enumerable.Empty<Moment>();
            Feed.MoveMouse(OnScreen(at.Value));
            return Feed.Deliver();
        }

        IEnumerable<Moment> Travel()
        {
            var count = frames ?? 1;
            var path = to != null ? Glide(DeviceKind.Mouse, Feed.Devices.MousePosition, OnScreen(to.Value), count) : by != null ? Push(count) : Idle();
            foreach (var moment in path) yield return moment;
        }

        IEnumerable<Moment> Push(int count)
        {
            for (var step = 0; step < count; step++)
            {
                Feed.Devices.Nudge(by.Value / count, Vector2.zero);
                foreach (var moment in Feed.Deliver()) yield return moment;
            }
        }
    }

    [PlayStep("wheel", "{\"wheel\":-3}")]
    sealed class WheelStep : PlayStep
    {
        const int MostNotches = 1000;

        [Param("Notches, one in each frame. Positive is away from the player.", Required = true, Min = -MostNotches, Max = MostNotches)]
        public float wheel = 0;

        [Param("Go to this pixel first.")] public Vector2? at = null;

        InputFeed feed;

        public override void Prepare(PlayRun run) => feed = run.Part<InputFeed>();

        public override IEnumerable<Moment> Play(PlayRun run)
        {
            var requireAudience = feed.ExpectAudience(new[] { new DeviceInput(DeviceKind.Mouse, "scroll") });
            if (at != null)
            {
                feed.MoveMouse(HoldingStep.OnScreen(at.Value));
                foreach (var moment in feed.Deliver()) yield return moment;
            }
            for (var left = Mathf.Abs(wheel); left > 0; left--)
            {
                feed.Scroll(Vector2.up * (Mathf.Sign(wheel) * Mathf.Min(1, left)));
                foreach (var moment in feed.Deliver()) yield return moment;
            }
            requireAudience();
        }
    }

    [PlayStep("touch", "{\"touch\":[200,150],\"to\":[400,150],\"frames\":10}")]
    sealed class TouchStep : HoldingStep
    {
        [Param("The pixel where a finger lands.", Required = true)] public Vector2 touch = default;
        [Param("Then swipe to this pixel, over the frames.")] public Vector2? to = null;

        public override void Prepare(PlayRun run)
        {
            base.Prepare(run);
            Feed.Need(DeviceKind.Touchscreen);
        }

        public override IEnumerable<Moment> Play(PlayRun run) =>
            Hold("touch", Feed.Devices.NextFinger(OnScreen(touch)), to == null ? null : Glide(DeviceKind.Touchscreen, touch, OnScreen(to.Value), frames ?? 1));
    }
}
