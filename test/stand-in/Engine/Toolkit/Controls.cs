using System;

namespace UnityEngine.UIElements
{
    /// <summary>Each letter is 8 units wide, and a line is 20 high.</summary>
    public class TextElement : VisualElement
    {
        public virtual string text { get; set; } = "";
        public bool enableRichText { get; set; } = true;

        internal override Vector2 OwnSize => new(8 * (text?.Length ?? 0), 20);
    }

    public class Label : TextElement
    {
        public Label() { }
        public Label(string text) => this.text = text;
    }

    /// <summary>A click needs the element on top both at the press and at the release.</summary>
    public class Clickable
    {
        public Clickable(Action handler) => clicked = handler;

        public event Action clicked;

        internal void Invoke() => clicked?.Invoke();

        internal void Serve(VisualElement target)
        {
            target.RegisterCallback<PointerDownEvent>(press =>
            {
                if (press.button != 0) return;
                target.CapturePointer(0);
                press.StopPropagation();
            });
            target.RegisterCallback<PointerUpEvent>(release =>
            {
                if (!target.HasPointerCapture(0)) return;
                target.ReleasePointer(0);
                if (target.panel.Pick(release.position) is var top && (top == target || target.Contains(top))) Invoke();
            });
            target.RegisterCallback<NavigationSubmitEvent>(_ => Invoke());
        }
    }

    public class Button : TextElement
    {
        public Button() : this(null) { }

        public Button(Action clickEvent)
        {
            (focusable, style.paddingLeft, style.paddingRight, clickable) = (true, 6, 6, new(clickEvent));
            clickable.Serve(this);
        }

        public event Action clicked { add => clickable.clicked += value; remove => clickable.clicked -= value; }

        public Clickable clickable { get; }
    }

    /// <summary>It scrolls only up and down, and has no scroll bars.</summary>
    public class ScrollView : VisualElement
    {
        readonly VisualElement content = new() { name = "unity-content-container", pickingMode = PickingMode.Ignore };

        public ScrollView()
        {
            var view = contentViewport.style;
            (view.overflow, view.height, view.flexGrow) = (Overflow.Hidden, 0, 1);
            hierarchy.Add(contentViewport);
            contentViewport.Add(content);
        }

        public VisualElement contentViewport { get; } = new() { name = "unity-content-viewport", pickingMode = PickingMode.Ignore };
        public override VisualElement contentContainer => content;

        public Vector2 scrollOffset
        {
            get => new(0, -content.style.top.value.value);
            set => content.style.top = -Mathf.Clamp(value.y, 0, Mathf.Max(0, content.layout.height - contentViewport.layout.height));
        }
    }

    public abstract class AbstractProgressBar : VisualElement
    {
        public string title { get; set; }
        public float lowValue { get; set; }
        public float highValue { get; set; } = 100;
        public virtual float value { get; set; }

        internal override Vector2 OwnSize => new(100, 20);
    }

    public class ProgressBar : AbstractProgressBar { }
}
