using System.Collections.Generic;
using System.Linq;
using UnityEngine;
#if DSH_UGUI
using UnityEngine.EventSystems;
#endif

namespace DSH.UnityBridge
{
    /// <summary>An object that a camera shows, with its children.</summary>
    sealed class WorldItem : UiItem
    {
        readonly GameObject target;

        public WorldItem(GameObject target, UiScreen screen) : base(screen) => (this.target, Path) = (target, References.PathOf(target.transform));

        public override object Subject => target;
        public override string Path { get; }
        public override string Kind => "Object";
        public override bool IsControl => WorldRays.Solids(target).Any();
        public override Rect? Area => Sight.Area;
        public override string WhyHidden => Sight.WhyHidden;

        (Rect? Area, string WhyHidden) Sight
        {
            get
            {
                if (!target.activeInHierarchy) return (null, "is hidden: it is inactive");
                var boxes = WorldRays.Solids(target).ToList();
                if (boxes.Count == 0) boxes.AddRange(target.GetComponentsInChildren<Renderer>().Where(one => one.enabled).Select(one => one.bounds));
                if (boxes.Count == 0) boxes.Add(new Bounds(target.transform.position, Vector3.zero));
                foreach (var eye in WorldRays.Eyes.Where(one => (one.cullingMask & 1 << target.layer) != 0))
                {
                    var points = boxes.SelectMany(Corners).Select(eye.WorldToScreenPoint).Where(point => point.z > 0).Select(point => (Vector2)point).ToList();
                    if (points.Count == 0) continue;
                    var whole = UiScreen.Around(points);
                    if (UiScreen.Overlap(new Rect(whole.position, Vector2.Max(whole.size, Vector2.one)), eye.pixelRect) is Rect area) return (area, null);
                }
                return (null, "is off the screen: no camera has it in view");
            }
        }

        public override IEnumerable<Vector2> AimPoints => base.AimPoints.Concat(
            WorldRays.Solids(target).SelectMany(box => WorldRays.Eyes.Select(eye => (Vector2)eye.WorldToScreenPoint(box.center))).Where(Screen.Area.Contains));

        public static UiItem At(Vector2 point, UiScreen screen) =>
            WorldRays.Cast(point).FirstOrDefault() is GameObject hit ? new WorldItem(hit, screen) : null;

        public override bool Contains(UiItem other) => other is WorldItem item && item.target.transform.IsChildOf(target.transform);

        public override string WhyDeaf(Gesture gesture) =>
            IsControl || target.GetComponentInChildren<Renderer>() != null ? null : "has no collider and no renderer, so there is nothing to point at";

        public override bool IsReached(UiItem top, Vector2 point, Gesture gesture) =>
            (top == null || top is WorldItem) && (!IsControl || Contains(top) || HitAt(point) != null);

        public override void Connect(GamePointer pointer, Aim aim)
        {
            var hit = HitAt(aim.Point);
            var receiver = hit == null ? null : WorldRays.ReceiverOf(hit);
            var listens = receiver != null && pointer.Button == PointerButton.Left && MouseMessages.AreHandledBy(receiver);
            if (listens && MouseMessages.AreOursToSend)
            {
                pointer.Add(new MouseMessages(receiver, point => HitAt(point) != null));
                pointer.SeenBy.Add("OnMouseDown");
            }
            var whyNoHandler = ConnectHandlers(pointer, aim);
            pointer.UseMouse();
            if (pointer.HasMouse && pointer.SeenBy.Count == 0) pointer.ExpectReader();
            if (pointer.HasMouse) pointer.SeenBy.Add("the Input System's mouse");
            if (pointer.SeenBy.Count == 0)
                throw new StepFailure($"Nothing would see a pointer on {this}: it has {(IsControl ? "no OnMouseDown" : "no collider")}, and " +
                    $"{whyNoHandler ?? "no pointer handler"}. The legacy Input Manager's mouse cannot be pressed; the Input System's can.");
            if (listens && !MouseMessages.AreOursToSend) pointer.Run.Note($"{this} has OnMouseDown or the like. {MouseMessages.WhyNotSent}");
            if (whyNoHandler != null) pointer.Run.Note($"{this}: {whyNoHandler}.");
        }

        /// <returns>Why a handler that it has gets nothing, or null.</returns>
        string ConnectHandlers(GamePointer pointer, Aim aim)
        {
#if DSH_UGUI
            var hit = EventSystemRoute.Raycast(aim.Point).gameObject;
            var isFound = hit != null && hit.transform.IsChildOf(target.transform) && Cursor.lockState != CursorLockMode.Locked;
            var from = isFound ? hit : HitAt(aim.Point) ?? target;
            if (!CanvasItem.Lineage(from.transform).Any(level => CanvasItem.Part<IEventSystemHandler>(level) != null)) return null;
            if (EventSystemRoute.WhyAbsent is string absent) return $"its pointer handler gets nothing, because {absent}";
            if (!isFound) return "its pointer handler gets nothing, because no PhysicsRaycaster or Physics2DRaycaster finds it, or the cursor is locked";
            if (!EventSystemRoute.FollowsMouse(pointer)) EventSystemRoute.AddTo(pointer);
            pointer.SeenBy.Add("a pointer handler");
#endif
            return null;
        }

        GameObject HitAt(Vector2 point) => target == null ? null : WorldRays.Cast(point).FirstOrDefault(hit => hit.transform.IsChildOf(target.transform));

        static IEnumerable<Vector3> Corners(Bounds box) =>
            Enumerable.Range(0, 8).Select(corner => box.min + Vector3.Scale(box.size, new Vector3(corner & 1, corner >> 1 & 1, corner >> 2)));
    }
}
