using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>What a step points at, and a place on the screen where a person's pointer would get to it.</summary>
    sealed class Aim
    {
        // What a script has just made or loaded cannot be hit until a frame has drawn it.
        const int PatientFrames = 5;

        readonly string name;
        readonly Vector2? pixel;
        readonly int? index;
        readonly Gesture? gesture;
        readonly Func<UiItem, UiItem> meant;
        int takenAt = -1;

        /// <param name="given">A name, a path, a text or [x, y].</param>
        /// <param name="gesture">Null where it only has to be on the screen.</param>
        public Aim(object given, string param, int? index, Gesture? gesture, Func<UiItem, UiItem> meant = null)
        {
            (this.index, this.gesture, this.meant) = (index, gesture, meant ?? (item => item.Owner));
            if (given is List<object> || given is JsonObject) pixel = Shape.Bind<Vector2>(given, param);
            else name = UiValue.Words(given);
            if (string.IsNullOrWhiteSpace(name) && pixel == null)
                throw new CommandException("invalid_param", $"'{param}' must be a name, a path, a visible text or [x, y].");
        }

        /// <summary>Null for a pixel at which there is nothing.</summary>
        public UiItem Target { get; private set; }

        public Vector2 Point { get; private set; }

        /// <summary>Finds the target, waiting a few frames for it, and fails with what is in the way.</summary>
        public IEnumerable<Moment> Take()
        {
            for (var frame = 0; takenAt != Time.frameCount; frame++)
            {
                try
                {
                    Look(UiScreen.InLoop);
                    takenAt = Time.frameCount;
                    break;
                }
                catch (StepFailure) when (frame < PatientFrames) { }
                yield return Moment.FrameEnd;
            }
        }

        /// <summary>Call it before the press. What it gives is called after, and tells why a release would be no click, or null.</summary>
        public Func<StepFailure> ExpectRelease()
        {
            if (Target?.ActsOnRelease != true) return () => null;
            var (label, mayLeave) = (Target.ToString(), Target.MayActOnPress);
            return () => (Target.ActsOnRelease ? WhyLost() : mayLeave ? null : "was destroyed or switched off") is string why
                ? new StepFailure($"{label} got no click: between the press and the release it {why}.")
                : null;
        }

        string WhyLost()
        {
            var top = Target.Screen.At(Point);
            if (Target.WhyDisabled == null && Target.IsReached(top, Point, Gesture.Click)) return null;
            return Target.WhyDisabled ?? (top == null || top.Contains(Target) ? "moved away" : $"was covered by {top.Owner}");
        }

        void Look(UiScreen screen)
        {
            if (pixel is Vector2 point)
            {
                (Point, Target) = (HoldingStep.OnScreen(point), screen.At(point) is UiItem top ? meant(top) : null);
                if (gesture != null && Target?.WhyDisabled is string off) throw new StepFailure($"{Target} {off}.");
                return;
            }
            Target = screen.Find(name, index, meant);
            var why = Target.WhyHidden ?? (Target.Area == null ? "has no place on the screen that is known" : null) ??
                (gesture == null ? null : Target.WhyDisabled ?? Target.WhyDeaf(gesture.Value));
            if (why != null) throw new StepFailure($"{Target} {why}.");
            foreach (var candidate in Target.AimPoints)
            {
                Point = candidate;
                if (gesture == null || Target.IsReached(screen.At(Point), Point, gesture.Value)) return;
            }
            throw Obstacle(screen.At(Target.AimPoints.First()));
        }

        StepFailure Obstacle(UiItem top)
        {
            if (top == null || top.Contains(Target) && !top.Is(Target))
                return new StepFailure($"The hit test does not find {Target} at {UiListing.Place(Target)}. It may take no pointer, or not have been drawn.");
            var cover = top.Owner.Is(Target) ? top : top.Owner;
            var unseen = cover.WhyHidden is string why ? $", which {why} but still takes the pointer" : "";
            return new StepFailure($"{Target} is covered by {cover}{unseen}.").With("coveredBy", cover.Path);
        }
    }
}
