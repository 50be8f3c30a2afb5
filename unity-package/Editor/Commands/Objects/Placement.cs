using System;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>A position, Euler angles and a local scale, each of which may be left as it is.</summary>
    sealed class Placement
    {
        public static readonly Placement Origin = new Placement(Vector3.zero, Vector3.zero, Vector3.one, Space.local);

        readonly Vector3? position, rotation, scale;
        readonly Space space;

        public enum Space { world, local }

        public Placement(Vector3? position, Vector3? rotation, Vector3? scale, Space space)
        {
            (this.position, this.rotation, this.scale, this.space) = (position, rotation, scale, space);
            foreach (var vector in new[] { position, rotation, scale })
                if (vector is Vector3 given &&
                    double.IsInfinity(Math.Abs((double)given.x) + Math.Abs(given.y) + Math.Abs(given.z)))
                    throw new CommandException("invalid_param", "A position, rotation or scale must be finite.");
        }

        public bool IsEmpty => position == null && rotation == null && scale == null;

        public static JsonObject Of(Transform transform) => new JsonObject
        {
            ["position"] = transform.position,
            ["rotation"] = transform.eulerAngles,
            ["scale"] = transform.localScale,
        }
            .With("localPosition", transform.parent == null ? null : (object)transform.localPosition)
            .With("localRotation", transform.parent == null ? null : (object)transform.localEulerAngles);

        public void ApplyTo(Transform transform)
        {
            if (position != null && space == Space.world) transform.position = position.Value;
            if (position != null && space == Space.local) transform.localPosition = position.Value;
            if (rotation != null && space == Space.world) transform.eulerAngles = rotation.Value;
            if (rotation != null && space == Space.local) transform.localEulerAngles = rotation.Value;
            if (scale != null) transform.localScale = scale.Value;
        }
    }
}
