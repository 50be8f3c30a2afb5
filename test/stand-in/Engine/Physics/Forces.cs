using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEngine
{
    public enum ForceMode { Force = 0, Impulse = 1, VelocityChange = 2, Acceleration = 5 }

    public enum ForceMode2D { Force = 0, Impulse = 1 }

    public partial class Rigidbody
    {
        public Vector3 velocity { get => Flight.VelocityOf(this); set => Flight.Of(this).Velocity = value; }
        public Vector3 position { get => transform.position; set => transform.position = value; }
        public Quaternion rotation { get => transform.rotation; set => transform.rotation = value; }

        public void MovePosition(Vector3 position) => this.position = position;
        public void MoveRotation(Quaternion rot) => rotation = rot;
        public void AddForce(float x, float y, float z, ForceMode mode = ForceMode.Force) =>
            AddForce(new(x, y, z), mode);
        public void AddRelativeForce(Vector3 force, ForceMode mode = ForceMode.Force) =>
            AddForce(rotation * force, mode);
        public void AddTorque(Vector3 torque, ForceMode mode = ForceMode.Force) => throw Flight.Lacks("torque");

        /// <summary>The velocity changes in the next fixed step, not at once.</summary>
        public void AddForce(Vector3 force, ForceMode mode = ForceMode.Force) => Flight.Of(this).Push += force /
            (mode is ForceMode.Force or ForceMode.Impulse ? mass : 1) *
            (mode is ForceMode.Force or ForceMode.Acceleration ? Time.fixedDeltaTime : 1);
    }

    public sealed partial class Rigidbody2D
    {
        public Vector2 velocity { get => Flight.VelocityOf(this); set => Flight.Of(this).Velocity = value; }

        public Vector2 position
        {
            get => transform.position;
            set => transform.position = new(value.x, value.y, transform.position.z);
        }

        public void MovePosition(Vector2 position) => this.position = position;
        public void AddTorque(float torque, ForceMode2D mode = ForceMode2D.Force) => throw Flight.Lacks("torque");

        /// <summary>Unlike in 3D, an impulse changes the velocity at once.</summary>
        public void AddForce(Vector2 force, ForceMode2D mode = ForceMode2D.Force)
        {
            if (bodyType != RigidbodyType2D.Dynamic) return;
            if (mode == ForceMode2D.Impulse) velocity += force / mass;
            else Flight.Of(this).Push += (Vector3)force / mass * Time.fixedDeltaTime;
        }
    }

    /// <summary>For the signatures of messages, which are never sent.</summary>
    public class Collision
    {
        public Collider collider => throw Flight.Lacks("contacts");
        public GameObject gameObject => collider.gameObject;
        public Transform transform => collider.transform;
        public Rigidbody rigidbody => collider.attachedRigidbody;
        public Vector3 relativeVelocity => throw Flight.Lacks("contacts");
    }

    public class Collision2D
    {
        public Collider2D collider => throw Flight.Lacks("contacts");
        public GameObject gameObject => collider.gameObject;
        public Transform transform => collider.transform;
        public Rigidbody2D rigidbody => collider.attachedRigidbody;
        public Vector2 relativeVelocity => throw Flight.Lacks("contacts");
    }
}

namespace StandIn
{
    /// <summary>
    /// A body that a script has set in motion. It flies in Play mode until it meets a collider, which throws. A body
    /// that no script has pushed stays where it is.
    /// </summary>
    sealed class Flight
    {
        static readonly Dictionary<Component, Flight> All = new();

        public Vector3 Velocity, Push;

        public static Flight Of(Component body) =>
            All.TryGetValue(UnityEngine.Object.Self(body), out var flight) ? flight : All[body] = new();

        public static Vector3 VelocityOf(Component body) =>
            All.GetValueOrDefault(UnityEngine.Object.Self(body))?.Velocity ?? default;

        public static Exception Lacks(string what) => new NotSupportedException($"The stand-in has no {what}.");
        public static void StopAll() => All.Clear();

        public static void StepAll()
        {
            foreach (var (body, flight) in All.ToList())
            {
                var obstacle = body && Physics.IsPresent(body, Physics.AllLayers) ? flight.Step(body) : null;
                if (!body || obstacle != null) All.Remove(body);
                if (obstacle != null) Callbacks.Raise(() => throw Lacks($"{obstacle}, so '{body.name}' has stopped"));
            }
        }

        /// <returns>What it would take to go on.</returns>
        string Step(Component body)
        {
            var (step, before) = (Time.fixedDeltaTime, body.transform.position);
            if (body.GetComponent<Joint>()) return "joints that hold";
            var (gravity, damping, frozen) = body switch
            {
                Rigidbody { isKinematic: false } solid => (solid.useGravity ? Physics.gravity : default,
                    Mathf.Clamp01(1 - solid.drag * step), (int)solid.constraints >> 1),
                Rigidbody2D { bodyType: RigidbodyType2D.Dynamic } flat => (
                    (Vector3)Physics2D.gravity * flat.gravityScale, 1 / (1 + flat.drag * step), (int)flat.constraints),
                _ => (Vector3.zero, body is Rigidbody2D { isKinematic: true } ? 1f : 0f, 0),
            };
            (Velocity, Push) = ((Velocity + Push + gravity * step) * damping, default);
            for (var axis = 0; axis < 3; axis++)
                if ((frozen >> axis & 1) != 0) Velocity[axis] = 0;
            body.transform.position += Velocity * step;
            var boxes = (body is Rigidbody
                    ? Physics.Colliders(Physics.AllLayers).Select(one => (one.transform, one.bounds))
                    : Physics2D.Colliders(Physics.AllLayers).Select(one => (one.transform, one.bounds)))
                .ToLookup(one => one.transform.IsChildOf(body.transform), one => one.bounds);
            if (!boxes[true].Any(own => boxes[false].Any(own.Intersects))) return null;
            body.transform.position = before;
            return "collisions";
        }
    }
}
