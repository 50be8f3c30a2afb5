using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using UnityEngine.Rendering;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public struct ObjectReferenceKeyframe
    {
        public float time;
        public Object value;
    }

    public struct EditorCurveBinding : IEquatable<EditorCurveBinding>
    {
        public string path, propertyName;

        public Type type { get; set; }
        public bool isPPtrCurve { get; private set; }
        public bool isDiscreteCurve { get; private set; }

        internal (string Path, Type Type, string Name) Id => (path ?? "", type, propertyName);

        public static EditorCurveBinding FloatCurve(string inPath, Type inType, string inPropertyName) =>
            new() { path = inPath, type = inType, propertyName = inPropertyName };

        public static EditorCurveBinding DiscreteCurve(string inPath, Type inType, string inPropertyName) =>
            FloatCurve(inPath, inType, inPropertyName) with { isDiscreteCurve = true };

        public static EditorCurveBinding PPtrCurve(string inPath, Type inType, string inPropertyName) =>
            DiscreteCurve(inPath, inType, inPropertyName) with { isPPtrCurve = true };

        public static bool operator ==(EditorCurveBinding lhs, EditorCurveBinding rhs) => lhs.Equals(rhs);
        public static bool operator !=(EditorCurveBinding lhs, EditorCurveBinding rhs) => !lhs.Equals(rhs);
        public bool Equals(EditorCurveBinding other) => Id == other.Id && isPPtrCurve == other.isPPtrCurve;
        public override bool Equals(object other) => other is EditorCurveBinding binding && Equals(binding);
        public override int GetHashCode() => Id.GetHashCode();
    }

    public class AnimationClipSettings
    {
        public float startTime, stopTime, cycleOffset;
        public bool hasAdditiveReferencePose, loopTime, loopBlend, mirror;
    }

    /// <summary>Everything that it gives is a copy.</summary>
    public class AnimationUtility
    {
        public static EditorCurveBinding[] GetCurveBindings(AnimationClip clip) => Checked(clip).Edited
            .Select(curve => (curve.Flags & FloatCurve.Discrete) != 0
                ? EditorCurveBinding.DiscreteCurve(curve.Id.Path, curve.Id.Type, curve.Id.Name)
                : EditorCurveBinding.FloatCurve(curve.Id.Path, curve.Id.Type, curve.Id.Name)).ToArray();

        public static AnimationCurve GetEditorCurve(AnimationClip clip, EditorCurveBinding binding) =>
            Checked(clip).Edited.Find(curve => curve.Id == binding.Id) is { } found ? Codec.Copy(found.Curve) : null;

        public static void SetEditorCurve(AnimationClip clip, EditorCurveBinding binding, AnimationCurve curve) =>
            SetEditorCurves(clip, new[] { binding }, new[] { curve });

        public static void SetEditorCurves(AnimationClip clip, EditorCurveBinding[] bindings,
            AnimationCurve[] curves) =>
            Checked(clip).SetCurves(bindings.Zip(curves,
                (binding, curve) => (binding.Id, curve, binding.isDiscreteCurve)));

        public static EditorCurveBinding[] GetObjectReferenceCurveBindings(AnimationClip clip) =>
            Checked(clip).references
            .Select(curve => EditorCurveBinding.PPtrCurve(curve.Id.Path, curve.Id.Type, curve.Id.Name)).ToArray();

        public static ObjectReferenceKeyframe[] GetObjectReferenceCurve(AnimationClip clip,
            EditorCurveBinding binding) =>
            Checked(clip).references.Find(curve => curve.Id == binding.Id)?.Keys
                .Select(key => new ObjectReferenceKeyframe { time = key.Time, value = key.Value.Target }).ToArray();

        public static void SetObjectReferenceCurve(
            AnimationClip clip, EditorCurveBinding binding, ObjectReferenceKeyframe[] keyframes)
        {
            Object.Changing(Checked(clip)).references.RemoveAll(curve => curve.Id == binding.Id);
            var keys = keyframes?.Select(key => new PPtrKeyframe { Time = key.time, Value = key.value }).ToList();
            if (keys != null) clip.references.Add(new() { Id = binding.Id, Keys = keys });
            clip.FitLength();
        }

        public static AnimationClipSettings GetAnimationClipSettings(AnimationClip clip)
        {
            var own = Checked(clip).settings;
            return new()
            {
                startTime = own.StartTime,
                stopTime = own.StopTime,
                cycleOffset = own.CycleOffset,
                mirror = own.Mirror,
                hasAdditiveReferencePose = own.HasReferencePose,
                loopTime = own.LoopTime,
                loopBlend = own.LoopBlend,
            };
        }

        /// <summary>Settings that were made anew, or read before the curves were set, give a wrong length.</summary>
        public static void SetAnimationClipSettings(AnimationClip clip, AnimationClipSettings srcClipInfo) =>
            Object.Changing(Checked(clip)).settings = new()
            {
                StartTime = srcClipInfo.startTime,
                StopTime = srcClipInfo.stopTime,
                Mirror = srcClipInfo.mirror,
                CycleOffset = srcClipInfo.cycleOffset,
                HasReferencePose = srcClipInfo.hasAdditiveReferencePose,
                LoopTime = srcClipInfo.loopTime,
                LoopBlend = srcClipInfo.loopBlend,
            };

        public static AnimationEvent[] GetAnimationEvents(AnimationClip clip) => Checked(clip).events;

        public static void SetAnimationEvents(AnimationClip clip, AnimationEvent[] events) =>
            Object.Changing(Checked(clip)).storedEvents = Codec.Copy(events);

        public static string CalculateTransformPath(Transform targetTransform, Transform root) =>
            targetTransform == root ? ""
            : targetTransform.parent == root || !targetTransform.parent ? targetTransform.name
            : $"{CalculateTransformPath(targetTransform.parent, root)}/{targetTransform.name}";

        /// <summary>A rotation is listed as m_LocalRotation, and never as Euler angles.</summary>
        public static EditorCurveBinding[] GetAnimatableBindings(GameObject targetObject, GameObject root)
        {
            var path = CalculateTransformPath(targetObject.transform, root.transform);
            return targetObject.GetComponents<Component>().Where(one => one).Prepend<Object>(targetObject)
                .SelectMany(part => AnimatedValues.Of(part)
                    .Select(leaf => leaf.Shape.Kind == Kind.Reference
                        ? EditorCurveBinding.PPtrCurve(path, part.GetType(), leaf.Name)
                        : leaf.Shape.Type.IsEnum
                        ? EditorCurveBinding.DiscreteCurve(path, part.GetType(), leaf.Name)
                        : EditorCurveBinding.FloatCurve(path, part.GetType(), leaf.Name))
                    .Concat(MaterialNames(part)
                        .Select(name => EditorCurveBinding.FloatCurve(path, part.GetType(), name))))
                .ToArray();
        }

        public static Object GetAnimatedObject(GameObject root, EditorCurveBinding binding) =>
            AnimatedValues.Owner(Object.Required(root, nameof(root)), binding.Id.Path, binding.type);

        public static Type GetEditorCurveValueType(GameObject root, EditorCurveBinding binding) =>
            GetAnimatedObject(root, binding) is { } owner
                ? AnimatedValues.Of(owner).FirstOrDefault(leaf => leaf.Name == binding.propertyName).Shape?.Type
                : null;

        static IEnumerable<string> MaterialNames(Object part)
        {
            if (part is not Renderer renderer || !renderer.sharedMaterial) return Enumerable.Empty<string>();
            var shader = renderer.sharedMaterial.shader;
            return Enumerable.Range(0, shader.GetPropertyCount())
                .SelectMany(index => MembersOf(shader.GetPropertyType(index)).Split(' ')
                    .Select(member => AnimatedValues.MaterialPrefix + shader.GetPropertyName(index) + member));
        }

        static string MembersOf(ShaderPropertyType type) => type switch
        {
            ShaderPropertyType.Color => ".r .g .b .a",
            ShaderPropertyType.Vector => ".x .y .z .w",
            ShaderPropertyType.Texture => "_ST.x _ST.y _ST.z _ST.w",
            _ => "",
        };

        static AnimationClip Checked(AnimationClip clip) => Object.Required(clip, nameof(clip));
    }
}
