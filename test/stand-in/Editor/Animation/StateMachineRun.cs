using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Animations;
using UnityEngine;
using Pose = System.Collections.Generic.Dictionary<(string Path, System.Type Type, string Name), object>;

namespace StandIn
{
    /// <summary>Plays a controller's first layer. Blend trees, inner machines and interruptions throw.</summary>
    sealed class StateMachineRun : AnimatorRun
    {
        sealed class Visit
        {
            public AnimatorState State;
            public float Time, Before = -1;

            public AnimationClip Clip =>
                State.motion is BlendTree ? throw Lacks("blend trees") : (AnimationClip)State.motion;
            public float Length => Clip && Clip.length > 0 ? Clip.length : 1;
        }

        readonly Animator animator;
        readonly AnimatorControllerLayer[] layers;
        readonly Pose defaults = new();
        Visit current, next;
        float blendSeconds, blended;
        bool hasStarted, hasFailed;

        public StateMachineRun(Animator animator, AnimatorController controller)
        {
            (this.animator, layers, Parameters) = (animator, controller.layers, controller.parameters);
            foreach (var one in Parameters)
                Values[one.name] = one.type switch
                {
                    AnimatorControllerParameterType.Float => one.defaultFloat,
                    AnimatorControllerParameterType.Int => one.defaultInt,
                    _ => one.defaultBool ? 1 : 0,
                };
            foreach (var id in controller.animationClips.SelectMany(clip => clip.Sample(0).Keys))
                if (AnimatedValues.Read(animator.gameObject, id) is { } value) defaults[id] = value;
            if (Machine && Entered() is { } first) current = new() { State = first };
        }

        public override AnimatorStateInfo? Current => InfoOf(current);
        public override AnimatorStateInfo? Next => InfoOf(next);

        AnimatorStateMachine Machine => layers.FirstOrDefault()?.stateMachine;

        public override void GoTo(int stateHash, float normalizedDuration)
        {
            var state = Machine.states.Select(child => child.state)
                .FirstOrDefault(one => one.nameHash == stateHash || PathHash(one) == stateHash);
            if (state) Begin(state, normalizedDuration * current.Length, 0);
            else Debug.LogWarning("Animator.GotoState: State could not be found", animator);
        }

        // What it lacks is thrown once, not in every frame.
        public override void Advance(float seconds)
        {
            if (hasFailed || current == null || !current.State) return;
            hasFailed = true;
            if (layers.Skip(1).Any(layer => layer.defaultWeight > 0)) throw Lacks("further layers");
            if (!hasStarted) Tell(current, (one, info) => one.OnStateEnter(animator, info, 0));
            hasStarted = true;
            Move(current, seconds);
            if (next != null) Move(next, seconds);
            blended += seconds;
            if (next == null) TakeTransition();
            if (next != null && blended >= blendSeconds)
            {
                Tell(current, (one, info) => one.OnStateExit(animator, info, 0));
                (current, next) = (next, null);
            }
            AnimatedValues.Write(animator.gameObject, next == null ? PoseOf(current) : Blend());
            hasFailed = false;
        }

        static Exception Lacks(string what) =>
            new NotSupportedException($"The stand-in's Animator does not play {what}.");

        void Move(Visit visit, float seconds)
        {
            var (state, isFirst) = (visit.State, visit.Before < 0);
            var speed = state.speed * (state.speedParameterActive ? (float)Values[state.speedParameter] : 1);
            (visit.Before, visit.Time) = (visit.Time, visit.Time + seconds * speed / visit.Length);
            foreach (var due in visit.Clip ? visit.Clip.events : new AnimationEvent[0])
                if (HasPassed(visit, due.time / visit.Length, visit.Clip.isLooping, isFirst))
                    animator.SendMessage(due.functionName);
            Tell(visit, (one, info) => one.OnStateUpdate(animator, info, 0));
        }

        static bool HasPassed(Visit visit, float moment, bool repeats, bool isFirst = false)
        {
            if (repeats) moment += Mathf.Max(0, Mathf.Floor(visit.Time - moment));
            return (visit.Before < moment || isFirst && visit.Before == moment) && moment <= visit.Time;
        }

