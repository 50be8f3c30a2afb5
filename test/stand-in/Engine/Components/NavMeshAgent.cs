using System;
using StandIn;

namespace UnityEngine.AI
{
    public enum ObstacleAvoidanceType
    {
        NoObstacleAvoidance, LowQualityObstacleAvoidance, MedQualityObstacleAvoidance, GoodQualityObstacleAvoidance,
        HighQualityObstacleAvoidance,
    }

    /// <summary>There is no NavMesh, so it behaves as Unity's does away from one.</summary>
    [Native(195), DisallowMultipleComponent]
    public sealed class NavMeshAgent : Behaviour
    {
        [Saved("m_AgentTypeID")] int _agentTypeID;
        [Saved("m_Radius")] float _radius = 0.5f;
        [Saved("m_Speed")] float _speed = 3.5f;
        [Saved("m_Acceleration")] float _acceleration = 8;
        [Saved("avoidancePriority")] int _avoidancePriority = 50;
        [Saved("m_AngularSpeed")] float _angularSpeed = 120;
        [Saved("m_StoppingDistance")] float _stoppingDistance;
        [Saved("m_AutoTraverseOffMeshLink")] bool _autoTraverseOffMeshLink = true;
        [Saved("m_AutoBraking")] bool _autoBraking = true;
        [Saved("m_AutoRepath")] bool _autoRepath = true;
        [Saved("m_Height")] float _height = 2;
        [Saved("m_BaseOffset")] float _baseOffset;
        [Saved("m_WalkableMask")] uint _areaMask = uint.MaxValue;
        [Saved("m_ObstacleAvoidanceType")] ObstacleAvoidanceType _obstacleAvoidanceType = (ObstacleAvoidanceType)4;

        public int agentTypeID { get => Get(_agentTypeID); set => Set(ref _agentTypeID, value); }
        public float radius { get => Get(_radius); set => Set(ref _radius, value); }
        public float speed { get => Get(_speed); set => Set(ref _speed, value); }
        public float acceleration { get => Get(_acceleration); set => Set(ref _acceleration, value); }
        public int avoidancePriority { get => Get(_avoidancePriority); set => Set(ref _avoidancePriority, value); }
        public float angularSpeed { get => Get(_angularSpeed); set => Set(ref _angularSpeed, value); }
        public float stoppingDistance { get => Get(_stoppingDistance); set => Set(ref _stoppingDistance, value); }
        public bool autoBraking { get => Get(_autoBraking); set => Set(ref _autoBraking, value); }
        public bool autoRepath { get => Get(_autoRepath); set => Set(ref _autoRepath, value); }
        public float height { get => Get(_height); set => Set(ref _height, value); }
        public float baseOffset { get => Get(_baseOffset); set => Set(ref _baseOffset, value); }

        public bool autoTraverseOffMeshLink
        {
            get => Get(_autoTraverseOffMeshLink);
            set => Set(ref _autoTraverseOffMeshLink, value);
        }

        public ObstacleAvoidanceType obstacleAvoidanceType
        {
            get => Get(_obstacleAvoidanceType);
            set => Set(ref _obstacleAvoidanceType, value);
        }

        public int areaMask { get => (int)Get(_areaMask); set => Set(ref _areaMask, (uint)value); }
        public bool updatePosition { get; set; } = true;
        public bool updateRotation { get; set; } = true;
        public bool isOnNavMesh => Get(false);
        public bool hasPath => Get(false);
        public bool pathPending => Get(false);
        public Vector3 velocity => Get(Vector3.zero);
        public Vector3 destination { get => transform.position; set => SetDestination(value); }
        public float remainingDistance => Refused("GetRemainingDistance", float.PositiveInfinity);
        public bool isStopped { get => Refused("IsStopped", false); set => Refused(value ? "Stop" : "Resume", false); }

        public bool SetDestination(Vector3 target) => Refused(nameof(SetDestination), false);
        public void ResetPath() => Refused(nameof(ResetPath), false);
        public bool Warp(Vector3 newPosition) => throw new NotSupportedException("The stand-in has no NavMesh.");

        internal override void AfterWrite() => (_radius, _speed, _avoidancePriority) =
            (Mathf.Max(_radius, 1e-5f), Mathf.Max(_speed, 0), Mathf.Clamp(_avoidancePriority, 0, 99));

        T Refused<T>(string call, T result)
        {
            Debug.LogError($"\"{call}\" can only be called on an active agent that has been placed on a NavMesh.");
            return Get(result);
        }
    }
}
