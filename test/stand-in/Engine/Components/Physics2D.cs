using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum RigidbodyType2D { Dynamic = 0, Kinematic = 1, Static = 2 }

    public enum RigidbodyInterpolation2D { None = 0, Interpolate = 1, Extrapolate = 2 }

    public enum CollisionDetectionMode2D { Discrete = 0, Continuous = 1 }

    public enum CapsuleDirection2D { Vertical = 0, Horizontal = 1 }

    [Flags]
    public enum RigidbodyConstraints2D
    {
        None = 0, FreezePositionX = 1, FreezePositionY = 2, FreezePosition = 3, FreezeRotation = 4, FreezeAll = 7,
    }

    /// <summary>It moves only as a <see cref="Flight"/>.</summary>
    [Native(50, Version = 4), DisallowMultipleComponent]
    public sealed partial class Rigidbody2D : Component
    {
        [Saved("m_BodyType")] RigidbodyType2D _bodyType;
        [Saved("m_Simulated")] bool _simulated = true;
        [Saved("m_UseAutoMass")] bool _useAutoMass;
        [Saved("m_Mass")] float _mass = 1;
        [Saved("m_LinearDrag")] float _drag;
        [Saved("m_AngularDrag")] float _angularDrag = 0.05f;
        [Saved("m_GravityScale")] float _gravityScale = 1;
        [Saved("m_Material")] Link<PhysicsMaterial2D> _sharedMaterial;
        [Saved("m_Interpolate")] RigidbodyInterpolation2D _interpolation;
        [Saved("m_CollisionDetection")] CollisionDetectionMode2D _collisionDetectionMode;
        [Saved("m_Constraints")] int _constraints;

        public RigidbodyType2D bodyType { get => Get(_bodyType); set => Set(ref _bodyType, value); }
        public bool simulated { get => Get(_simulated); set => Set(ref _simulated, value); }
        public bool useAutoMass { get => Get(_useAutoMass); set => Set(ref _useAutoMass, value); }
        public float mass { get => Get(_mass); set => Set(ref _mass, value); }
        public float drag { get => Get(_drag); set => Set(ref _drag, value); }
        public float angularDrag { get => Get(_angularDrag); set => Set(ref _angularDrag, value); }
        public float gravityScale { get => Get(_gravityScale); set => Set(ref _gravityScale, value); }

        public PhysicsMaterial2D sharedMaterial
        {
            get => Get(_sharedMaterial).Target;
            set => Set(ref _sharedMaterial, value);
        }

        public RigidbodyInterpolation2D interpolation
        {
            get => Get(_interpolation);
            set => Set(ref _interpolation, value);
        }

        public CollisionDetectionMode2D collisionDetectionMode
        {
            get => Get(_collisionDetectionMode);
            set => Set(ref _collisionDetectionMode, value);
        }

        public RigidbodyConstraints2D constraints
        {
            get => (RigidbodyConstraints2D)Get(_constraints);
            set => Set(ref _constraints, (int)value);
        }

        public bool isKinematic
        {
            get => bodyType == RigidbodyType2D.Kinematic;
            set => bodyType = value ? RigidbodyType2D.Kinematic : RigidbodyType2D.Dynamic;
        }

        internal override void AfterWrite() => _mass = Mathf.Clamp(_mass, 0.0001f, 1e6f);
    }

    public partial class Collider2D : Behaviour
    {
        [Saved("m_Density")] float _density = 1;
        [Saved("m_Material")] Link<PhysicsMaterial2D> _sharedMaterial;
        [Saved("m_IsTrigger")] bool _isTrigger;
        [Saved("m_UsedByEffector")] bool _usedByEffector;
        [Saved("m_Offset")] Vector2 _offset;

        public float density { get => Get(_density); set => Set(ref _density, value); }
        public bool isTrigger { get => Get(_isTrigger); set => Set(ref _isTrigger, value); }
        public bool usedByEffector { get => Get(_usedByEffector); set => Set(ref _usedByEffector, value); }
        public Vector2 offset { get => Get(_offset); set => Set(ref _offset, value); }

        public PhysicsMaterial2D sharedMaterial
        {
            get => Get(_sharedMaterial).Target;
            set => Set(ref _sharedMaterial, value);
        }

        public Rigidbody2D attachedRigidbody => GetComponentInParent<Rigidbody2D>();
    }

    [Native(61, Version = 2)]
    public sealed class BoxCollider2D : Collider2D
    {
        [Saved("m_Size")] Vector2 _size = Vector2.one;
        [Saved("m_EdgeRadius")] float _edgeRadius;

        public Vector2 size { get => Get(_size); set => Set(ref _size, value); }
        public float edgeRadius { get => Get(_edgeRadius); set => Set(ref _edgeRadius, value); }

        internal override void AfterWrite() => _size = Vector2.Max(_size, Vector2.one * 0.0001f);
    }

    [Native(58, Version = 2)]
    public sealed class CircleCollider2D : Collider2D
    {
        [Saved("m_Radius")] float _radius = 0.5f;

        public float radius { get => Get(_radius); set => Set(ref _radius, value); }

        internal override void AfterWrite() => _radius = Mathf.Max(_radius, 0.0001f);
    }

    [Native(70)]
    public sealed class CapsuleCollider2D : Collider2D
    {
        [Saved("m_Size")] Vector2 _size = new(0.5f, 1);
        [Saved("m_Direction")] CapsuleDirection2D _direction;

        public Vector2 size { get => Get(_size); set => Set(ref _size, value); }
        public CapsuleDirection2D direction { get => Get(_direction); set => Set(ref _direction, value); }
    }

    [Native(68)]
    public sealed class EdgeCollider2D : Collider2D
    {
        [Saved("m_EdgeRadius")] float _edgeRadius;
        [Saved("m_Points")] Vector2[] _points = { new(-0.5f, 0), new(0.5f, 0) };

        public float edgeRadius { get => Get(_edgeRadius); set => Set(ref _edgeRadius, value); }

        public Vector2[] points { get => Get(_points).ToArray(); set => Set(ref _points, value.ToArray()); }
        public int pointCount => Get(_points).Length;
    }

    [Native(62)]
    public sealed class PhysicsMaterial2D : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("friction")] float _friction = 0.4f;
        [Saved("bounciness")] float _bounciness;

        public float friction { get => Get(_friction); set => Set(ref _friction, value); }
        public float bounciness { get => Get(_bounciness); set => Set(ref _bounciness, value); }

        internal PhysicsMaterial2D(Blank _) { }
        public PhysicsMaterial2D() : this("") { }
        public PhysicsMaterial2D(string name) => Registry.Create(this)._name = name;

        internal override string StoredName { get => _name; set => _name = value; }
    }
}
