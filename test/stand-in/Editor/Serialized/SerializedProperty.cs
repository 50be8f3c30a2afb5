using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;

namespace UnityEditor
{
    public partial class SerializedProperty : IDisposable
    {
        readonly SerializedObject owner;

        /// <summary>Null once iteration has passed the last property.</summary>
        Slot slot;

        bool isDisposed;

        internal SerializedProperty(Slot slot) => (this.slot, owner) = (slot, slot.Owner);

        internal Slot Slot =>
            isDisposed ? throw new NullReferenceException("SerializedProperty has been Disposed.")
            : slot == null ? throw new InvalidOperationException(
                "The operation is not possible when moved past all properties (Next returned false)")
            : slot.Value == null ? throw new ObjectDisposedException($"SerializedProperty {slot.Path} has disappeared!")
            : slot;

        public SerializedObject serializedObject => owner;
        public string name => Slot.Name;
        public string propertyPath => slot == null ? "" : slot.Path;
        public int depth => Slot.Depth;
        public SerializedPropertyType propertyType => PropertyTypes.Of(Slot);
        public SerializedPropertyNumericType numericType => PropertyTypes.NumericOf(Slot);
        public string tooltip => Slot.Member?.Field?.GetCustomAttribute<TooltipAttribute>()?.tooltip ?? "";
        public bool editable => (owner.targetObject.hideFlags & HideFlags.NotEditable) == 0;
        public bool hasChildren => Slot.Child(0) != null;
        public bool hasVisibleChildren => Slot.NextVisible(true) is { } next && next.Depth > depth;
        public bool hasMultipleDifferentValues => false;
        public bool isFixedBuffer => false;
        public bool isExpanded { get; set; }
        public bool isInstantiatedPrefab => PrefabUtility.IsPartOfPrefabInstance(owner.targetObject);

        public bool isDefaultOverride =>
            isInstantiatedPrefab && PrefabOverrides.IsDefault(owner.targetObject, propertyPath);

        public bool prefabOverride =>
            Array.Exists(PrefabOverrides.Of(owner.targetObject), PrefabOverrides.Within(owner.targetObject, propertyPath));

        public string type =>
            Slot.Role == Slot.Part.Size ? "ArraySize"
            : Slot.Role == Slot.Part.Body ? "Array"
            : Slot.Shape.Kind == Kind.Managed ? $"managedReference<{Slot.Managed.Type?.Name}>"
            : PropertyTypes.NameOf(Slot.Shape, Slot.IsNative);

        public string displayName =>
            Slot.Role != Slot.Part.Element ? ObjectNames.NicifyVariableName(name)
            : Slot.Shape.Kind == Kind.Record && Slot.Child(0)?.Value is string { Length: > 0 } title ? title
            : $"Element {Slot.Index}";

        public void Dispose() => isDisposed = true;
        public void Reset() => slot = owner.GetIterator().slot;
        public SerializedProperty Copy() => new(Slot);
        public bool Next(bool enterChildren) => (slot = Begun(enterChildren).Next(enterChildren)) != null;
        public bool NextVisible(bool enterChildren) => (slot = Begun(enterChildren).NextVisible(enterChildren)) != null;
        public SerializedProperty GetEndProperty() => GetEndProperty(false);

        public SerializedProperty GetEndProperty(bool includeInvisible)
        {
            var end = Copy();
            end.slot = includeInvisible ? Slot.Next(false) : Slot.NextVisible(false);
            return end;
        }

        public SerializedProperty FindPropertyRelative(string relativePropertyPath) =>
            Slot.Find(relativePropertyPath) is { } found ? new(found) : null;

        public static bool EqualContents(SerializedProperty x, SerializedProperty y) =>
            x?.owner == y?.owner && x?.propertyPath == y?.propertyPath;

        public static bool DataEquals(SerializedProperty x, SerializedProperty y) =>
            Trees.Same(x.Slot.Value, y.Slot.Value);

        /// <summary>
        /// An array's elements. For anything else, this very property moved to each visible descendant.
        /// </summary>
        public IEnumerator GetEnumerator()
        {
            if (isArray)
                for (var index = 0; index < arraySize; index++) yield return GetArrayElementAtIndex(index);
            else
                for (var end = GetEndProperty(); NextVisible(true) && !EqualContents(this, end);) yield return this;
        }

        Slot Begun(bool enterChildren)
        {
            if (Slot.Role == Slot.Part.Root && !enterChildren)
                Debug.LogError("Invalid iteration - (You need to call Next (true) on the first element to get to " +
                    "the first element)");
            return slot;
        }

        public bool isArray => Slot.IsArray;

        public string arrayElementType =>
            !isArray ? "" : Slot.Shape.Element is { } element ? PropertyTypes.NameOf(element, Slot.IsNative) : "char";

        public int arraySize
        {
            get => IsArrayElseLog() ? Slot.Length : 0;
            set
            {
                if (IsArrayElseLog()) Slot.Resize(value);
            }
        }

        public int fixedBufferSize => throw new NotSupportedException("The stand-in has no fixed buffers.");

        public SerializedProperty GetFixedBufferElementAtIndex(int index) =>
            throw new NotSupportedException("The stand-in has no fixed buffers.");

        public void ClearArray() => arraySize = 0;

        public SerializedProperty GetArrayElementAtIndex(int index) =>
            HasElement(index) ? new(Slot.Body.Child(index + 1)) : null;

        public void InsertArrayElementAtIndex(int index)
        {
            if (index == arraySize) arraySize++;
            else if (HasElement(index)) Edit().Insert(index, Trees.Copy(Slot.Items[index]));
        }

        public void DeleteArrayElementAtIndex(int index)
        {
            if (HasElement(index)) Edit().RemoveAt(index);
        }

        public bool MoveArrayElement(int srcIndex, int dstIndex)
        {
            if (!HasElement(srcIndex) || !HasElement(dstIndex)) return false;
            var moved = Slot.Items[srcIndex];
            Edit().RemoveAt(srcIndex);
            Edit().Insert(dstIndex, moved);
            return true;
        }

        List<object> Edit()
        {
            owner.IsModified = true;
            return Slot.Items;
        }

        bool IsArrayElseLog() => Holds(isArray, "Retrieving array size but no array was provided");

        bool HasElement(int index) =>
            IsArrayElseLog() &&
                Holds(index >= 0 && index < Slot.Length, "Retrieving array element that was out of bounds");

        /// <summary>Misuse is logged and not thrown.</summary>
        static bool Holds(bool condition, string error)
        {
            if (!condition) Debug.LogError(error);
            return condition;
        }
    }
}
