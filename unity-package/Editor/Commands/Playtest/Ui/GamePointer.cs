using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    enum PointerPhase { Move, Press, Release }

    enum PointerButton { Left, Right, Middle }

    /// <summary>A way to the game that no device can be made to take, so that its events are sent by hand.</summary>
    interface IPointerRoute
    {
        void Send(PointerPhase phase, Vector2 point, int button, int clicks);
    }

    /// <summary>The pointer of one step. Each move, press and release takes a frame.</summary>
    sealed class GamePointer : IDisposable
    {
        const int ModuleFrames = 3;

        static readonly Vector2 Away = new Vector2(-100000, -100000);

        readonly List<IPointerRoute> routes = new List<IPointerRoute>();
        InputFeed mouse;
        bool isDown, needsReader;
        int clicks;

        public GamePointer(PlayRun run, PointerButton button) => (Run, Button) = (run, button);

        public PlayRun Run { get; }
        public PointerButton Button { get; }
        public bool HasMouse => mouse != null;

        /// <summary>For an object of the world: which of the game's means were given the click.</summary>
        public List<string> SeenBy { get; } = new List<string>();

        /// <summary>Where an input module must follow the mouse: why it has not, or null.</summary>
        public Func<string> WhyUnfollowed { get; set; }

        public void Add(IPointerRoute route) => routes.Add(route);
        public void UseMouse() => mouse = InputFeed.IsAvailable ? Run.Part<InputFeed>() : null;

        /// <summary>For a press that only the mouse carries: it then fails if the game's scripts cannot read that mouse.</summary>
        public void ExpectReader() => needsReader = true;

        /// <summary>Goes to the target and rests there for a frame, in which the target may move or be covered.</summary>
        public IEnumerable<Moment> Approach(Aim aim)
        {
            foreach (var moment in aim.Take()) yield return moment;
            if (aim.Target != null) aim.Target.Connect(this, aim);
            else UseMouse();
            if (!HasMouse && routes.Count == 0)
                throw new StepFailure("Nothing at that point takes a pointer, and the legacy Input Manager's mouse cannot be moved.");
            if (aim.Target == null) ExpectReader();
            var first = aim.Target;
            for (var frame = 0; frame == 0 || WhyUnfollowed?.Invoke() != null; frame++)
            {
                if (frame == ModuleFrames)
                    throw new StepFailure(first?.Is(aim.Target) == false ? $"{aim.Target} is destroyed and made anew under the pointer." : WhyUnfollowed());
                foreach (var moment in Do(PointerPhase.Move, aim.Point).Concat(aim.Take())) yield return moment;
            }
        }

        public IEnumerable<Moment> Click(Aim aim, int count = 1)
        {
            for (var done = 0; done < count; done++)
            {
                foreach (var moment in done == 0 ? Approach(aim) : aim.Take()) yield return moment;
                var judgeRelease = aim.ExpectRelease();
                foreach (var moment in Do(PointerPhase.Press, aim.Point)) yield return moment;
                var lost = judgeRelease();
                foreach (var moment in Do(PointerPhase.Release, aim.Point)) yield return moment;
                if (lost != null) throw lost;
            }
        }

        public IEnumerable<Moment> Do(PointerPhase phase, Vector2 point)
        {
            if (phase == PointerPhase.Press) clicks++;
            var requireReader = phase == PointerPhase.Press && needsReader ? mouse.ExpectAudience(new[] { DeviceInput.MouseButton(Button) }) : null;
            mouse?.MoveMouse(point);
            if (phase != PointerPhase.Move) isDown = phase == PointerPhase.Press;
            if (phase != PointerPhase.Move) mouse?.Devices.Set(DeviceInput.MouseButton(Button, isDown));
            if (routes.Count > 0) yield return Moment.BeforeUpdate;
            foreach (var route in routes) GameCall.Make(() => route.Send(phase, point, (int)Button, clicks));
            foreach (var moment in mouse?.Deliver() ?? new[] { Moment.FrameEnd }) yield return moment;
            requireReader?.Invoke();
        }

        /// <summary>Leaves nothing pressed or hovered, however the step ends.</summary>
        public void Dispose()
        {
            if (!Application.isPlaying) return;
            foreach (var route in routes) GameCall.Make(() => route.Send(isDown ? PointerPhase.Release : PointerPhase.Move, Away, (int)Button, clicks));
        }
    }
}
