#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Animations;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>A controller as it is now. A declaration covers the top level of its first layer.</summary>
    sealed class ControllerParts
    {
        readonly HashSet<AnimatorState> topLevel;

        /// <param name="controller">Null for one that is yet to be made.</param>
        public ControllerParts(AnimatorController controller)
        {
            Controller = controller;
            Layers = controller == null ? Array.Empty<AnimatorControllerLayer>() : controller.layers;
            Parameters = controller == null ? Array.Empty<AnimatorControllerParameter>() : controller.parameters;
            Machine = Layers.FirstOrDefault()?.stateMachine;
            States = Machine == null ? new List<AnimatorState>() : StatesOf(Machine).ToList();
            topLevel = new HashSet<AnimatorState>(States);
            Conditions = new Conditions(Parameters);
        }

        public AnimatorController Controller { get; }
        public AnimatorControllerLayer[] Layers { get; }
        public AnimatorControllerParameter[] Parameters { get; }
        public AnimatorStateMachine Machine { get; }
        public List<AnimatorState> States { get; }
        public Conditions Conditions { get; }

        /// <summary>Null where there is none, or it is inside a sub-state machine.</summary>
        public string DefaultName =>
            Machine != null && IsTopLevel(Machine.defaultState) ? Machine.defaultState.name : null;

        public bool HasInnerDefault => Machine != null && Machine.defaultState != null && DefaultName == null;

        public IEnumerable<AnimatorStateMachine> AllMachines => Layers.SelectMany(layer => Within(layer.stateMachine));
        public IEnumerable<AnimatorState> AllStates => AllMachines.SelectMany(StatesOf);

        /// <summary>Those that leave the top level's states, and its Any State, for which `from` is null.</summary>
        public IEnumerable<(AnimatorState from, AnimatorStateTransition transition)> Transitions =>
            Machine == null
                ? Enumerable.Empty<(AnimatorState, AnimatorStateTransition)>()
                : States.Append(null).SelectMany(state => Leaving(state).Select(transition => (state, transition)));

        /// <summary>Those of every layer and depth, with the state that each leaves, if any.</summary>
        public IEnumerable<(AnimatorState from, AnimatorTransitionBase transition)> AllTransitions =>
            AllStates.SelectMany(state => state.transitions.Select(one => (state, (AnimatorTransitionBase)one)))
                .Concat(AllMachines.SelectMany(Stateless).Select(one => ((AnimatorState)null, one)))
                .Where(link => link.Item2 != null);

        public bool IsTopLevel(AnimatorState state) => state != null && topLevel.Contains(state);

        public IEnumerable<AnimatorStateTransition> Leaving(AnimatorState state) =>
            (state == null ? Machine.anyStateTransitions : state.transitions).Where(transition => transition != null);

        public bool IsDeclarable(AnimatorStateTransition transition) =>
            (transition.isExit || IsTopLevel(transition.destinationState)) && IsSound(transition);

        /// <summary>Unity ignores a transition that has neither a condition nor an exit time.</summary>
        public bool IsSound(AnimatorStateTransition transition) =>
            transition.conditions.All(Conditions.Fits) && (transition.hasExitTime || transition.conditions.Length > 0);

        /// <summary>A clip in the controller's own file, with which a declaration is written inline.</summary>
        public AnimationClip OwnClipOf(AnimatorState state) =>
            state != null && state.motion is AnimationClip clip && AssetNames.ShareFile(clip, Controller) ? clip : null;

        /// <summary>The motion and all that it blends.</summary>
        public static IEnumerable<Motion> Within(Motion motion) => motion is BlendTree tree
            ? tree.children.SelectMany(child => Within(child.motion)).Prepend(tree)
            : Enumerable.Repeat(motion, motion == null ? 0 : 1);

        static IEnumerable<AnimatorStateMachine> Within(AnimatorStateMachine machine) => machine == null
            ? Enumerable.Empty<AnimatorStateMachine>()
            : machine.stateMachines.SelectMany(child => Within(child.stateMachine)).Prepend(machine);

        static IEnumerable<AnimatorState> StatesOf(AnimatorStateMachine machine) =>
            machine.states.Select(child => child.state).Where(state => state != null);

        static IEnumerable<AnimatorTransitionBase> Stateless(AnimatorStateMachine machine) => machine.stateMachines
            .Where(child => child.stateMachine != null)
            .SelectMany(child => machine.GetStateMachineTransitions(child.stateMachine))
            .Concat<AnimatorTransitionBase>(machine.entryTransitions).Concat(machine.anyStateTransitions);
    }
}
#endif
