#if DSH_ANIMATION
using UnityEditor;
using UnityEngine;
#endif

namespace DSH.UnityBridge
{
    [Command("set_clip", "Creates or rewrites an animation clip from curves or sprites.",
        Changes.Objects | Changes.Files,
        Example = "{\"path\":\"Assets/Spin.anim\",\"loop\":true," +
            "\"curves\":[{\"property\":\"rotation.y\",\"keys\":[[0,0],[2,360]]}]}",
        UsesCode = CodeUse.WhenMet, Needs = AnimationModule.Name)]
    sealed class SetClip : Command<SetClip.Params>
    {
        public sealed class Params : ClipForm
        {
            [Param("An .anim file. Without curves and sprites, its own stay.", Required = true)]
            public string path = null;
            [Param("An object or prefab whose properties the curves must name.")] public string target = null;
            [Param(AnimationModule.Discard)] public bool discard = false;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        internal override Rollback Rollback => Rollback.Whole;

#if DSH_ANIMATION
        protected override Change Plan(Params p, TaskContext task)
        {
            var file = new AnimationFile<AnimationClip>(p.path, ".anim", p.overwrite);
            var target = p.target == null ? null : (GameObject)Targets.Any(p.target, typeof(GameObject));
            var report = new WriteReport();
            var plan = new ClipPlan(p, "", file.Existing, target, report);
            report.RequireNoLoss(p.discard);
            return file.Change(report, Create, (clip, _) => plan.Apply(clip), (clip, reply) =>
            {
                reply.With("length", clip.length).With("loop", ClipReader.Loops(clip));
                if (target != null) CurveBindings.NoteUnbound(clip, target, report);
            });
        }

        static AnimationClip Create(string path)
        {
            var clip = new AnimationClip();
            AssetDatabase.CreateAsset(clip, path);
            return clip;
        }
#else
        protected override Change Plan(Params p, TaskContext task) => throw AnimationModule.Absent();
#endif
    }
}
