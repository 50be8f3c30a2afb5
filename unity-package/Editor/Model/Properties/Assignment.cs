using System;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace DSH.UnityBridge
{
    /// <summary>A value that is checked and waits to be set through an accessor.</summary>
    sealed class Assignment
    {
        const float SameAngle = 0.1f;

        readonly Object target;
        readonly Property property;
        readonly Accessor accessor;
        readonly object json, value;
        readonly bool hasField;

        public Assignment(Object target, Property property, object given, ReferenceValues references)
        {
            (this.target, this.property, accessor) = (target, property, property.Accessor);
            hasField = property.Serialized != null;
            if (accessor.Set == null)
                throw new CommandException("invalid_param", $"'{accessor.Name}' of {target.GetType().Name} can only " +
                    "be read here. Set what it is made from, reparent with set_transform, or use eval.");
            json = property.Member == null ? given : new JsonObject { [property.Member] = given };
            value = accessor.Checked(typeof(Object).IsAssignableFrom(accessor.Type)
                ? references.Bind(json, accessor.Type, accessor.Name)
                : Completed());
        }

        /// <summary>The setter could not keep the value outside Play mode, so the field is to get it.</summary>
        public bool NeedsField { get; private set; }

        /// <summary>Whether the property has the value now, or cannot be read.</summary>
        public bool Holds
        {
            get
            {
                if (NeedsField || !accessor.TryGet(out var actual)) return true;
                var wanted = Wanted;
                if (wanted is Quaternion turn && actual is Quaternion other && Quaternion.Dot(turn, other) < 0)
                    wanted = new Quaternion(-turn.x, -turn.y, -turn.z, -turn.w);
                return wanted is Vector3 angles && accessor.Name.EndsWith("ulerAngles", StringComparison.Ordinal)
                    ? Quaternion.Angle(Quaternion.Euler(angles), Quaternion.Euler((Vector3)actual)) < SameAngle
                    : Readback.Same(PlainValues.ToJson(wanted), PlainValues.ToJson(actual));
            }
        }

        // A partial value is completed again, from what the setters before it have left.
        object Wanted => TupleShape.Fits(accessor.Type) ? Completed() : value;

        // Where Unity has both a field and a setter, the setter writes the field.
        bool MayBeLost => accessor.Declaration != null && CSharpProperties.IsSaved(target) &&
            (target is MonoBehaviour || target is ScriptableObject || !hasField && !(target is Transform));

        public void Run()
        {
            using var before = MayBeLost && !Holds ? new SerializedObject(target) : null;
            try
            {
                accessor.Set(Wanted);
            }
            catch (CommandException error) when (hasField && CSharpProperties.IsSaved(target))
            {
                NeedsField = true;
                Readback.Tell(target, accessor.Name, $"was written to its serialized field, because {error.Message}");
            }
            if (before == null || NeedsField || !Holds) return;
            using var after = new SerializedObject(target);
            if (Differences.Between(before, after).Count > 0) return;
            if (hasField) NeedsField = true;
            else
                Readback.Tell(target, accessor.Name, "changed no serialized field of it, so the value may be gone " +
                    "after a reload or in Play mode, and Undo does not cover it.");
        }

        public void Report()
        {
            if (Holds) return;
            Readback.Compare(target, property.AccessorPath, property.PartOf(Wanted), property.PartOf(accessor.Get()));
        }

        object Completed() =>
            PlainValues.Bind(accessor.Type, json, accessor.TryGet(out var current) ? current : null, accessor.Name);
    }
}
