#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using static DSH.UnityBridge.AnimationModule;
using static DSH.UnityBridge.CurveNames;
using Ease = DSH.UnityBridge.CurveForm.Ease;

namespace DSH.UnityBridge
{
    /// <summary>A checked declaration of a clip. A curve that it leaves as it is, is not written again.</summary>
    sealed class ClipPlan
    {
        const int MostCurves = 5000;
        const float SpriteRate = 12, UsualRate = 60;

        readonly CurveBindings bindings;
        readonly float? frameRate;
        readonly bool? loop;
        readonly List<(EditorCurveBinding binding, Keyframe[] keys)> numbers =
            new List<(EditorCurveBinding, Keyframe[])>();
        readonly List<(EditorCurveBinding binding, ObjectReferenceKeyframe[] keys)> assets =
            new List<(EditorCurveBinding, ObjectReferenceKeyframe[])>();
        readonly HashSet<(string, Type, string)> declared = new HashSet<(string, Type, string)>();
        readonly List<EditorCurveBinding> dropped = new List<EditorCurveBinding>();

        /// <param name="prefix">Stands before the names of the form's fields in errors.</param>
        /// <param name="clip">Null for one that is yet to be made.</param>
        public ClipPlan(ClipForm form, string prefix, AnimationClip clip, GameObject target, WriteReport report)
        {
            (frameRate, loop) = (form.frameRate, form.loop);
            if (form.curves == null && form.sprites == null)
            {
                if (clip != null) return;
                throw new CommandException("missing_param", $"A new clip needs '{prefix}curves' or '{prefix}sprites'.");
            }
            var curves = form.curves ?? Array.Empty<CurveForm>();
            if (curves.Length > MostCurves)
                throw new CommandException("too_large", $"A clip may have {MostCurves} curves, not {curves.Length}.");
            frameRate ??= RateFor(form.sprites != null || curves.Any(curve => curve.frames != null));
            loop ??= false;
            bindings = new CurveBindings(target, clip);
            if (form.sprites != null)
            {
                var (component, property) = (nameof(SpriteRenderer), CurveNames.Sprite);
                Add(new CurveForm { component = component, property = property, frames = form.sprites },
                    prefix + "sprites");
            }
            for (var index = 0; index < curves.Length; index++) Add(curves[index], $"{prefix}curves[{index}]");
            var before = CurveBindings.In(clip).Where(binding => binding.type != null).ToList();
            var had = new HashSet<(string, Type, string)>(before.Select(IdOf));
            CompleteVectors(had, report);
            if (target == null && numbers.Select(one => one.binding).Concat(assets.Select(one => one.binding))
                .Any(binding => binding.path != "" && !had.Contains(IdOf(binding))))
                report.Note("The paths of the curves were not checked. 'target' names an object to check them on.");
            // Unity keeps curves without keys beside those of a rotation.
            dropped = before.FindAll(binding => !declared.Contains(IdOf(binding)) &&
                (binding.isPPtrCurve || AnimationUtility.GetEditorCurve(clip, binding)?.length > 0));
            if (clip != null) LeaveUnchanged(clip, report);
        }

        public static float RateFor(bool hasFrames) => hasFrames ? SpriteRate : UsualRate;

        public void Apply(AnimationClip clip)
        {
            if (frameRate is float rate) clip.frameRate = rate;
            foreach (var binding in dropped.Where(one => one.isPPtrCurve))
                AnimationUtility.SetObjectReferenceCurve(clip, binding, null);
            foreach (var binding in dropped.Where(one => !one.isPPtrCurve))
                AnimationUtility.SetEditorCurve(clip, binding, null);
            if (numbers.Count > 0)
                AnimationUtility.SetEditorCurves(clip, numbers.Select(one => one.binding).ToArray(),
                    numbers.Select(one => new AnimationCurve(one.keys)).ToArray());
            foreach (var (binding, keys) in assets) AnimationUtility.SetObjectReferenceCurve(clip, binding, keys);
            if (loop is bool loops && loops != ClipReader.Loops(clip))
            {
                // An Animator ignores wrapMode. The settings hold the length too, so they are read after the curves.
                var settings = AnimationUtility.GetAnimationClipSettings(clip);
                settings.loopTime = loops;
                AnimationUtility.SetAnimationClipSettings(clip, settings);
                if (clip.legacy) clip.wrapMode = loops ? WrapMode.Loop : WrapMode.Default;
            }
            var stored = new HashSet<(string, Type, string)>(CurveBindings.In(clip).Select(IdOf));
            foreach (var (_, _, name) in declared.Where(id => !stored.Contains(id)))
                AssetFiles.Require(false, $"store the curve {name}");
        }

        void Add(CurveForm curve, string where)
        {
            var (found, values) = (bindings.Find(curve, where), new CurveValues(curve, where, frameRate.Value));
            if (found[0].isPPtrCurve)
                assets.Add((Declare(found[0], where), values.Assets(bindings.AssetTypeOf(found[0]))));
            else
                foreach (var (binding, keys) in values.Numbers(found))
                    numbers.Add((Declare(binding, where), keys));
        }

        EditorCurveBinding Declare(EditorCurveBinding binding, string where) => declared.Add(IdOf(binding))
            ? binding
            : throw Invalid($"'{where}' animates {Whole(binding)} a second time. Put its keys in one curve.");

        // Unity plays a Transform's three axes as one curve, and does not leave one alone that has no keys.
        void CompleteVectors(HashSet<(string, Type, string)> had, WriteReport report)
        {
            foreach (var (binding, keys) in numbers.Where(one => IsTransform(one.binding)).ToList())
            {
                var (name, stem, now) = (Short(binding), StemOf(binding.propertyName), bindings.Child(binding.path));
                if (name == stem) continue;
                var rest = now == null ? stem == Scale ? Vector3.one : Vector3.zero
                    : stem == Scale ? now.localScale
                    : stem == Euler ? now.localEulerAngles : now.localPosition;
                for (var axis = 0; axis < 3; axis++)
                {
                    var (other, value) = (Axis(binding, stem, axis), rest[axis]);
                    if (had.Contains(IdOf(binding)) && !had.Contains(IdOf(other)) || !declared.Add(IdOf(other)))
                        continue;
                    var held = Array.ConvertAll(keys, key => new Keyframe(key.time, value));
                    var isStepped = float.IsInfinity(keys[0].outTangent);
                    numbers.Add((other, CurveKeys.Eased(held, isStepped ? Ease.step : Ease.linear)));
                    report.Note($"A clip sets every axis of a {name}; those without keys are held at " +
                        (now == null ? $"{value}." : "the target's present values."));
                }
            }
        }

        void LeaveUnchanged(AnimationClip clip, WriteReport report)
        {
            numbers.RemoveAll(one => AnimationUtility.GetEditorCurve(clip, one.binding) is AnimationCurve old &&
                CurveKeys.AreAlike(old.keys, one.keys));
            assets.RemoveAll(one => AnimationUtility.GetObjectReferenceCurve(clip, one.binding) is { } old &&
                old.Length == one.keys.Length &&
                old.Zip(one.keys, (a, b) => Mathf.Approximately(a.time, b.time) && a.value == b.value)
                    .All(same => same));
            report.Lose(ClipReader.Beyond(clip, dropped.Concat(numbers.Select(one => one.binding))));
        }
    }
}
#endif
