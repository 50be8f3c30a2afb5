using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using Parameter = UnityEngine.AnimatorControllerParameterType;

namespace UnityEngine
{
    public enum AnimatorControllerParameterType { Float = 1, Int = 3, Bool = 4, Trigger = 9 }

    public enum AnimatorCullingMode { AlwaysAnimate = 0, CullUpdateTransforms = 1, CullCompletely = 2 }

    public enum AnimatorUpdateMode { Normal = 0, AnimatePhysics = 1, UnscaledTime = 2 }

    [BuiltInValue]
    public class AnimatorControllerParameter
    {
        [Saved("m_Name")] string _name = "";
        [Saved("m_Type")] Parameter _type;
        [Saved("m_DefaultFloat")] float _float;
        [Saved("m_DefaultInt")] int _int;
        [Saved("m_DefaultBool")] bool _bool;
        [Saved("m_Controller")] internal Link<Object> controller;

        public string name { get => _name; set => _name = value; }
        public int nameHash => Animator.StringToHash(_name);
        public Parameter type { get => _type; set => _type = value; }
        public float defaultFloat { get => _float; set => _float = value; }
        public int defaultInt { get => _int; set => _int = value; }
        public bool defaultBool { get => _bool; set => _bool = value; }
    }

    public struct AnimatorStateInfo
    {
        public int shortNameHash { get; internal set; }
        public int fullPathHash { get; internal set; }
        public int tagHash { get; internal set; }
        public float normalizedTime { get; internal set; }
        public float length { get; internal set; }
        public bool loop { get; internal set; }

        public bool IsName(string name) =>
            Animator.StringToHash(name) is var hash && (hash == shortNameHash || hash == fullPathHash);

        public bool IsTag(string tag) => Animator.StringToHash(tag) == tagHash;
    }

    public class RuntimeAnimatorController : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        protected RuntimeAnimatorController() { }

        public AnimationClip[] animationClips => Self(this).Clips.ToArray();

        internal override string StoredName { get => _name; set => _name = value; }
        internal virtual IEnumerable<AnimationClip> Clips => Array.Empty<AnimationClip>();

        internal virtual AnimatorRun Start(Animator animator) => throw new NotSupportedException();
    }

    public abstract class StateMachineBehaviour : ScriptableObject
    {
        public virtual void OnStateEnter(Animator animator, AnimatorStateInfo stateInfo, int layerIndex) { }
        public virtual void OnStateUpdate(Animator animator, AnimatorStateInfo stateInfo, int layerIndex) { }
        public virtual void OnStateExit(Animator animator, AnimatorStateInfo stateInfo, int layerIndex) { }
    }

    /// <summary>A name and no bones.</summary>
    [Native(319)]
    public sealed class AvatarMask : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        public AvatarMask() => Registry.Create(this);
        internal AvatarMask(Blank _) { }

        internal override string StoredName { get => _name; set => _name = value; }
    }
}

namespace StandIn
{
    /// <summary>A controller while an Animator plays it. The Editor has the controller's classes.</summary>
    abstract class AnimatorRun
    {
        public readonly Dictionary<string, double> Values = new();

        public UnityEngine.AnimatorControllerParameter[] Parameters { get; protected set; }
        public abstract UnityEngine.AnimatorStateInfo? Current { get; }
        public abstract UnityEngine.AnimatorStateInfo? Next { get; }

        public abstract void Advance(float seconds);
        public abstract void GoTo(int stateHash, float normalizedDuration);
    }
}
