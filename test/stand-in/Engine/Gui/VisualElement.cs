using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.UIElements
{
    /// <summary>A tree with names and classes. There is no panel, style, layout or event.</summary>
    public class VisualElement
    {
        readonly List<VisualElement> children = new();
        readonly HashSet<string> classes = new();

        public string name { get; set; } = "";
        public string tooltip { get; set; } = "";
        public object userData { get; set; }
        public bool visible { get; set; } = true;
        public bool enabledSelf { get; private set; } = true;
        public VisualElement parent { get; private set; }
        public int childCount => children.Count;
        public Rect layout => throw new NotSupportedException("The stand-in does not lay out UI Toolkit.");
        public VisualElement this[int key] => children[key];

        public IEnumerable<VisualElement> Children() => children;
        public void Add(VisualElement child) => Insert(childCount - (child?.parent == this ? 1 : 0), child);
        public void Clear() => children.ToList().ForEach(Remove);
        public void RemoveFromHierarchy() => parent?.Remove(this);
        public void SetEnabled(bool value) => enabledSelf = value;
        public void AddToClassList(string className) => classes.Add(className);
        public void RemoveFromClassList(string className) => classes.Remove(className);
        public bool ClassListContains(string cls) => classes.Contains(cls);

        public void Insert(int index, VisualElement element)
        {
            if (element == null) return;
            element.RemoveFromHierarchy();
            children.Insert(index, element);
            element.parent = this;
        }

        public void Remove(VisualElement element)
        {
            if (!children.Remove(element)) throw new ArgumentException("This VisualElement is not my child");
            element.parent = null;
        }

        internal IEnumerable<VisualElement> Tree() => children.SelectMany(child => child.Tree()).Prepend(this);
    }

    public class TextElement : VisualElement
    {
        public virtual string text { get; set; } = "";
    }

    public class Label : TextElement
    {
        public Label() { }
        public Label(string text) => this.text = text;
    }

    public static class UQueryExtensions
    {
        public static VisualElement Q(this VisualElement e, string name = null, string className = null) =>
            e.Q<VisualElement>(name, className);

        public static T Q<T>(this VisualElement e, string name = null, string className = null)
            where T : VisualElement => e.Tree().OfType<T>().FirstOrDefault(one =>
                (name == null || one.name == name) && (className == null || one.ClassListContains(className)));
    }
}
