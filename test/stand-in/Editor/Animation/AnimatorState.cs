using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor.Animations
{
    [Native(1102, Version = 6)]
    public sealed class AnimatorState : Object
    {
        const float UsualBlend = 0.25f;

        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_Speed")] float _speed = 1;
        [Saved("m_CycleOffset")] float _cycleOffset;
        [Saved("m_Transitions")] Link<AnimatorStateTransition>[] _transitions = { };
        [Saved("m_StateMachineBehaviours")] Link<StateMachineBehaviour>[] _behaviours = { };
        [Saved("m_IKOnFeet")] bool _iKOnFeet;
        [Saved("m_WriteDefaultValues")] bool _writeDefaultValues = true;
        [Saved("m_Mirror")] bool _mirror;
        [Saved("m_SpeedParameterActive")] bool _speedParameterActive;
        [Saved("m_MirrorParameterActive")] bool _mirrorParameterActive;
        [Saved("m_CycleOffsetParameterActive")] bool _cycleOffsetParameterActive;
        [Saved("m_TimeParameterActive")] bool _timeParameterActive;
        [Saved("m_Motion")] Link<Motion> _motion;
        [Saved("m_Tag")] string _tag = "";
        [Saved("m_SpeedParameter")] string _speedParameter = "";
        [Saved("m_MirrorParameter")] string _mirrorParameter = "";
        [Saved("m_CycleOffsetParameter")] string _cycleOffsetParameter = "";
        [Saved("m_TimeParameter")] string _timeParameter = "";

        public float speed { get => Get(_speed); set => Set(ref _speed, value); }
        public float cycleOffset { get => Get(_cycleOffset); set => Set(ref _cycleOffset, value); }
        public bool iKOnFeet { get => Get(_iKOnFeet); set => Set(ref _iKOnFeet, value); }
        public bool writeDefaultValues { get => Get(_writeDefaultValues); set => Set(ref _writeDefaultValues, value); }
        public bool mirror { get => Get(_mirror); set => Set(ref _mirror, value); }
        public Motion motion { get => Get(_motion).Target; set => Set(ref _motion, value); }
        public string tag { get => Get(_tag); set => Set(ref _tag, value); }
        public string speedParameter { get => Get(_speedParameter); set => Set(ref _speedParameter, value); }
        public string mirrorParameter { get => Get(_mirrorParameter); set => Set(ref _mirrorParameter, value); }
        public string timeParameter { get => Get(_timeParameter); set => Set(ref _timeParameter, value); }

        public AnimatorStateTransition[] transitions
        {
            get => Get(_transitions).Targets();
            set => Set(ref _transitions, value.Links());
        }

        public StateMachineBehaviour[] behaviours
        {
            get => Get(_behaviours).Targets();
            set => Set(ref _behaviours, value.Links());
        }

        public bool speedParameterActive
        {
            get => Get(_speedParameterActive);
            set => Set(ref _speedParameterActive, value);
        }

        public bool mirrorParameterActive
        {
            get => Get(_mirrorParameterActive);
            set => Set(ref _mirrorParameterActive, value);
        }

        public bool cycleOffsetParameterActive
        {
            get => Get(_cycleOffsetParameterActive);
            set => Set(ref _cycleOffsetParameterActive, value);
        }

        public bool timeParameterActive
        {
            get => Get(_timeParameterActive);
            set => Set(ref _timeParameterActive, value);
        }

        public string cycleOffsetParameter
        {
            get => Get(_cycleOffsetParameter);
            set => Set(ref _cycleOffsetParameter, value);
        }

        public AnimatorState() => Registry.Create(this);
        internal AnimatorState(Blank _) { }

        public int nameHash => Animator.StringToHash(name);

        internal override string StoredName { get => _name; set => _name = value; }

        public AnimatorStateTransition AddExitTransition(bool defaultExitTime = false) =>
            Add(new() { isExit = true }, defaultExitTime);

        public AnimatorStateTransition AddTransition(AnimatorState destinationState, bool defaultExitTime = false) =>
            Add(new() { destinationState = destinationState }, defaultExitTime);

        public AnimatorStateTransition AddTransition(
            AnimatorStateMachine destinationStateMachine, bool defaultExitTime = false) =>
            Add(new() { destinationStateMachine = destinationStateMachine }, defaultExitTime);

        public void AddTransition(AnimatorStateTransition transition)
        {
            Undo.RegisterCompleteObjectUndo(this, "Transition added");
            transitions = transitions.Append(transition).ToArray();
        }

        public void RemoveTransition(AnimatorStateTransition transition)
        {
            Undo.RegisterCompleteObjectUndo(this, "Transition removed");
            transitions = transitions.Where(other => other != transition).ToArray();
            this.Discard(transition);
        }

        public T AddStateMachineBehaviour<T>() where T : StateMachineBehaviour =>
            (T)AddStateMachineBehaviour(typeof(T));

        public StateMachineBehaviour AddStateMachineBehaviour(Type stateMachineBehaviourType)
        {
            var added = this.Adopt((StateMachineBehaviour)ScriptableObject.CreateInstance(stateMachineBehaviourType));
            behaviours = behaviours.Append(added).ToArray();
            return added;
        }

        // Unlike one that is drawn in the Animator window, it has no exit time unless that is asked for.
        AnimatorStateTransition Add(AnimatorStateTransition transition, bool hasExitTime)
        {
            var seconds = motion && motion.averageDuration > 0 ? motion.averageDuration : 1;
            if (hasExitTime)
                (transition.hasExitTime, transition.duration, transition.exitTime) =
                    (true, UsualBlend, 1 - UsualBlend / seconds);
            AddTransition(this.Adopt(transition));
            return transition;
        }
    }

    public enum BlendTreeType { Simple1D, SimpleDirectional2D, FreeformDirectional2D, FreeformCartesian2D, Direct }

    [BuiltInValue(Version = 2)]
    public struct ChildMotion
    {
        [Saved("m_Motion")] Link<Motion> _motion;
        [Saved("m_Threshold")] float _threshold;
        [Saved("m_Position")] Vector2 _position;
        [Saved("m_TimeScale")] float _timeScale;
        [Saved("m_CycleOffset")] float _cycleOffset;
        [Saved("m_DirectBlendParameter")] string _directBlendParameter;
        [Saved("m_Mirror")] bool _mirror;

        public float threshold { get => _threshold; set => _threshold = value; }
        public Vector2 position { get => _position; set => _position = value; }
        public float timeScale { get => _timeScale; set => _timeScale = value; }
        public float cycleOffset { get => _cycleOffset; set => _cycleOffset = value; }
        public string directBlendParameter { get => _directBlendParameter; set => _directBlendParameter = value; }
        public bool mirror { get => _mirror; set => _mirror = value; }
        public Motion motion { get => _motion.Target; set => _motion = value; }
    }

    [Native(206)]
    public class BlendTree : Motion
    {
        [Saved("m_Childs")] ChildMotion[] _children = { };
        [Saved("m_BlendParameter")] string _blendParameter = "Blend";
        [Saved("m_BlendParameterY")] string _blendParameterY = "Blend";
        [Saved("m_BlendType")] BlendTreeType _blendType;

        public string blendParameter { get => Get(_blendParameter); set => Set(ref _blendParameter, value); }
        public string blendParameterY { get => Get(_blendParameterY); set => Set(ref _blendParameterY, value); }
        public BlendTreeType blendType { get => Get(_blendType); set => Set(ref _blendType, value); }

        public ChildMotion[] children
        {
            get => Codec.Copy(Get(_children));
            set => Set(ref _children, Codec.Copy(value));
        }

        public BlendTree() => Registry.Create(this);
        internal BlendTree(Blank _) { }

        internal override IEnumerable<AnimationClip> Clips =>
            _children.Where(child => child.motion).SelectMany(child => child.motion.Clips);

        public void AddChild(Motion motion, float threshold = 0)
        {
            Undo.RecordObject(this, "Added BlendTree Child");
            children = children
                .Append(new() { motion = motion, threshold = threshold, timeScale = 1, directBlendParameter = "Blend" })
                .ToArray();
        }
    }
}
