#if DSH_ANIMATION
using System.Collections.Generic;
using System.Linq;
using UnityEditor.Animations;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>A controller as a declaration, without the values that a declaration has by default.</summary>
    static class ControllerReader
    {
        public static JsonObject Read(ControllerParts parts, JsonObject into)
        {
            var inlined = new HashSet<AnimationClip>();
            return into.With("parameters", parts.Parameters.Select(Parameter).ToList())
                .With("states", parts.States.ConvertAll(state => State(state, parts, inlined)))
                .With("defaultState", parts.DefaultName)
                .With("transitions", parts.Transitions.Where(link => parts.IsDeclarable(link.transition))
                    .Select(link => Transition(link.from, link.transition, parts)).ToList());
        }

        static JsonObject Parameter(AnimatorControllerParameter parameter) =>
            new JsonObject { ["name"] = parameter.name, ["type"] = parameter.type.ToString().ToLowerInvariant() }
                .With("default", parameter.type switch
                {
                    AnimatorControllerParameterType.Float => Unless(0, parameter.defaultFloat),
                    AnimatorControllerParameterType.Int => Unless(0, parameter.defaultInt),
                    _ => Unless(false, parameter.defaultBool),
                });

        // A clip that several states share is written out once.
        static JsonObject State(AnimatorState state, ControllerParts parts, HashSet<AnimationClip> inlined) =>
            new JsonObject { ["name"] = state.name }
                .With("clip", parts.OwnClipOf(state) is AnimationClip own && inlined.Add(own)
                    ? ClipReader.Read(own, new JsonObject())
                    : (object)AssetNames.Of(state.motion as AnimationClip))
                .With("speed", Unless(1, state.speed));

        static JsonObject Transition(AnimatorState from, AnimatorStateTransition transition, ControllerParts parts)
        {
            string Special(string name) => parts.States.Exists(state => state.name == name) ? $"({name})" : name;
            var conditions = transition.conditions;
            return new JsonObject
            {
                ["from"] = from == null ? Special("Any") : from.name,
                ["to"] = transition.isExit ? Special("Exit") : transition.destinationState.name,
            }
                .With("conditions", conditions.Length == 0 ? null : conditions.Select(Conditions.Text).ToList())
                .With("exitTime", transition.hasExitTime ? transition.exitTime : (float?)null)
                .With("duration", Unless(0, transition.duration))
                .With("fixedDuration", Unless(true, transition.hasFixedDuration))
                .With("toSelf", from != null
                    ? null
                    : Unless(parts.Conditions.HasTrigger(conditions), transition.canTransitionToSelf));
        }

        static object Unless<T>(T usual, T value) where T : struct => value.Equals(usual) ? null : (object)value;
    }
}
#endif
