using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEditor.Animations
{
    [BuiltInValue(Version = 1)]
    public struct ChildAnimatorState
    {
        [Saved("m_State")] Link<AnimatorState> _state;
        [Saved("m_Position")] Vector3 _position;

        public Vector3 position { get => _position; set => _position = value; }
        public AnimatorState state { get => _state.Target; set => _state = value; }
    }

    [BuiltInValue(Version = 1)]
    public struct ChildAnimatorStateMachine
    {
        [Saved("m_StateMachine")] Link<AnimatorStateMachine> _stateMachine;
        [Saved("m_Position")] Vector3 _position;

        public Vector3 position { get => _position; set => _position = value; }
        public AnimatorStateMachine stateMachine { get => _stateMachine.Target; set => _stateMachine = value; }
    }

    [Native(1107, Version = 6)]
    public sealed class AnimatorStateMachine : Object
    {
        [BuiltInValue]
        sealed class Leaving
        {
            [Saved("first")] public Link<AnimatorStateMachine> Machine;
            [Saved("second")] public Link<AnimatorTransition>[] Transitions = { };
        }

        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_ChildStates")] ChildAnimatorState[] _states = { };
        [Saved("m_ChildStateMachines")] ChildAnimatorStateMachine[] _stateMachines = { };
        [Saved("m_AnyStateTransitions")] Link<AnimatorStateTransition>[] _anyStateTransitions = { };
        [Saved("m_EntryTransitions")] Link<AnimatorTransition>[] _entryTransitions = { };
        [Saved("m_StateMachineTransitions")] List<Leaving> _leaving = new();
        [Saved("m_StateMachineBehaviours")] Link<StateMachineBehaviour>[] _behaviours = { };
        [Saved("m_AnyStatePosition")] Vector3 _anyStatePosition = new(50, 20);
        [Saved("m_EntryPosition")] Vector3 _entryPosition = new(50, 120);
        [Saved("m_ExitPosition")] Vector3 _exitPosition = new(800, 120);
        [Saved("m_ParentStateMachinePosition")] Vector3 _parentStateMachinePosition = new(800, 20);
        [Saved("m_DefaultState")] Link<AnimatorState> _defaultState;

        public Vector3 anyStatePosition { get => Get(_anyStatePosition); set => Set(ref _anyStatePosition, value); }
        public Vector3 entryPosition { get => Get(_entryPosition); set => Set(ref _entryPosition, value); }
        public Vector3 exitPosition { get => Get(_exitPosition); set => Set(ref _exitPosition, value); }
        public AnimatorState defaultState { get => Get(_defaultState).Target; set => Set(ref _defaultState, value); }

        public ChildAnimatorState[] states
        {
            get => Codec.Copy(Get(_states));
            set => Set(ref _states, Codec.Copy(value));
        }

        public ChildAnimatorStateMachine[] stateMachines
        {
            get => Codec.Copy(Get(_stateMachines));
            set => Set(ref _stateMachines, Codec.Copy(value));
        }

        public AnimatorStateTransition[] anyStateTransitions
        {
            get => Get(_anyStateTransitions).Targets();
            set => Set(ref _anyStateTransitions, value.Links());
        }

        public AnimatorTransition[] entryTransitions
        {
            get => Get(_entryTransitions).Targets();
            set => Set(ref _entryTransitions, value.Links());
        }

        public StateMachineBehaviour[] behaviours
        {
            get => Get(_behaviours).Targets();
            set => Set(ref _behaviours, value.Links());
        }

        public Vector3 parentStateMachinePosition
        {
            get => Get(_parentStateMachinePosition);
            set => Set(ref _parentStateMachinePosition, value);
        }

        public AnimatorStateMachine() => Registry.Create(this);
        internal AnimatorStateMachine(Blank _) { }

        internal override string StoredName { get => _name; set => _name = value; }

        internal IEnumerable<AnimatorState> AllStates => _states.Select(child => child.state).Where(state => state)
            .Concat(_stateMachines.Where(child => child.stateMachine)
                .SelectMany(child => child.stateMachine.AllStates));

        public string MakeUniqueStateName(string name) =>
            ControllerFiles.Unique(name.Replace('.', '_'), states.Select(child => child.state.name));

        public AnimatorState AddState(string name) =>
            AddState(name, _states.Length == 0 ? new(200, 0) : _states[^1].position + new Vector3(35, 65));

        public AnimatorState AddState(string name, Vector3 position)
        {
            var state = this.Adopt(new AnimatorState { name = MakeUniqueStateName(name) });
            AddState(state, position);
            return state;
        }

        public void AddState(AnimatorState state, Vector3 position)
        {
            Undo.RegisterCompleteObjectUndo(this, "State added");
            states = states.Append(new() { state = state, position = position }).ToArray();
            if (!defaultState) defaultState = state;
        }

        public void RemoveState(AnimatorState state)
        {
            Undo.RegisterCompleteObjectUndo(this, "State removed");
            states = states.Where(child => child.state != state).ToArray();
            foreach (var other in AllStates.Append(state).ToList())
                foreach (var one in other.transitions.Where(one => other == state || one.destinationState == state))
                    other.RemoveTransition(one);
            foreach (var one in anyStateTransitions.Where(one => one.destinationState == state))
                RemoveAnyStateTransition(one);
            if (defaultState == state) defaultState = AllStates.FirstOrDefault();
            this.Discard(state);
        }

        public AnimatorStateMachine AddStateMachine(string name, Vector3 position = default)
        {
            var unique = ControllerFiles.Unique(name, stateMachines.Select(child => child.stateMachine.name));
            var machine = this.Adopt(new AnimatorStateMachine { name = unique });
            Undo.RegisterCompleteObjectUndo(this, $"StateMachine {unique} added");
            stateMachines = stateMachines.Append(new() { stateMachine = machine, position = position }).ToArray();
            return machine;
        }

        public AnimatorStateTransition AddAnyStateTransition(AnimatorState destinationState)
        {
            Undo.RegisterCompleteObjectUndo(this, "AnyState Transition Added");
            var added = this.Adopt(new AnimatorStateTransition { duration = 0.25f, exitTime = 0.75f });
            added.destinationState = destinationState;
            anyStateTransitions = anyStateTransitions.Append(added).ToArray();
            return added;
        }

        public bool RemoveAnyStateTransition(AnimatorStateTransition transition)
        {
            if (!anyStateTransitions.Contains(transition)) return false;
            Undo.RegisterCompleteObjectUndo(this, "AnyState Transition Removed");
            anyStateTransitions = anyStateTransitions.Where(other => other != transition).ToArray();
            this.Discard(transition);
            return true;
        }

        public AnimatorTransition AddEntryTransition(AnimatorState destinationState)
        {
            Undo.RegisterCompleteObjectUndo(this, "Entry Transition Added");
            var added = this.Adopt(new AnimatorTransition { destinationState = destinationState });
            entryTransitions = entryTransitions.Append(added).ToArray();
            return added;
        }

        public AnimatorTransition[] GetStateMachineTransitions(AnimatorStateMachine sourceStateMachine) =>
            Get(_leaving).Find(one => one.Machine.Target == sourceStateMachine)?.Transitions.Targets() ??
            new AnimatorTransition[0];

        public void SetStateMachineTransitions(AnimatorStateMachine sourceStateMachine,
            AnimatorTransition[] transitions)
        {
            Changing(this)._leaving.RemoveAll(one => one.Machine.Target == sourceStateMachine);
            _leaving.Add(new() { Machine = sourceStateMachine, Transitions = transitions.Links() });
        }
    }
}
