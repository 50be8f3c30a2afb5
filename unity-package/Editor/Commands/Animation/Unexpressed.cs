#if DSH_ANIMATION
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Animations;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Names what a controller has that a declaration cannot say.</summary>
    static class Unexpressed
    {
        public static IEnumerable<string> In(ControllerParts parts)
        {
            if (parts.Machine == null) return Enumerable.Empty<string>();
            var (machine, layer) = (parts.Machine, parts.Layers[0]);
            return parts.Layers.Skip(1).Select(other => $"layer '{other.name}'")
                .Concat(machine.stateMachines.Where(child => child.stateMachine != null)
                    .Select(child => $"sub-state machine '{child.stateMachine.name}'"))
                .Concat(Named($"layer '{layer.name}'",
                    (layer.avatarMask != null, "a mask"), (layer.iKPass, "an IK pass"),
                    (machine.behaviours.Length > 0, "behaviours"),
                    (machine.entryTransitions.Length > 0, "entry transitions"),
                    (parts.HasInnerDefault, "a default state inside a sub-state machine")))
                .Concat(parts.States.SelectMany(state => Of(state, parts).Concat(InMotionOf(state, parts))))
                .Concat(parts.Transitions.SelectMany(link => Of(link.from, link.transition, parts)));
        }

        public static IEnumerable<string> Of(AnimatorState state, ControllerParts parts) => Named(NameOf(state),
            (state.behaviours.Length > 0, "behaviours"), (!string.IsNullOrEmpty(state.tag), "a tag"),
            (state.mirror, "mirror"), (state.cycleOffset != 0, "a cycle offset"), (state.iKOnFeet, "foot IK"),
            (!state.writeDefaultValues, "Write Defaults off"), (Drivers(state).Any(), "settings driven by parameters"),
            (parts.Layers.Any(layer => layer.syncedLayerIndex == 0), "a counterpart in a synced layer"));

        public static IEnumerable<string> InMotionOf(AnimatorState state, ControllerParts parts) =>
            parts.OwnClipOf(state) is AnimationClip clip
                ? ClipReader.Beyond(clip).Select(thing => $"the clip of {NameOf(state)} with {thing}")
                : Named(NameOf(state), (state.motion is BlendTree, "a blend tree"));

        public static IEnumerable<string> Of(AnimatorState from, AnimatorStateTransition transition,
            ControllerParts parts)
        {
            var name = NameOf(from, transition);
            if (!parts.IsSound(transition)) return new[] { $"{name}, whose conditions are missing or do not fit" };
            if (!parts.IsDeclarable(transition)) return new[] { $"{name}, which leaves the top level" };
            return Named(name, (transition.offset != 0, "an offset"), (transition.mute, "mute"),
                (transition.solo, "solo"), (transition.name != "", "a name"),
                (transition.interruptionSource != TransitionInterruptionSource.None, "an interruption source"));
        }

        /// <summary>The parameters that set a state's speed, time, mirror or cycle offset.</summary>
        public static IEnumerable<string> Drivers(AnimatorState state) => new[]
        {
            state.speedParameterActive ? state.speedParameter : null,
            state.timeParameterActive ? state.timeParameter : null,
            state.mirrorParameterActive ? state.mirrorParameter : null,
            state.cycleOffsetParameterActive ? state.cycleOffsetParameter : null,
        }.Where(name => name != null);

        /// <summary>The parameters by which a state's blend trees blend.</summary>
        public static IEnumerable<string> Blenders(AnimatorState state) =>
            ControllerParts.Within(state.motion).OfType<BlendTree>().SelectMany(tree => tree.blendType switch
            {
                BlendTreeType.Direct => tree.children.Select(child => child.directBlendParameter),
                BlendTreeType.Simple1D => new[] { tree.blendParameter },
                _ => new[] { tree.blendParameter, tree.blendParameterY },
            });

        public static string NameOf(AnimatorState state) => $"state '{state.name}'";

        public static string NameOf(AnimatorState from, AnimatorTransitionBase transition)
        {
            var to = transition.isExit ? "Exit"
                : transition.destinationState != null ? transition.destinationState.name
                : transition.destinationStateMachine != null ? transition.destinationStateMachine.name : "nothing";
            var source = from != null ? from.name : transition is AnimatorStateTransition ? "Any" : "Entry";
            return $"transition {source} -> {to}";
        }

        static IEnumerable<string> Named(string owner, params (bool has, string what)[] traits)
        {
            var present = traits.Where(trait => trait.has).Select(trait => trait.what).ToList();
            if (present.Count > 0) yield return $"{owner} with {string.Join(", ", present)}";
        }
    }
}
#endif
