using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    /// <summary>Moves as a box among upright boxes and flat meshes, and climbs nothing. Others throw.</summary>
    [Native(143, Version = 3), DisallowMultipleComponent]
    public class CharacterController : Collider
    {
        [Saved("m_Height")] float _height = 2;
        [Saved("m_Radius")] float _radius = 0.5f;
        [Saved("m_SlopeLimit")] float _slopeLimit = 45;
        [Saved("m_StepOffset")] float _stepOffset = 0.3f;
        [Saved("m_SkinWidth")] float _skinWidth = 0.08f;
        [Saved("m_MinMoveDistance")] float _minMoveDistance = 0.001f;
        [Saved("m_Center")] Vector3 _center;

        public float height { get => Get(_height); set => Set(ref _height, value); }
        public float radius { get => Get(_radius); set => Set(ref _radius, value); }
        public float slopeLimit { get => Get(_slopeLimit); set => Set(ref _slopeLimit, value); }
        public float stepOffset { get => Get(_stepOffset); set => Set(ref _stepOffset, value); }
        public float skinWidth { get => Get(_skinWidth); set => Set(ref _skinWidth, value); }
        public float minMoveDistance { get => Get(_minMoveDistance); set => Set(ref _minMoveDistance, value); }
        public Vector3 center { get => Get(_center); set => Set(ref _center, value); }

        public CollisionFlags collisionFlags { get; private set; }
        public Vector3 velocity { get; private set; }
        public bool isGrounded => collisionFlags.HasFlag(CollisionFlags.Below);

        internal override Bounds LocalBounds =>
            new(_center, new(2 * _radius, Mathf.Max(_height, 2 * _radius), 2 * _radius));

        public bool SimpleMove(Vector3 speed)
        {
            speed.y = (isGrounded ? 0 : velocity.y) + Physics.gravity.y * Time.deltaTime;
            Move(speed * Time.deltaTime);
            return isGrounded;
        }

        public CollisionFlags Move(Vector3 motion)
        {
            if (!enabled || !owner.activeInHierarchy)
            {
                Debug.LogError("CharacterController.Move called on inactive controller", this);
                return CollisionFlags.None;
            }
            var start = transform.position;
            collisionFlags = CollisionFlags.None;
            foreach (var axis in new[] { 0, 2, 1 }.Where(axis => motion[axis] != 0))
            {
                var (step, room) = (Vector3.zero, Room(axis, motion[axis]));
                step[axis] = Mathf.Sign(motion[axis]) * Mathf.Min(room, Mathf.Abs(motion[axis]));
                transform.position += step;
                if (room < Mathf.Abs(motion[axis]))
                    collisionFlags |= axis != 1 ? CollisionFlags.Sides
                        : motion.y < 0 ? CollisionFlags.Below : CollisionFlags.Above;
            }
            velocity = Time.deltaTime > 0 ? (transform.position - start) / Time.deltaTime : default;
            return collisionFlags;
        }

        float Room(int axis, float distance)
        {
            const float touching = 1e-3f;
            var own = new Bounds(transform.TransformPoint(_center),
                Vector3.Scale(LocalBounds.size, transform.lossyScale));
            var (swept, reach) = (new Bounds(own.center, own.size - Vector3.one * touching), own.center);
            reach[axis] += distance + Mathf.Sign(distance) * (own.extents[axis] + _skinWidth);
            swept.Encapsulate(reach);
            float GapTo(Collider other) => IsBox(other)
                ? Mathf.Abs(other.bounds.center[axis] - own.center[axis]) - other.bounds.extents[axis] -
                    own.extents[axis]
                : throw new NotSupportedException($"The stand-in's CharacterController cannot meet '{other.name}'.");
            return Physics.Colliders(Physics.AllLayers, QueryTriggerInteraction.Ignore)
                .Where(other => !other.transform.IsChildOf(transform) && other.bounds.Intersects(swept))
                .Select(other => Mathf.Max(0, GapTo(other) - _skinWidth)).DefaultIfEmpty(float.PositiveInfinity).Min();
        }

        static bool IsBox(Collider other) => other.transform.rotation == Quaternion.identity &&
            (other is BoxCollider || other is MeshCollider && other.bounds.size.y < 1e-4f);
    }
}
