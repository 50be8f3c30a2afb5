#if DSH_ANIMATION
using System.Linq;
using UnityEditor;
using UnityEditor.Animations;
using UnityEngine;
#endif

namespace DSH.UnityBridge
{
    [Command("inspect_animation", "Reads a controller or a clip as set_animator and set_clip take it.",
        Example = "{\"target\":\"Assets/Door.controller\"}",
        Needs = AnimationModule.Name)]
    sealed class InspectAnimation : Query<InspectAnimation.Params>
    {
        public sealed class Params
        {
            [Param("A controller, a clip, or an object with an Animator.", Required = true)]
            public string target = null;
            [Param("The reply's size.", Min = 1000, Max = 4000000)] public int maxBytes = TaskContext.DefaultReplyBytes;
        }

#if DSH_ANIMATION
        protected override object Read(Params p, TaskContext task)
        {
            task.MaxReplyBytes = p.maxBytes;
            var found = Targets.Any(p.target);
            var owner = References.OwnerOf(found);
            var animator = owner == null ? null : (Animator)Targets.Component(owner, nameof(Animator));
            switch (animator == null ? found : animator.runtimeAnimatorController)
            {
                case AnimationClip clip:
                    return Reply(ClipReader.Read(clip, PathOf(clip)), ClipReader.Beyond(clip).ToArray());
                case AnimatorController controller:
                    var parts = new ControllerParts(controller);
                    return Reply(ControllerReader.Read(parts, PathOf(controller)), Unexpressed.In(parts).ToArray())
                        .With("playing", Playing(animator, parts));
                case var other:
                    throw AnimationModule.Invalid(other == null
                        ? $"The Animator of '{p.target}' has no controller. set_animator with target gives it one."
                        : $"'{p.target}' leads to a {other.GetType().Name}, which is neither an AnimatorController " +
                            "nor an AnimationClip. inspect_object reads it.");
            }
        }

        static JsonObject PathOf(Object asset) => new JsonObject { ["path"] = AssetNames.Of(asset) };

        static JsonObject Reply(JsonObject declaration, string[] beyond) =>
            new JsonObject { ["declaration"] = declaration }.With("beyond", beyond.Length == 0 ? null : beyond);

        static JsonObject Playing(Animator animator, ControllerParts parts)
        {
            if (!EditorApplication.isPlaying || animator == null || !animator.isActiveAndEnabled ||
                !animator.isInitialized || parts.Machine == null)
                return null;
            string NameOf(AnimatorStateInfo info) =>
                parts.AllStates.FirstOrDefault(state => state.nameHash == info.shortNameHash)?.name;
            var (now, values) = (animator.GetCurrentAnimatorStateInfo(0), new JsonObject());
            foreach (var parameter in parts.Parameters)
                values[parameter.name] = parameter.type switch
                {
                    AnimatorControllerParameterType.Float => animator.GetFloat(parameter.name),
                    AnimatorControllerParameterType.Int => animator.GetInteger(parameter.name),
                    _ => (object)animator.GetBool(parameter.name),
                };
            return new JsonObject().With("state", NameOf(now)).With("normalizedTime", now.normalizedTime)
                .With("next", animator.IsInTransition(0) ? NameOf(animator.GetNextAnimatorStateInfo(0)) : null)
                .With("parameters", values);
        }
#else
        protected override object Read(Params p, TaskContext task) => throw AnimationModule.Absent();
#endif
    }
}
