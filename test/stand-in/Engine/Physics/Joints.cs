using StandIn;

namespace UnityEngine
{
    [BuiltInValue]
    public struct JointSpring
    {
        public float spring, damper, targetPosition;
    }

    [BuiltInValue]
    public struct JointMotor
    {
        [Saved("targetVelocity")] float _targetVelocity;
        [Saved("force")] float _force;
        [Saved("freeSpin")] bool _freeSpin;

        public float targetVelocity { get => _targetVelocity; set => _targetVelocity = value; }
        public float force { get => _force; set => _force = value; }
        public bool freeSpin { get => _freeSpin; set => _freeSpin = value; }
    }

    [BuiltInValue]
    public struct JointLimits
    {
        [Saved("min")] float _min;
        [Saved("max")] float _max;
        [Saved("bounciness")] float _bounciness;
        [Saved("bounceMinVelocity")] float _bounceMinVelocity;
        [Saved("contactDistance")] float _contactDistance;

        public float min { get => _min; set => _min = value; }
        public float max { get => _max; set => _max = value; }
        public float bounciness { get => _bounciness; set => _bounciness = value; }
        public float bounceMinVelocity { get => _bounceMinVelocity; set => _bounceMinVelocity = value; }
        public float contactDistance { get => _contactDistance; set => _contactDistance = value; }
    }

    /// <summary>Settings only.</summary>
    [RequireComponent(typeof(Rigidbody))]
    public class Joint : Component
    {
        [Saved("m_ConnectedBody")] Link<Rigidbody> _connectedBody;
        [Saved("m_Anchor")] Vector3 _anchor;
        [Saved("m_Axis")] Vector3 _axis = Vector3.right;
        [Saved("m_AutoConfigureConnectedAnchor")] bool _autoConfigureConnectedAnchor = true;
        [Saved("m_ConnectedAnchor")] Vector3 _connectedAnchor;
        [Saved("m_BreakForce")] float _breakForce = float.PositiveInfinity;
        [Saved("m_BreakTorque")] float _breakTorque = float.PositiveInfinity;
        [Saved("m_EnableCollision")] bool _enableCollision;
        [Saved("m_MassScale")] float _massScale = 1;

        public Rigidbody connectedBody { get => Get(_connectedBody).Target; set => Set(ref _connectedBody, value); }
        public Vector3 anchor { get => Get(_anchor); set => Set(ref _anchor, value); }
        public Vector3 axis { get => Get(_axis); set => Set(ref _axis, value); }
        public Vector3 connectedAnchor { get => Get(_connectedAnchor); set => Set(ref _connectedAnchor, value); }
        public float breakForce { get => Get(_breakForce); set => Set(ref _breakForce, value); }
        public float breakTorque { get => Get(_breakTorque); set => Set(ref _breakTorque, value); }
        public bool enableCollision { get => Get(_enableCollision); set => Set(ref _enableCollision, value); }
        public float massScale { get => Get(_massScale); set => Set(ref _massScale, value); }

        public bool autoConfigureConnectedAnchor
        {
            get => Get(_autoConfigureConnectedAnchor);
            set => Set(ref _autoConfigureConnectedAnchor, value);
        }
    }

    [Native(59)]
    public class HingeJoint : Joint
    {
        [Saved("m_UseSpring")] bool _useSpring;
        [Saved("m_Spring")] JointSpring _spring;
        [Saved("m_UseMotor")] bool _useMotor;
        [Saved("m_Motor")] JointMotor _motor;
        [Saved("m_UseLimits")] bool _useLimits;
        [Saved("m_Limits")] JointLimits _limits = new() { bounceMinVelocity = 0.2f };

        public bool useSpring { get => Get(_useSpring); set => Set(ref _useSpring, value); }
        public JointSpring spring { get => Get(_spring); set => Set(ref _spring, value); }
        public bool useMotor { get => Get(_useMotor); set => Set(ref _useMotor, value); }
        public JointMotor motor { get => Get(_motor); set => Set(ref _motor, value); }
        public bool useLimits { get => Get(_useLimits); set => Set(ref _useLimits, value); }
        public JointLimits limits { get => Get(_limits); set => Set(ref _limits, value); }
    }

    [Native(138)]
    public class FixedJoint : Joint { }
}
