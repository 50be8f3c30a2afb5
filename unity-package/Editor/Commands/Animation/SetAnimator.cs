#if DSH_ANIMATION
using UnityEditor;
using UnityEditor.Animations;
using UnityEngine;
#endif

namespace DSH.UnityBridge
{
    [Command("set_animator", "Creates or rewrites an animator controller from a declaration.",
        Changes.Objects | Changes.Files,
        Example = "{\"path\":\"Assets/Door.controller\",\"parameters\":[{\"name\":\"Open\",\"type\":\"trigger\"}]," +
            "\"states\":[{\"name\":\"Shut\"},{\"name\":\"Swing\",\"clip\":\"Assets/Swing.anim\"}]," +
            "\"transitions\":[{\"from\":\"Shut\",\"to\":\"Swing\",\"conditions\":[\"Open\"]}]}",
        Needs = AnimationModule.Name)]
    sealed class SetAnimator : Command<SetAnimator.Params>
    {
        public sealed class Params
        {
            [Param("A .controller file. A list that is left out stays as it is.", Required = true)]
            public string path = null;
            public ParameterForm[] parameters = null;
            public StateForm[] states = null;
            [Param("By default the first of states.")] public string defaultState = null;
            public TransitionForm[] transitions = null;
            [Param("An object that gets the controller, and whose properties the curves must name.")]
            public string target = null;
            [Param(AnimationModule.Discard)] public bool discard = false;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        internal override Rollback Rollback => Rollback.Whole;

#if DSH_ANIMATION
        protected override Change Plan(Params p, TaskContext task)
        {
            var file = new AnimationFile<AnimatorController>(p.path, ".controller", p.overwrite);
            var target = p.target == null ? null : Targets.GameObject(p.target);
            var report = new WriteReport();
            var plan = new ControllerPlan(p, file.Existing, target, report);
            report.RequireNoLoss(p.discard);
            var animator = target == null ? null : target.GetComponent<Animator>();
            if (target != null && animator == null) ComponentRules.RehearseAdding(target, typeof(Animator), null);

            var change = file.Change(report, AnimatorController.CreateAnimatorControllerAtPath, plan.Apply,
                (controller, reply) =>
                {
                    var parts = new ControllerParts(controller);
                    reply.With("states", parts.States.Count).With("defaultState", parts.DefaultName);
                    if (target != null)
                        reply["animator"] = References.ToSubject(Attach(controller, target, report, task));
                });
            return animator == null ? change : change.Affecting(ChangeKind.modified, animator);
        }

        static Animator Attach(AnimatorController controller, GameObject target, WriteReport report, TaskContext task)
        {
            if (!target.TryGetComponent(out Animator animator))
            {
                animator = Undo.AddComponent<Animator>(target);
                if (animator == null) throw ComponentRules.NotAdded(target, typeof(Animator));
                task.Created(animator);
            }
            var former = animator.runtimeAnimatorController;
            if (former != null && former != controller)
                report.Note($"'{target.name}' had the controller {AssetDatabase.GetAssetPath(former)}.");
            if (former != controller)
                PropertyWriter.Edit(animator, () => animator.runtimeAnimatorController = controller);
            if (!animator.enabled) report.Note($"The Animator of '{target.name}' is disabled.");
            foreach (var clip in controller.animationClips) CurveBindings.NoteUnbound(clip, target, report);
            return animator;
        }
#else
        protected override Change Plan(Params p, TaskContext task) => throw AnimationModule.Absent();
#endif
    }
}
