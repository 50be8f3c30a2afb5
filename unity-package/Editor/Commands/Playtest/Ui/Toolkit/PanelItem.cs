#if DSH_UI_TOOLKIT
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;

namespace DSH.UnityBridge
{
    /// <summary>An element of UI Toolkit. Its path is the document's object, its named ancestors, and its name or its type.</summary>
    sealed class PanelItem : UiItem
    {
        readonly VisualElement element;
        readonly PanelDocument document;
        string path;

        public PanelItem(VisualElement element, PanelDocument document, UiScreen screen) : base(screen) => (this.element, this.document) = (element, document);

        public override object Subject => element;
        public override string Kind => element.GetType().Name.Split('`')[0];
        public override bool IsControl => IsWidget(element) || element is ScrollView;
        public override Rect? Area => Sight.Area;
        public override string WhyHidden => Sight.WhyHidden;
        public override bool HasCaption => IsWidget(element);
        public override UiValue Value => PanelControls.ValueOf(element);
        public override bool ActsOnRelease => element is Button && element.panel != null;
        public override UiItem Owner =>
            Lineage.FirstOrDefault(IsWidget) is VisualElement owner && owner != element ? new PanelItem(owner, document, Screen) : this;

        public override string Path => path ??= string.Join("/", Lineage.Skip(1).TakeWhile(level => level != document.Root).Where(IsNamed)
            .Select(level => level.name).Append(document.Name).Reverse().Append(IsNamed(element) ? element.name : Kind));

        public override string Text =>
            element is TextElement text && !(Owner.Value is TextEntry && IsInInput) ? Plain(text.text, text.enableRichText) : null;

        public override string WhyDisabled => !(Lineage.FirstOrDefault(level => !level.enabledSelf) is VisualElement off) ? null
            : off == element ? "is disabled" : $"is disabled by '{PathOf(off)}'";

        public override UiItem Cover
        {
            get
            {
                if (!(Area is Rect area)) return null;
                var order = document.Settings.sortingOrder;
                var tops = AimPoints.Select(point => Screen.PanelAt(point, order));
                return Screen.CanvasAbove(area, order) ?? (tops.Any(top => top == null || Contains(top) || top.Contains(this)) ? null : tops.First());
            }
        }

        bool IsInInput => Lineage.Any(level => level.ClassListContains(BaseField<string>.inputUssClassName));

        IEnumerable<VisualElement> Lineage
        {
            get
            {
                for (var level = element; level != null; level = level.hierarchy.parent) yield return level;
            }
        }

        (Rect? Area, string WhyHidden) Sight
        {
            get
            {
                var gone = Lineage.FirstOrDefault(level => level.resolvedStyle.display == DisplayStyle.None || level.resolvedStyle.opacity <= 0);
                if (gone != null)
                    return (null, $"is hidden: '{PathOf(gone)}' has {(gone.resolvedStyle.opacity <= 0 ? "opacity 0" : "display none")}");
                if (!element.visible) return (null, "is hidden: its visibility is hidden");
                if (!document.IsOnScreen || element.panel == null || float.IsNaN(element.worldBound.width)) return (null, null);
                Rect? area = document.ToScreen(element.worldBound);
                if (area.Value.width * area.Value.height == 0) return (null, "is hidden: it has no size");
                foreach (var view in Lineage.Skip(1).OfType<ScrollView>())
                    if ((area = UiScreen.Overlap(area.Value, document.ToScreen(view.contentViewport.worldBound))) == null)
                        return (null, $"is out of view: the ScrollView '{PathOf(view)}' clips it");
                area = UiScreen.Overlap(area.Value, Screen.Area);
                return (area, area == null ? "is off the screen" : null);
            }
        }

        public override bool Contains(UiItem other) => other is PanelItem item && item.Lineage.Contains(element);

        public override bool IsReached(UiItem top, Vector2 point, Gesture gesture) => Contains(top)
            ? gesture == Gesture.Drag || !top.Owner.HasCaption || top.Owner.Is(this)
            : !IsControl && element.pickingMode == PickingMode.Ignore && top?.Contains(this) == true;

        public override string WhyDeaf(Gesture gesture) =>
            UnityEngine.Cursor.lockState == CursorLockMode.Locked ? "gets no pointer while the game keeps the cursor locked"
            : element is Button && element.pickingMode == PickingMode.Ignore && element.hierarchy.childCount == 0
                ? "gets no pointer: its pickingMode is Ignore"
            : null;

        public override void Connect(GamePointer pointer, Aim aim)
        {
            if (!IsControl) pointer.Run.Note($"{this} is no control, so whether the game listens for a pointer on it is not known.");
#if DSH_UGUI
            if (EventSystemRoute.FollowsMouse(pointer)) return;
#endif
            pointer.Add(new PanelRoute(document));
        }

        static bool IsNamed(VisualElement level) => !string.IsNullOrEmpty(level.name) && !level.name.StartsWith("unity-", System.StringComparison.Ordinal);
        static bool IsWidget(VisualElement level) => level is Button || level.ClassListContains(BaseField<string>.ussClassName);

        string PathOf(VisualElement level) => level == document.Root ? document.Name : new PanelItem(level, document, Screen).Path;
    }

    /// <summary>Without the Input System's module, a panel ignores devices while the Editor has no focus.</summary>
    sealed class PanelRoute : IPointerRoute
    {
        readonly PanelDocument document;
        readonly IPanel panel;
        Vector2? last;

        public PanelRoute(PanelDocument document) => (this.document, panel) = (document, document.Root.panel);

        public void Send(PointerPhase phase, Vector2 point, int button, int clicks)
        {
            if (document.Root.panel != panel && phase != PointerPhase.Release) return;
            var place = document.Root.panel == panel ? document.ToPanel(point) : last.GetValueOrDefault();
            var type = phase == PointerPhase.Press ? EventType.MouseDown : phase == PointerPhase.Release ? EventType.MouseUp : EventType.MouseMove;
            var source = new Event { type = type, mousePosition = place, delta = place - (last ?? place), button = button, clickCount = clicks };
            last = place;
            using var sent = phase == PointerPhase.Press ? PointerDownEvent.GetPooled(source)
                : phase == PointerPhase.Release ? PointerUpEvent.GetPooled(source)
                : (EventBase)PointerMoveEvent.GetPooled(source);
            panel.visualTree?.SendEvent(sent);
        }
    }
}
#endif
