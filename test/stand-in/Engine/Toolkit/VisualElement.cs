using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    public enum PickingMode { Position = 0, Ignore = 1 }

    public abstract class Focusable : CallbackEventHandler
    {
        public bool focusable { get; set; }
        public abstract FocusController focusController { get; }

        public virtual void Focus() => focusController?.SwitchTo(this);

        public virtual void Blur()
        {
            if (focusController?.focusedElement == this) focusController.SwitchTo(null);
        }
    }

    /// <summary>As in Unity, its rectangle is NaN and its resolved style is stale until the end of a frame lays it out.</summary>
    public class VisualElement : Focusable
    {
        readonly List<VisualElement> children = new();
        readonly HashSet<string> classes = new();

        internal RuntimePanel rootOf;

        public readonly struct Hierarchy
        {
            readonly VisualElement owner;

            internal Hierarchy(VisualElement owner) => this.owner = owner;

            public VisualElement parent => owner.Above;
            public int childCount => owner.children.Count;
            public VisualElement this[int key] => owner.children[key];

            public IEnumerable<VisualElement> Children() => owner.children;
            public void Add(VisualElement child) => Insert(childCount - (child.Above == owner ? 1 : 0), child);

            public void Insert(int index, VisualElement child)
            {
                child.RemoveFromHierarchy();
                owner.children.Insert(index, child);
                child.Above = owner;
            }
        }

        public string name { get; set; } = "";
        public string tooltip { get; set; } = "";
        public object userData { get; set; }
        public PickingMode pickingMode { get; set; }
        public Style style { get; } = new();
        public ResolvedStyle resolvedStyle { get; } = new();
        public bool enabledSelf { get; private set; } = true;
        public bool enabledInHierarchy => enabledSelf && Above?.enabledInHierarchy != false;
        public Hierarchy hierarchy => new(this);
        public virtual VisualElement contentContainer => this;
        public VisualElement parent => Lineage().Skip(2).FirstOrDefault(outer => outer.contentContainer == Above) ?? Above;
        public int childCount => contentContainer.children.Count;
        public VisualElement this[int key] => contentContainer.children[key];
        public IPanel panel => Panel;
        public override FocusController focusController => Panel?.focusController;
        public Rect layout { get; internal set; } = new(0, 0, float.NaN, float.NaN);
        public Rect worldBound => new(layout.position + (Above?.worldBound.position ?? default), layout.size);

        public bool visible
        {
            get => resolvedStyle.visibility == Visibility.Visible;
            set => style.visibility = value ? Visibility.Visible : Visibility.Hidden;
        }

        internal VisualElement Above { get; private set; }
        internal RuntimePanel Panel => rootOf ?? Above?.Panel;
        internal List<VisualElement> Parts => children;

        /// <summary>The size of what it shows itself.</summary>
        internal virtual Vector2 OwnSize => default;

        public IEnumerable<VisualElement> Children() => contentContainer.children;
        public void Clear() => Children().ToList().ForEach(Remove);
        public void SetEnabled(bool value) => enabledSelf = value;
        public void AddToClassList(string className) => classes.Add(className);
        public void RemoveFromClassList(string className) => classes.Remove(className);
        public bool ClassListContains(string cls) => classes.Contains(cls);
        public bool Contains(VisualElement child) => child != null && child.Lineage().Skip(1).Contains(this);
        public void BringToFront() => Above?.hierarchy.Add(this);
        public override void SendEvent(EventBase e) => Panel?.Dispatch(e);

        public void Add(VisualElement child)
        {
            if (child != null) contentContainer.hierarchy.Add(child);
        }

        public void Insert(int index, VisualElement element)
        {
            if (element != null) contentContainer.hierarchy.Insert(index, element);
        }

        public void Remove(VisualElement element)
        {
            if (element.Above != contentContainer) throw new ArgumentException("This VisualElement is not my child");
            element.RemoveFromHierarchy();
        }

        public void RemoveFromHierarchy()
        {
            Above?.children.Remove(this);
            Above = null;
        }

        internal IEnumerable<VisualElement> Tree() => children.SelectMany(child => child.Tree()).Prepend(this);

        internal IEnumerable<VisualElement> Lineage()
        {
            for (var level = this; level != null; level = level.Above) yield return level;
        }
    }

    public readonly struct UQueryBuilder<T> where T : VisualElement
    {
        readonly IEnumerable<T> found;

        internal UQueryBuilder(IEnumerable<T> found) => this.found = found;

        public T First() => found.FirstOrDefault();
        public List<T> ToList() => found.ToList();
        public void ForEach(Action<T> funcCall) => ToList().ForEach(funcCall);
    }

    public static class UQueryExtensions
    {
        public static VisualElement Q(this VisualElement e, string name = null, string className = null) => e.Q<VisualElement>(name, className);
        public static T Q<T>(this VisualElement e, string name = null, string className = null) where T : VisualElement => e.Query<T>(name, className).First();

        public static UQueryBuilder<T> Query<T>(this VisualElement e, string name = null, string className = null) where T : VisualElement =>
            new(e.Tree().OfType<T>().Where(one => (name == null || one.name == name) && (className == null || one.ClassListContains(className))));
    }
}
