#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Animations;
using UnityEngine;
using static DSH.UnityBridge.AnimationModule;

namespace DSH.UnityBridge
{
    /// <summary>A checked declaration of a controller. The constructor changes nothing.</summary>
    sealed class ControllerPlan
    {
        const int MostParameters = 1000, MostStates = 1000, MostTransitions = 10000;

        readonly AnimatorControllerParameter[] parameters;
        readonly StatePlan states;
        readonly TransitionPlan transitions;

        public ControllerPlan(SetAnimator.Params form, AnimatorController existing, GameObject target,
            WriteReport report)
        {
            RequireList(form.parameters, "parameters", MostParameters, one => one.name);
            RequireList(form.states, "states", MostStates, one => one.name);
            RequireList(form.transitions, "transitions", MostTransitions, null);
            if (existing == null && !(form.states?.Length > 0))
                throw new CommandException("missing_param", $"'{form.path}' does not exist, so it needs 'states'.");
            var parts = new ControllerParts(existing);
            parameters = form.parameters?.Select(Parameter).ToArray();
            var conditions = new Conditions(parameters ?? parts.Parameters);
            states = new StatePlan(form, parts, target, report);
            transitions = new TransitionPlan(form.transitions, parts, states, conditions, report);
            RequireWhatStaysUses(parts, conditions);
        }

        public void Apply(AnimatorController controller, SubAssets file)
        {
            if (parameters != null) controller.parameters = parameters;
            if (controller.layers.Length == 0) controller.AddLayer("Base Layer");
            var machine = file.Changing(controller.layers[0].stateMachine);
            transitions.Apply(machine, states.Apply(machine, file), file);
        }

        static void RequireList<T>(T[] items, string list, int most, Func<T, string> nameOf)
        {
            if (items?.Length > most)
                throw new CommandException("too_large", $"'{list}' has {items.Length} items, and may have {most}.");
            if (items == null || nameOf == null) return;
            var seen = new HashSet<string>();
            foreach (var name in items.Select(nameOf))
                if (string.IsNullOrWhiteSpace(name)) throw Invalid($"One of '{list}' has an empty name.");
                else if (!seen.Add(name)) throw Invalid($"Two of '{list}' are named '{name}'. Rename one.");
        }

        static AnimatorControllerParameter Parameter(ParameterForm form, int index)
        {
            var type = Enum.Parse<AnimatorControllerParameterType>(form.type.ToString(), ignoreCase: true);
            var parameter = new AnimatorControllerParameter { name = form.name, type = type };
            if (form.@default == null) return parameter;
            var where = $"parameters[{index}].default";
            if (form.type == ParameterForm.Kind.@float)
                parameter.defaultFloat = Shape.Bind<float>(form.@default, where);
            else if (form.type == ParameterForm.Kind.@int) parameter.defaultInt = Shape.Bind<int>(form.@default, where);
            else parameter.defaultBool = Shape.Bind<bool>(form.@default, where);
            return parameter;
        }

        // Other layers, sub-state machines and blend trees are not written, and must go on working.
        void RequireWhatStaysUses(ControllerParts parts, Conditions declared)
        {
            void RequireParameters(IEnumerable<string> names, string user)
            {
                foreach (var name in names)
                    if (parts.Conditions.KindOf(name) is { } kind && declared.KindOf(name) != kind)
                        throw Invalid($"The {kind.ToString().ToLowerInvariant()} parameter '{name}' is still used by " +
                            $"the {user}, which this call does not rewrite. Keep it in 'parameters'.");
            }

            foreach (var state in parts.AllStates.Where(state => !states.Removes(state)))
            {
                RequireParameters(Unexpressed.Drivers(state), Unexpressed.NameOf(state));
                if (states.KeepsMotionOf(state))
                    RequireParameters(Unexpressed.Blenders(state), $"blend tree of {Unexpressed.NameOf(state)}");
            }
            foreach (var (from, transition) in parts.AllTransitions)
            {
                if (transitions.Rewrites(transition)) continue;
                var name = Unexpressed.NameOf(from, transition);
                RequireParameters(transition.conditions.Select(condition => condition.parameter), name);
                if (states.Removes(transition.destinationState))
                    throw Invalid($"The {Unexpressed.NameOf(transition.destinationState)} is still used by the " +
                        $"{name}, which a declaration cannot change. Keep it in 'states', or remove that with eval.");
            }
        }
    }
}
#endif
