using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor.Animations
{
    public enum AnimatorConditionMode { If = 1, IfNot = 2, Greater = 3, Less = 4, Equals = 6, NotEqual = 7 }

    public enum TransitionInterruptionSource { None, Source, Destination, SourceThenDestination, DestinationThenSource }

    [BuiltInValue]
    public struct AnimatorCondition
    {
        [Saved("m_ConditionMode")] AnimatorConditionMode _mode;
        [Saved("m_ConditionEvent")] string _parameter;
        [Saved("m_EventTreshold")] float _threshold;

        public AnimatorConditionMode mode { get => _mode; set => _mode = value; }
        public string parameter { get => _parameter; set => _parameter = value; }
        public float threshold { get => _threshold; set => _threshold = value; }
    }

    public class AnimatorTransitionBase : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_Conditions")] AnimatorCondition[] _conditions = { };
        [Saved("m_DstStateMachine")] Link<AnimatorStateMachine> _destinationStateMachine;
        [Saved("m_DstState")] Link<AnimatorState> _destinationState;
        [Saved("m_Solo")] bool _solo;
        [Saved("m_Mute")] bool _mute;
        [Saved("m_IsExit")] bool _isExit;

        public bool solo { get => Get(_solo); set => Set(ref _solo, value); }
        public bool mute { get => Get(_mute); set => Set(ref _mute, value); }
        public bool isExit { get => Get(_isExit); set => Set(ref _isExit, value); }

        public AnimatorCondition[] conditions
        {
            get => Codec.Copy(Get(_conditions));
            set => Set(ref _conditions, Codec.Copy(value));
        }

        public AnimatorStateMachine destinationStateMachine
        {
            get => Get(_destinationStateMachine).Target;
            set => Set(ref _destinationStateMachine, value);
        }

        public AnimatorState destinationState
        {
            get => Get(_destinationState).Target;
            set => Set(ref _destinationState, value);
        }

        protected AnimatorTransitionBase() { }

        internal override string StoredName { get => _name; set => _name = value; }

        /// <summary>Like Unity, it takes any parameter and mode.</summary>
        public void AddCondition(AnimatorConditionMode mode, float threshold, string parameter)
        {
            Undo.RegisterCompleteObjectUndo(this, "Condition added");
            conditions = conditions.Append(new() { mode = mode, threshold = threshold, parameter = parameter })
                .ToArray();
        }

        public void RemoveCondition(AnimatorCondition condition)
        {
            Undo.RegisterCompleteObjectUndo(this, "Condition removed");
            conditions = conditions.Where(other => !other.Equals(condition)).ToArray();
        }
    }

    [Native(1109, Version = 1)]
    public class AnimatorTransition : AnimatorTransitionBase
    {
        public AnimatorTransition() => Registry.Create(this);
        internal AnimatorTransition(Blank _) { }
    }

    [Native(1101, Version = 3)]
    public class AnimatorStateTransition : AnimatorTransitionBase
    {
        [Saved("m_TransitionDuration")] float _duration = 0.1f;
        [Saved("m_TransitionOffset")] float _offset;
        [Saved("m_ExitTime")] float _exitTime = 0.9f;
        [Saved("m_HasExitTime")] bool _hasExitTime;
        [Saved("m_HasFixedDuration")] bool _hasFixedDuration = true;
        [Saved("m_InterruptionSource")] TransitionInterruptionSource _interruptionSource;
        [Saved("m_OrderedInterruption")] bool _orderedInterruption = true;
        [Saved("m_CanTransitionToSelf")] bool _canTransitionToSelf = true;

        public float duration { get => Get(_duration); set => Set(ref _duration, value); }
        public float offset { get => Get(_offset); set => Set(ref _offset, value); }
        public float exitTime { get => Get(_exitTime); set => Set(ref _exitTime, value); }
        public bool hasExitTime { get => Get(_hasExitTime); set => Set(ref _hasExitTime, value); }
        public bool hasFixedDuration { get => Get(_hasFixedDuration); set => Set(ref _hasFixedDuration, value); }

        public TransitionInterruptionSource interruptionSource
        {
            get => Get(_interruptionSource);
            set => Set(ref _interruptionSource, value);
        }

        public bool orderedInterruption
        {
            get => Get(_orderedInterruption);
            set => Set(ref _orderedInterruption, value);
        }

        public bool canTransitionToSelf
        {
            get => Get(_canTransitionToSelf);
            set => Set(ref _canTransitionToSelf, value);
        }

        public AnimatorStateTransition() => Registry.Create(this);
        internal AnimatorStateTransition(Blank _) { }
    }
}