        void TakeTransition()
        {
            var fromAny = Active(Machine.anyStateTransitions)
                .Where(one => one.canTransitionToSelf || one.destinationState != current.State);
            if (fromAny.Concat(Active(current.State.transitions)).FirstOrDefault(IsDue) is not { } taken) return;
            if (taken.interruptionSource != TransitionInterruptionSource.None) throw Lacks("interruptions");
            foreach (var condition in taken.conditions)
                if (TypeOf(condition) == AnimatorControllerParameterType.Trigger) Values[condition.parameter] = 0;
            Begin(taken.isExit ? Entered() : DestinationOf(taken),
                taken.duration * (taken.hasFixedDuration ? 1 : current.Length), taken.offset);
        }

        void Begin(AnimatorState state, float seconds, float offset)
        {
            (next, blendSeconds, blended) = (new() { State = state, Time = offset }, seconds, 0);
            Tell(next, (one, info) => one.OnStateEnter(animator, info, 0));
        }

        static IEnumerable<T> Active<T>(T[] all) where T : AnimatorTransitionBase =>
            all.Where(one => one && !one.mute && (one.solo || !all.Any(other => other && other.solo)));

        static AnimatorState DestinationOf(AnimatorTransitionBase transition) =>
            transition.destinationState ? transition.destinationState : throw Lacks("sub-state machines");

        AnimatorState Entered() =>
            Active(Machine.entryTransitions).FirstOrDefault(one => one.conditions.All(Holds)) is { } entry
                ? DestinationOf(entry)
                : Machine.defaultState;

        // An exit time below 1 comes round in each loop. With neither it nor a condition, Unity ignores the transition.
        bool IsDue(AnimatorStateTransition transition) => transition.conditions.All(Holds) && (transition.hasExitTime
            ? transition.exitTime < 1
                ? HasPassed(current, transition.exitTime, repeats: true, isFirst: true)
                : current.Time >= transition.exitTime
            : transition.conditions.Length > 0);

        AnimatorControllerParameterType? TypeOf(AnimatorCondition condition) =>
            Array.Find(Parameters, one => one.name == condition.parameter)?.type;

        bool Holds(AnimatorCondition condition)
        {
            var value = Values.GetValueOrDefault(condition.parameter);
            return (TypeOf(condition), condition.mode) switch
            {
                (AnimatorControllerParameterType.Bool or AnimatorControllerParameterType.Trigger,
                    AnimatorConditionMode.If) => value != 0,
                (AnimatorControllerParameterType.Bool, AnimatorConditionMode.IfNot) => value == 0,
                (AnimatorControllerParameterType.Int, AnimatorConditionMode.Equals) => value == condition.threshold,
                (AnimatorControllerParameterType.Int, AnimatorConditionMode.NotEqual) => value != condition.threshold,
                (AnimatorControllerParameterType.Int or AnimatorControllerParameterType.Float, var mode) =>
                    mode == AnimatorConditionMode.Greater && value > condition.threshold ||
                    mode == AnimatorConditionMode.Less && value < condition.threshold,
                _ => false,
            };
        }

        /// <summary>With Write Defaults, what the state's clip leaves alone goes back to its first value.</summary>
        Pose PoseOf(Visit visit)
        {
            var pose = visit.State.writeDefaultValues ? new Pose(defaults) : new Pose();
            if (visit.Clip is not { legacy: false } clip) return pose;
            var share = clip.isLooping ? Mathf.Repeat(visit.Time, 1) : Mathf.Clamp01(visit.Time);
            foreach (var (id, value) in clip.Sample(clip.settings.StartTime + share * clip.length)) pose[id] = value;
            return pose;
        }

        Pose Blend()
        {
            var (pose, share) = (PoseOf(current), blended / blendSeconds);
            foreach (var (id, to) in PoseOf(next))
                if (pose.GetValueOrDefault(id) is float from && to is float number)
                    pose[id] = Mathf.Lerp(from, number, share);
                else if (share >= 0.5f) pose[id] = to;
            return pose;
        }

        void Tell(Visit visit, Action<StateMachineBehaviour, AnimatorStateInfo> message)
        {
            foreach (var behaviour in visit.State.behaviours.Where(one => one))
                Callbacks.Raise(() => message(behaviour, InfoOf(visit).Value));
        }

        int PathHash(AnimatorState state) => Animator.StringToHash($"{layers[0].name}.{state.name}");

        AnimatorStateInfo? InfoOf(Visit visit) => visit == null || !visit.State ? null : new AnimatorStateInfo
        {
            shortNameHash = visit.State.nameHash,
            fullPathHash = PathHash(visit.State),
            tagHash = Animator.StringToHash(visit.State.tag),
            normalizedTime = visit.Time,
            length = visit.Length,
            loop = visit.Clip && visit.Clip.isLooping,
        };
    }
}
