using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace StandIn
{
    /// <summary>
    /// A position in a SerializedObject's data. It finds its value anew on each use, so it outlives Update. As in
    /// Unity, an array `a` has one child `a.Array`, whose children are `size` and the elements.
    /// </summary>
    sealed class Slot
    {
        public enum Part { Root, Field, Body, Size, Element }

        static readonly Shape IntShape = Shape.OfField(typeof(int)), CharShape = Shape.OfField(typeof(char));

        static readonly Member[] PointerFields =
        {
            new() { Name = "m_FileID", Shape = IntShape, IsHidden = true },
            new() { Name = "m_PathID", Shape = Shape.OfField(typeof(long)), IsHidden = true },
        };

        public readonly SerializedObject Owner;
        public readonly Slot Parent;
        public readonly Part Role;
        public readonly Shape Shape;
        public readonly Member Member;

        /// <summary>The position among the parent's children.</summary>
        readonly int position;

        public Slot(SerializedObject owner, Shape shape) => (Owner, Shape) = (owner, shape);

        Slot(Slot parent, int position, Part role, Shape shape, Member member) : this(parent.Owner, shape) =>
            (Parent, this.position, Role, Member) = (parent, position, role, member);

        public int Index => position - 1;
        public int Depth => Role == Part.Root ? -1 : Parent.Role == Part.Body ? Parent.Depth : Parent.Depth + 1;
        public bool IsArray => Role != Part.Root && Shape.Kind is Kind.Array or Kind.Text;
        public bool IsNative => Member?.Field == null || Member.Field.IsDefined(typeof(SavedAttribute), false);
        public int Length => Value is string text ? text.Length : (Value as List<object>)?.Count ?? 0;

        public string Name => Role switch
        {
            Part.Root => "Base", Part.Field => Member.Name, Part.Body => "Array", Part.Size => "size", _ => "data",
        };

        public string Path => Role == Part.Root
            ? ""
            : (Parent.Role == Part.Root ? "" : Parent.Path + ".") + (Role == Part.Element ? $"data[{Index}]" : Name);

        public bool IsVisible => Role == Part.Root ||
            Parent.IsVisible && Parent.ShowsChildren && (Role != Part.Field || !Member.IsHidden);

        public bool ShowsChildren =>
            PropertyTypes.ShowsChildren(PropertyTypes.Of(this)) || Role == Part.Body && Parent.ShowsChildren;

        public (Type Type, Map Data) Managed => ManagedReferences.Find(Owner.Data, ManagedReferences.RidIn(Value));

        Member[] Fields =>
            Role == Part.Root ? Owner.Fields
            : Shape.Kind == Kind.Record && Value is Map { Count: > 0 } ? Shape.Members
            : Shape.Kind == Kind.Reference ? PointerFields
            : Shape.Kind == Kind.Managed && Managed.Type is { } type ? Shape.OfRecord(type).Members
            : Array.Empty<Member>();

        Map FieldValues => Shape.Kind == Kind.Managed ? Managed.Data : Value as Map;

        /// <summary>Null when the slot is gone, as an element is after its array shrank.</summary>
        public object Value
        {
            get => Role switch
            {
                Part.Root => Owner.Data,
                Part.Field when Parent.Value is Ref pointer => position == 0 ? (long)pointer.Id : 0L,
                Part.Field => Parent.FieldValues?[Member.Name],
                Part.Body => Parent.Value,
                Part.Size => (long)Parent.Length,
                _ when Parent.Value is string text => Index < text.Length ? (long)text[Index] : null,
                _ => (Parent.Value as List<object>)?.ElementAtOrDefault(Index),
            };
            set
            {
                if (Trees.Same(Value, value)) return;
                if (Role == Part.Body) Parent.Value = value;
                else if (Role == Part.Size) Parent.Resize((int)Scalars.Integer(value));
                else if (Role == Part.Element) Parent.Items[Index] = value;
                else if (Parent.Value is Ref) throw new NotSupportedException($"The stand-in cannot set {Path}.");
                else Parent.FieldValues[Member.Name] = value;
                Owner.IsModified = true;
            }
        }

        public List<object> Items => Value as List<object> ??
            throw new NotSupportedException("The stand-in does not edit a string as an array.");

        /// <summary>The value in the object itself, for a slot that has not been changed.</summary>
        public object Live => Role switch
        {
            Part.Root => Owner.targetObject,
            Part.Field => Member.Field.GetValue(Parent.Live),
            Part.Body => Parent.Live,
            _ => ((IList)Parent.Live)[Index],
        };

        public Slot Child(int at)
        {
            if (Role == Part.Body)
                return at == 0 ? new(this, 0, Part.Size, IntShape, null)
                    : at <= Length ? new(this, at, Part.Element, Shape.Element ?? CharShape, Member)
                    : null;
            if (IsArray) return at == 0 ? new(this, 0, Part.Body, Shape, Member) : null;
            return Fields.ElementAtOrDefault(at) is { } field ? new(this, at, Part.Field, field.Shape, field) : null;
        }

        public Slot Body => Role == Part.Body ? this : Child(0);

        public Slot Find(string path) => path.Split('.').Aggregate(this, (slot, step) => slot?.Step(step));

        Slot Step(string step) =>
            Role == Part.Body && step == "size" ? Child(0)
            : Role == Part.Body ? PropertyPaths.IndexIn(step) is var index and >= 0 ? Child(index + 1) : null
            : IsArray ? step == "Array" ? Child(0) : null
            : Child(Array.FindIndex(Fields, field => field.Name == step));

        /// <summary>The next slot, depth first; null at the end.</summary>
        public Slot Next(bool enterChildren)
        {
            if (enterChildren && Child(0) is { } child) return child;
            for (var level = this; level.Parent != null; level = level.Parent)
                if (level.Parent.Child(level.position + 1) is { } sibling) return sibling;
            return null;
        }

        public Slot NextVisible(bool enterChildren)
        {
            var next = Next(enterChildren && ShowsChildren);
            while (next != null && (next.Role == Part.Body || !next.IsVisible))
                next = next.Next(next.Role == Part.Body && next.IsVisible);
            return next;
        }

        /// <summary>A new element copies the last one. In an empty array it is zeroed: no initializer runs.</summary>
        public void Resize(int size)
        {
            var items = Items;
            if (size < 0) Debug.LogError("Invalid array size");
            if (size < 0 || size == items.Count) return;
            if (size < items.Count) items.RemoveRange(size, items.Count - size);
            while (items.Count < size) items.Add(items.Count > 0 ? Trees.Copy(items[^1]) : Zero(Shape.Element));
            Owner.IsModified = true;
        }

        object Zero(Shape shape)
        {
            if (shape.Kind != Kind.Record || shape.BuiltIn != null && !shape.Type.IsValueType)
            {
                var isPrimitive = shape.Kind is Kind.Integer or Kind.Real;
                return new Codec(Owner.Data).Save(isPrimitive ? Activator.CreateInstance(shape.Type) : null, shape);
            }
            var record = new Map();
            foreach (var field in shape.Members)
                record.Add(field.Name, field.Shape == shape ? new Map() : Zero(field.Shape));
            return record;
        }
    }
}
