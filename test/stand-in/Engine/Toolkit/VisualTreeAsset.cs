using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Xml.Linq;
using StandIn;

namespace UnityEngine.UIElements
{
    public class TemplateContainer : VisualElement { }

    /// <summary>A UXML file: built-in elements, their attributes and inline styles. What the stand-in lacks is passed over.</summary>
    [Native(114)]
    public class VisualTreeAsset : Object
    {
        const BindingFlags ByName = BindingFlags.Instance | BindingFlags.Public | BindingFlags.IgnoreCase;

        [Saved("m_Name", Hidden = true)] string _name = "";

        byte[] content;

        internal override string StoredName { get => _name; set => _name = value; }
        internal override object Payload { get => content; set => content = (byte[])value ?? content; }

        public TemplateContainer CloneTree() => Instantiate();
        public void CloneTree(VisualElement target) => Fill(target, XElement.Load(new MemoryStream(Get(content))));

        public TemplateContainer Instantiate()
        {
            var container = new TemplateContainer();
            CloneTree(container);
            return container;
        }

        static void Fill(VisualElement parent, XElement source)
        {
            foreach (var node in source.Elements().Where(node => node.Name.LocalName is not ("Style" or "Template")))
            {
                var type = typeof(VisualElement).Assembly.GetType($"UnityEngine.UIElements.{node.Name.LocalName}") ?? typeof(VisualElement);
                var element = (VisualElement)Activator.CreateInstance(type);
                // A value must come after its limits and its choices.
                foreach (var given in node.Attributes().OrderBy(one => one.Name.LocalName is "value" or "index"))
                    Apply(element, given.Name.LocalName, given.Value);
                parent.Add(element);
                Fill(element, node);
            }
        }

        static void Apply(VisualElement element, string name, string text)
        {
            if (name == "class") Array.ForEach(text.Split(' '), element.AddToClassList);
            else if (name == "style")
            {
                foreach (var rule in text.Split(';').Select(rule => rule.Split(':')).Where(rule => rule.Length == 2))
                    if (typeof(Style).GetField(rule[0].Trim().Replace("-", ""), ByName) is { } field && Parse(field.FieldType, rule[1].Trim()) is { } value)
                        field.SetValue(element.style, value);
            }
            else if (element.GetType().GetProperty(name.Replace("-", ""), ByName) is { CanWrite: true } property)
                property.SetValue(element, Parse(property.PropertyType, text));
        }

        static object Parse(Type type, string text)
        {
            if (type.IsEnum) return Enum.TryParse(type, text.Replace("-", ""), true, out var member) ? member : null;
            if (type == typeof(System.Collections.Generic.List<string>)) return text.Split(',').ToList();
            if (type.IsGenericType) return Parse(type.GenericTypeArguments[0], text) is { } inner ? Activator.CreateInstance(type, inner) : null;
            if (type != typeof(StyleLength)) return type == typeof(Color) ? null : Convert.ChangeType(text, type, CultureInfo.InvariantCulture);
            if (!float.TryParse(text.TrimEnd('p', 'x', '%'), NumberStyles.Float, CultureInfo.InvariantCulture, out var number)) return null;
            return new StyleLength(new Length(number, text.EndsWith('%') ? LengthUnit.Percent : LengthUnit.Pixel));
        }
    }
}
