#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using static DSH.UnityBridge.CurveNames;
using Ease = DSH.UnityBridge.CurveForm.Ease;

namespace DSH.UnityBridge
{
    /// <summary>A clip as a declaration.</summary>
    static class ClipReader
    {
        public static bool Loops(AnimationClip clip) =>
            clip.legacy ? clip.wrapMode == WrapMode.Loop : AnimationUtility.GetAnimationClipSettings(clip).loopTime;

        public static JsonObject Read(AnimationClip clip, JsonObject into)
        {
            var curves = AnimationUtility.GetCurveBindings(clip).Where(binding => binding.type != null)
                .Select(binding => (binding, AnimationUtility.GetEditorCurve(clip, binding).keys))
                .Where(curve => curve.keys.Length > 0)
                .GroupBy(curve => (curve.binding.path, curve.binding.type, StemOf(curve.binding.propertyName)))
                .SelectMany(group => Joined(group.OrderBy(curve => MemberOf(curve.binding.propertyName)).ToList()))
                .Concat(AnimationUtility.GetObjectReferenceCurveBindings(clip).Where(binding => binding.type != null)
                    .Select(binding => Assets(clip, binding)))
                .ToList();
            var usualRate = ClipPlan.RateFor(curves.Exists(curve => curve.ContainsKey("frames")));
            var sprites = curves.Find(curve => curve.ContainsKey("frames") && !curve.ContainsKey("path") &&
                curve.Text("component") == nameof(SpriteRenderer) && curve.Text("property") == CurveNames.Sprite);
            curves.Remove(sprites);
            return into.With("loop", Loops(clip) ? true : (bool?)null)
                .With("frameRate", clip.frameRate == usualRate ? (float?)null : clip.frameRate)
                .With("sprites", sprites?["frames"])
                .With("curves", curves.Count == 0 && sprites != null ? null : curves);
        }

        /// <summary>Names what a declaration cannot say.</summary>
        public static IEnumerable<string> Beyond(AnimationClip clip)
        {
            var settings = AnimationUtility.GetAnimationClipSettings(clip);
            return new[]
            {
                AnimationUtility.GetAnimationEvents(clip).Length > 0 ? "events" : null,
                clip.legacy ? "the legacy setting" : null,
                settings.loopBlend || settings.mirror || settings.cycleOffset != 0 || settings.hasAdditiveReferencePose
                    ? "loop pose, mirror, cycle offset or reference pose settings"
                    : null,
                CurveBindings.In(clip).Any(binding => binding.type == null) ? "curves of a missing script" : null,
            }.Where(thing => thing != null).Concat(Beyond(clip, AnimationUtility.GetCurveBindings(clip)));
        }

        public static IEnumerable<string> Beyond(AnimationClip clip, IEnumerable<EditorCurveBinding> among) => among
            .Where(binding => binding.type != null && !binding.isPPtrCurve &&
                AnimationUtility.GetEditorCurve(clip, binding) is AnimationCurve curve &&
                    !CurveKeys.IsExpressible(curve))
            .Select(binding => $"weighted keys or a wrap mode in {Whole(binding)}");

        // The members of a vector or a colour are one curve if their keys are at the same times.
        static IEnumerable<JsonObject> Joined(List<(EditorCurveBinding binding, Keyframe[] keys)> members)
        {
            var times = members[0].keys.Select(key => key.time);
            var areOne = members.Count > 1 && members.Select((member, index) => MemberOf(member.binding.propertyName) ==
                index && member.keys.Select(key => key.time).SequenceEqual(times)).All(fits => fits);
            if (areOne) return new[] { Numbers(members[0].binding, "", members.ConvertAll(member => member.keys)) };
            return members.Select(member => Numbers(member.binding,
                member.binding.propertyName[StemOf(member.binding.propertyName).Length..],
                new List<Keyframe[]> { member.keys }));
        }

        static JsonObject Numbers(EditorCurveBinding binding, string member, List<Keyframe[]> members)
        {
            var usual = CurveKeys.UsualEase(binding);
            var ease = new Ease?[] { usual, Ease.linear, Ease.smooth, Ease.step }.FirstOrDefault(candidate =>
                members.All(keys => CurveKeys.AreAlike(keys, CurveKeys.Eased(keys, candidate.Value))));
            object[] Key(Keyframe first, int index)
            {
                object Part(Func<Keyframe, float> of) =>
                    members.Count == 1 ? of(first) : (object)members.ConvertAll(keys => of(keys[index]));
                var value = Part(key => key.value);
                return ease != null
                    ? new[] { first.time, value }
                    : new[] { first.time, value, Part(key => key.inTangent), Part(key => key.outTangent) };
            }

            return Head(binding, member).With("keys", members[0].Select(Key).ToList())
                .With("ease", ease == usual ? null : ease?.ToString());
        }

        static JsonObject Assets(AnimationClip clip, EditorCurveBinding binding)
        {
            var keys = AnimationUtility.GetObjectReferenceCurve(clip, binding);
            var areFrames = keys.Select((key, index) =>
                key.value != null && Mathf.Approximately(key.time, index / clip.frameRate)).All(fits => fits);
            return areFrames
                ? Head(binding, "").With("frames", keys.Select(key => AssetNames.Of(key.value)).ToList())
                : Head(binding, "")
                    .With("keys", keys.Select(key => new object[] { key.time, AssetNames.Of(key.value) }).ToList());
        }

        static JsonObject Head(EditorCurveBinding binding, string member) => new JsonObject()
            .With("path", binding.path == "" ? null : binding.path)
            .With("component",
                binding.type == typeof(Transform) || binding.type == typeof(GameObject) ? null : binding.type.Name)
            .With("property", Short(binding) + member);
    }
}
#endif
