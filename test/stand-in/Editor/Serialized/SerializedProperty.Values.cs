using System;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;
using Property = UnityEditor.SerializedPropertyType;

namespace UnityEditor
{
    public partial class SerializedProperty
    {
        public int intValue { get => (int)longValue; set => longValue = value; }
        public uint uintValue { get => (uint)longValue; set => longValue = value; }
        public ulong ulongValue { get => (ulong)longValue; set => longValue = (long)value; }
        public int enumValueFlag { get => intValue; set => intValue = value; }
        public float floatValue { get => (float)doubleValue; set => doubleValue = value; }
        public string stringValue { get => Get<string>("string") ?? ""; set => Set(value, "string"); }
        public Vector2 vector2Value { get => Get<Vector2>(); set => Set(value); }
        public Vector3 vector3Value { get => Get<Vector3>(); set => Set(value); }
        public Vector4 vector4Value { get => Get<Vector4>(); set => Set(value); }
        public Vector2Int vector2IntValue { get => Get<Vector2Int>(); set => Set(value); }
        public Vector3Int vector3IntValue { get => Get<Vector3Int>(); set => Set(value); }
        public Quaternion quaternionValue { get => Get<Quaternion>(); set => Set(value); }
        public Rect rectValue { get => Get<Rect>(); set => Set(value); }
        public RectInt rectIntValue { get => Get<RectInt>(); set => Set(value); }
        public Bounds boundsValue { get => Get<Bounds>(); set => Set(value); }
        public BoundsInt boundsIntValue { get => Get<BoundsInt>(); set => Set(value); }
        public AnimationCurve animationCurveValue { get => Get<AnimationCurve>(); set => Set(value); }
        public Gradient gradientValue { get => Get<Gradient>(); set => Set(value); }
        public Hash128 hash128Value { get => Get<Hash128>(); set => Set(value); }

        public string[] enumNames =>
            IsEnum ? PropertyTypes.EnumOf(Slot).Select(one => one.Name).ToArray() : new string[0];

        public string[] enumDisplayNames =>
            IsEnum ? PropertyTypes.EnumOf(Slot).Select(one => one.DisplayName).ToArray() : new string[0];

        bool IsEnum => Holds(propertyType == Property.Enum, "type is not a enum value");
        bool IsReference => Is(propertyType == Property.ObjectReference, "pptr");
        Slot Number => propertyType == Property.LayerMask ? Slot.Child(0) : Slot;

        public long longValue
        {
            get => Is(Number.Shape.Kind == Kind.Integer, "int") ? Scalars.Integer(Number.Value) : 0;
            set
            {
                if (!Is(Number.Shape.Kind == Kind.Integer, "int")) return;
                if (propertyType == Property.LayerMask) value = (uint)value;
                if (propertyType == Property.Boolean) value = value == 0 ? 0 : 1;
                value = PropertyTypes.Clamp(value, Number.Shape.Type);
                Number.Value = Number.Shape.Type == typeof(ulong) ? (ulong)value : (object)value;
            }
        }

        public bool boolValue
        {
            get => Is(Slot.Shape.Kind == Kind.Integer, "bool") && longValue != 0;
            set
            {
                if (Is(Slot.Shape.Kind == Kind.Integer, "bool")) longValue = value ? 1 : 0;
            }
        }

        public double doubleValue
        {
            get => Is(propertyType == Property.Float, "float") ? Scalars.Real(Slot.Value) : 0;
            set
            {
                if (Is(propertyType == Property.Float, "float"))
                    Slot.Value = Slot.Shape.Type == typeof(float) ? (float)value : (object)value;
            }
        }

        public Color colorValue
        {
            get => Slot.Shape.Type == typeof(Color32) ? Get<Color32>() : Get<Color>("color");
            set
            {
                if (Slot.Shape.Type == typeof(Color32)) Set<Color32>(value);
                else Set(value, "color");
            }
        }

        /// <summary>-1 for a value that has no name, such as combined flags.</summary>
        public int enumValueIndex
        {
            get => IsEnum ? PropertyTypes.EnumOf(Slot).FindIndex(one => one.Value == longValue) : -1;
            set
            {
                if (IsEnum && Holds(value >= 0 && value < enumNames.Length, "enum index is out of range"))
                    longValue = PropertyTypes.EnumOf(Slot)[value].Value;
            }
        }

