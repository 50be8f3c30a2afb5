using StandIn;

namespace UnityEngine
{
    public partial class Collider : Component
    {
        [Saved("m_Material")] Link<PhysicMaterial> _sharedMaterial;
        [Saved("m_IncludeLayers")] LayerMask _includeLayers;
        [Saved("m_ExcludeLayers")] LayerMask _excludeLayers;
        [Saved("m_IsTrigger")] bool _isTrigger;
        [Saved("m_ProvidesContacts")] bool _providesContacts;
        [Saved("m_Enabled", Hidden = true)] bool _enabled = true;

        public LayerMask includeLayers { get => Get(_includeLayers); set => Set(ref _includeLayers, value); }
        public LayerMask excludeLayers { get => Get(_excludeLayers); set => Set(ref _excludeLayers, value); }
        public bool isTrigger { get => Get(_isTrigger); set => Set(ref _isTrigger, value); }
        public bool providesContacts { get => Get(_providesContacts); set => Set(ref _providesContacts, value); }
        public bool enabled { get => Get(_enabled); set => Set(ref _enabled, value); }

        public PhysicMaterial sharedMaterial
        {
            get => Get(_sharedMaterial).Target;
            set => Set(ref _sharedMaterial, value);
        }

        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();

        public Bounds bounds => enabled && owner.activeInHierarchy
            ? LocalBounds.Transformed(transform.localToWorldMatrix)
            : new(transform.position, Vector3.zero);

        internal virtual Bounds LocalBounds => default;

        internal Mesh OwnMesh => TryGetComponent(out MeshFilter filter) ? filter.sharedMesh : null;

        /// <summary>A new collider takes the size of the mesh beside it.</summary>
        internal override void Added()
        {
            if (OwnMesh) FitTo(OwnMesh.bounds);
        }

        internal virtual void FitTo(Bounds box) { }
    }

    [Native(65, Version = 3)]
    public class BoxCollider : Collider
    {
        [Saved("m_Size")] Vector3 _size = Vector3.one;
        [Saved("m_Center")] Vector3 _center;

        public Vector3 size { get => Get(_size); set => Set(ref _size, value); }
        public Vector3 center { get => Get(_center); set => Set(ref _center, value); }

        internal override Bounds LocalBounds => new(_center, _size);

        internal override void FitTo(Bounds box) => (_center, _size) = (box.center, box.size);
    }

    [Native(135, Version = 3)]
    public class SphereCollider : Collider
    {
        [Saved("m_Radius")] float _radius = 0.5f;
        [Saved("m_Center")] Vector3 _center;

        public float radius { get => Get(_radius); set => Set(ref _radius, value); }
        public Vector3 center { get => Get(_center); set => Set(ref _center, value); }

        internal override Bounds LocalBounds => new(_center, 2 * _radius * Vector3.one);

        internal override void FitTo(Bounds box) =>
            (_center, _radius) = (box.center, Mathf.Max(box.extents.x, box.extents.y, box.extents.z));
    }

    [Native(136, Version = 2)]
    public class CapsuleCollider : Collider
    {
        [Saved("m_Radius")] float _radius = 0.5f;
        [Saved("m_Height")] float _height = 1;
        [Saved("m_Direction")] int _direction = 1;
        [Saved("m_Center")] Vector3 _center;

        public float radius { get => Get(_radius); set => Set(ref _radius, value); }
        public float height { get => Get(_height); set => Set(ref _height, value); }
        public int direction { get => Get(_direction); set => Set(ref _direction, value); }
        public Vector3 center { get => Get(_center); set => Set(ref _center, value); }

        internal override Bounds LocalBounds
        {
            get
            {
                var size = 2 * _radius * Vector3.one;
                size[_direction] = Mathf.Max(_height, 2 * _radius);
                return new(_center, size);
            }
        }

        internal override void AfterWrite() => _direction = Mathf.Clamp(_direction, 0, 2);

        internal override void FitTo(Bounds box) =>
            (_center, _height, _radius) = (box.center, box.size.y, Mathf.Max(box.extents.x, box.extents.z));
    }

    [Native(64, Version = 5)]
    public class MeshCollider : Collider
    {
        [Saved("m_Convex")] bool _convex;
        [Saved("m_Mesh")] Link<Mesh> _sharedMesh;

        public bool convex { get => Get(_convex); set => Set(ref _convex, value); }
        public Mesh sharedMesh { get => Get(_sharedMesh).Target; set => Set(ref _sharedMesh, value); }

        internal override Bounds LocalBounds => sharedMesh ? sharedMesh.bounds : default;

        internal override void Added() => _sharedMesh = OwnMesh;
    }

    [Native(134)]
    public class PhysicMaterial : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("dynamicFriction")] float _dynamicFriction = 0.6f;
        [Saved("staticFriction")] float _staticFriction = 0.6f;
        [Saved("bounciness")] float _bounciness;

        public float dynamicFriction { get => Get(_dynamicFriction); set => Set(ref _dynamicFriction, value); }
        public float staticFriction { get => Get(_staticFriction); set => Set(ref _staticFriction, value); }
        public float bounciness { get => Get(_bounciness); set => Set(ref _bounciness, value); }

        internal PhysicMaterial(Blank _) { }
        public PhysicMaterial() : this("DynamicMaterial") { }
        public PhysicMaterial(string name) => Registry.Create(this)._name = name;

        internal override string StoredName { get => _name; set => _name = value; }
    }
}
