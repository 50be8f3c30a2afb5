using System.Linq;
using StandIn;

namespace UnityEngine.UIElements
{
    public interface IPanel
    {
        VisualElement visualTree { get; }
        FocusController focusController { get; }

        VisualElement Pick(Vector2 point);
    }

    public class FocusController
    {
        public Focusable focusedElement { get; private set; }

        internal void SwitchTo(Focusable next)
        {
            if (next == focusedElement || next is VisualElement { focusable: false } or VisualElement { enabledInHierarchy: false }) return;
            var last = focusedElement;
            focusedElement = next;
            last?.SendEvent(new FocusOutEvent { target = last });
            next?.SendEvent(new FocusInEvent { target = next });
        }
    }

    public static class RuntimePanelUtils
    {
        /// <summary>As in Unity, it only scales: y must already count from the top.</summary>
        public static Vector2 ScreenToPanel(IPanel panel, Vector2 screenPosition) => screenPosition / ((RuntimePanel)panel).Scale;
    }

    /// <summary>It reads no devices. Events come from an EventSystem, or from SendEvent.</summary>
    sealed class RuntimePanel : IPanel
    {
        public readonly PanelSettings Settings;
        public VisualElement Captor;
        public float Scale = 1;

        VisualElement pressed;

        public RuntimePanel(PanelSettings settings) => (Settings, visualTree) = (settings, new() { rootOf = this, pickingMode = PickingMode.Ignore });

        public VisualElement visualTree { get; }
        public FocusController focusController { get; } = new();

        public VisualElement Pick(Vector2 point)
        {
            LayOut();
            return Pick(visualTree, point);
        }

        public void LayOut()
        {
            Scale = Settings.ScaleFor(Screen.GameSize);
            FlexLayout.Place(visualTree, new(Vector2.zero, Screen.GameSize / Scale));
        }

        public void Dispatch(EventBase e)
        {
            if (Captor?.Panel != this) Captor = null;
            var under = e is IPointerEvent pointer ? Pick(pointer.position) : null;
            e.target ??= (e is IPointerEvent ? Captor ?? under : focusController.focusedElement) ?? visualTree;
            var path = ((VisualElement)e.target).Lineage().Where(one => one.enabledInHierarchy || e is not (IPointerEvent or KeyDownEvent)).ToList();
            if (e is PointerDownEvent)
            {
                pressed = under;
                focusController.SwitchTo(path.Find(one => one.focusable));
            }
            foreach (var one in Enumerable.Reverse(path).TakeWhile(_ => !e.isPropagationStopped)) one.Handle(e, TrickleDown.TrickleDown);
            foreach (var one in path.TakeWhile(_ => !e.isPropagationStopped)) one.Handle(e, TrickleDown.NoTrickleDown);
            if (e is not PointerUpEvent { button: 0 } release || under == null || pressed == null) return;
            if (under.Lineage().Intersect(pressed.Lineage()).FirstOrDefault() is not { } both) return;
            var click = ClickEvent.GetPooled(release);
            (click.target, pressed) = (both, null);
            Dispatch(click);
        }

        static VisualElement Pick(VisualElement element, Vector2 point)
        {
            var isInside = element.worldBound.Contains(point);
            if (element.resolvedStyle.display == DisplayStyle.None || !isInside && element.style.overflow == Overflow.Hidden) return null;
            return Enumerable.Reverse(element.Parts).Select(child => Pick(child, point)).FirstOrDefault(found => found != null) ??
                (isInside && element.visible && element.pickingMode == PickingMode.Position ? element : null);
        }
    }
}