        public int objectReferenceInstanceIDValue
        {
            get => IsReference ? ((Ref)Slot.Value).Id : 0;
            set => objectReferenceValue = EditorUtility.InstanceIDToObject(value);
        }

        /// <summary>An object of the wrong type empties the field, without a word.</summary>
        public Object objectReferenceValue
        {
            get => EditorUtility.InstanceIDToObject(objectReferenceInstanceIDValue);
            set
            {
                if (IsReference)
                    Slot.Value = value && Slot.Shape.Type.IsInstanceOfType(value) ? Ref.To(value) : Ref.Null;
            }
        }

        public Object exposedReferenceValue
        {
            get => propertyType == Property.ExposedReference
                ? FindPropertyRelative("defaultValue").objectReferenceValue
                : null;
            set => Require(Property.ExposedReference).FindPropertyRelative("defaultValue").objectReferenceValue = value;
        }

        public long managedReferenceId => ManagedReferences.RidIn(Require(Property.ManagedReference).Slot.Value);
        public string managedReferenceFullTypename => Typename(Require(Property.ManagedReference).Slot.Managed.Type);
        public string managedReferenceFieldTypename => Typename(Require(Property.ManagedReference).Slot.Shape.Type);

        public object managedReferenceValue
        {
            get => Require(Property.ManagedReference).owner.IsModified ? Load() : Slot.Live;
            set
            {
                var expected = Require(Property.ManagedReference).Slot.Shape.Type;
                if (value is Object || value != null && !expected.IsInstanceOfType(value))
                    throw new InvalidOperationException(
                        $"Cannot assign an object of type '{value.GetType().Name}' to a managed reference with a " +
                        $"base type of '{expected.Name}': types are not compatible");
                Store(value);
            }
        }

        public object boxedValue
        {
            get => propertyType switch
            {
                Property.ObjectReference => objectReferenceValue,
                Property.ExposedReference => exposedReferenceValue,
                Property.ManagedReference => managedReferenceValue,
                Property.Enum => intValue,
                Property.Character => (ushort)intValue,
                Property.Color => colorValue,
                _ => NotAnArray("read").Load(),
            };
            set
            {
                var kind = propertyType;
                if (kind == Property.ObjectReference) objectReferenceValue = (Object)value;
                else if (kind == Property.ExposedReference) exposedReferenceValue = (Object)value;
                else if (kind == Property.ManagedReference) managedReferenceValue = value;
                else if (value == null) throw new ArgumentException("Argument to boxedValue cannot be null");
                else if (Slot.Shape.Kind == Kind.Integer)
                    longValue = value is ulong big ? (long)big : Convert.ToInt64(value);
                else if (kind == Property.Float) doubleValue = Convert.ToDouble(value);
                else if (value is Color color && kind == Property.Color) colorValue = color;
                else if (NotAnArray("set").Slot.Shape.Type == value.GetType()) Store(value);
                else throw new InvalidCastException(
                    $"The value passed to boxedValue on \"{propertyPath}\" cannot be cast to {kind}.");
            }
        }

        object Load() => new Codec(owner.Data).Load(Slot.Value, Slot.Shape, null);
        void Store(object value) => Slot.Value = new Codec(owner.Data).Save(value, Slot.Shape);

        T Get<T>(string kind = null) => Is(Slot.Shape.Type == typeof(T), kind ?? typeof(T).Name) ? (T)Load() : default;

        void Set<T>(T value, string kind = null)
        {
            if (Is(Slot.Shape.Type == typeof(T), kind ?? typeof(T).Name)) Store(value);
        }

        static bool Is(bool matches, string kind) => matches || Holds(false, $"type is not a supported {kind} value");

        static string Typename(Type type) =>
            type == null ? "" : $"{type.Assembly.GetName().Name} {type.FullName.Replace('+', '/')}";

        SerializedProperty Require(Property expected) => propertyType == expected
            ? this
            : throw new InvalidOperationException($"'{propertyPath}' is a {propertyType}, and not a {expected}.");

        SerializedProperty NotAnArray(string verb) => Slot.Shape.Kind != Kind.Array
            ? this
            : throw new InvalidOperationException(
                $"'{propertyPath}' is an array so it cannot be {verb} with boxedValue.");
    }
}
