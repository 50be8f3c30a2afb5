#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Animations;
using UnityEngine;
using static DSH.UnityBridge.AnimationModule;

namespace DSH.UnityBridge
{
    /// <summary>A declaration's transitions. One between the same states stays the same object.</summary>
    sealed class TransitionPlan
    {
        readonly StatePlan states;
        readonly Conditions conditions;
        readonly List<Planned> planned;
        readonly HashSet<AnimatorTransitionBase> removed = new HashSet<AnimatorTransitionBase>();
        readonly HashSet<AnimatorTransitionBase> reused = new HashSet<AnimatorTransitionBase>();

        /// <param name="forms">Null keeps those whose states stay.</param>
        public TransitionPlan(TransitionForm[] forms, ControllerParts parts, StatePlan states, Conditions conditions,
            WriteReport report)
        {
            (this.states, this.conditions) = (states, conditions);
            planned = forms?.Select(Plan).ToList() ?? new List<Planned>();
            bool LosesAnEnd((AnimatorState from, AnimatorStateTransition transition) link) =>
                states.Removes(link.from) || states.Removes(link.transition.destinationState);
            var links = parts.Transitions.ToList();
            Reuse(links.Where(link => parts.IsDeclarable(link.transition) && !LosesAnEnd(link)));
            foreach (var link in links.Where(link => !reused.Contains(link.transition)))
            {
                if (!LosesAnEnd(link) && (forms == null || !parts.IsDeclarable(link.transition))) continue;
                removed.Add(link.transition);
                report.Lose(Unexpressed.Of(link.from, link.transition, parts));
            }
        }

        public bool Rewrites(AnimatorTransitionBase old) => removed.Contains(old) || reused.Contains(old);

        public void Apply(AnimatorStateMachine machine, Dictionary<string, AnimatorState> named, SubAssets file)
        {
            var leaving = planned.ToLookup(plan => plan.From, plan => Write(plan, named, file));
            foreach (var state in named.Values)
            {
                var merged = Merged(state.transitions, leaving[state.name]);
                if (!merged.SequenceEqual(state.transitions)) file.Changing(state).transitions = merged;
            }
            machine.anyStateTransitions = Merged(machine.anyStateTransitions, leaving[null]);
            foreach (var transition in removed) file.Remove(transition);
        }

        Planned Plan(TransitionForm form)
        {
            var name = $"the transition {form.from} -> {form.to}";
            var plan = new Planned
            {
                Form = form,
                From = End(form.from, name, "any", "anystate"),
                To = End(form.to, name, "exit"),
                Conditions = (form.conditions ?? Array.Empty<string>()).Select(text => conditions.Parse(text, name))
                    .ToArray(),
            };
            if (plan.From == null && plan.To == null)
                throw Invalid("Unity has no transition from Any to Exit. Lead it to a state, and that to Exit.");
            if (plan.From == null && plan.Conditions.Length == 0 && form.exitTime == null)
                throw Invalid($"Without a condition, {name} would leave every state. Give it conditions.");
            if (plan.From != null && form.toSelf != null)
                throw Invalid($"Only a transition from Any has 'toSelf'. Leave it out of {name}.");
            return plan;
        }

        /// <summary>Null for Any or Exit, unless a state has that very name.</summary>
        string End(string name, string transition, params string[] special) =>
            states.Names.Contains(name) ? name
            : special.Contains(PropertyNames.Key(name.Trim('(', ')'))) ? null
            : throw states.Unknown(name, "T" + transition[1..]);

        // Of several between two states, those with the same conditions belong together.
        void Reuse(IEnumerable<(AnimatorState from, AnimatorStateTransition transition)> links)
        {
            var between = links.ToLookup(
                link => (link.from == null ? null : link.from.name,
                    link.transition.isExit ? null : link.transition.destinationState.name),
                link => link.transition);
            foreach (var isStrict in new[] { true, false })
                foreach (var plan in planned.Where(plan => plan.Old == null))
                {
                    plan.Old = between[(plan.From, plan.To)].FirstOrDefault(old => !reused.Contains(old) &&
                        (!isStrict || old.conditions.Select(Conditions.Text)
                            .SequenceEqual(plan.Conditions.Select(Conditions.Text))));
                    if (plan.Old != null) reused.Add(plan.Old);
                }
        }

        // Order is priority, so one that is not rewritten keeps its place.
        AnimatorStateTransition[] Merged(AnimatorStateTransition[] before,
            IEnumerable<AnimatorStateTransition> declared)
        {
            var (merged, staying) = (declared.ToList(), before.Where(old => old != null && !removed.Contains(old)));
            foreach (var (old, index) in staying.Select((old, index) => (old, index)))
                if (!reused.Contains(old)) merged.Insert(Math.Min(index, merged.Count), old);
            return merged.ToArray();
        }

        AnimatorStateTransition Write(Planned plan, Dictionary<string, AnimatorState> named, SubAssets file)
        {
            var (form, transition) = (plan.Form, plan.Old != null
                ? file.Changing(plan.Old)
                : file.Add(new AnimatorStateTransition { hideFlags = HideFlags.HideInHierarchy }));
            if (plan.To == null) transition.isExit = true;
            else transition.destinationState = named[plan.To];
            transition.conditions = plan.Conditions;
            transition.hasExitTime = form.exitTime != null || plan.Conditions.Length == 0;
            if (transition.hasExitTime) transition.exitTime = form.exitTime ?? 1;
            (transition.duration, transition.hasFixedDuration) = (form.duration, form.fixedDuration);
            // With a condition that stays true, the state would start again in every frame.
            if (plan.From == null)
                transition.canTransitionToSelf = form.toSelf ?? conditions.HasTrigger(plan.Conditions);
            return transition;
        }

        sealed class Planned
        {
            public TransitionForm Form;
            public string From, To;
            public AnimatorCondition[] Conditions;
            public AnimatorStateTransition Old;
        }
    }
}
#endif
