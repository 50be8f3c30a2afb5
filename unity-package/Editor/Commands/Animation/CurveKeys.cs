#if DSH_ANIMATION
using System;
using System.Linq;
using UnityEditor;
using UnityEngine;
using Ease = DSH.UnityBridge.CurveForm.Ease;

namespace DSH.UnityBridge
{
    /// <summary>The tangents of an ease. Unity gives a key flat ones unless it is told others.</summary>
    static class CurveKeys
    {
        const float Tolerance = 1e-4f;

        public static Ease UsualEase(EditorCurveBinding binding) =>
            binding.isDiscreteCurve || binding.propertyName == "m_IsActive" || binding.propertyName == "m_Enabled"
                ? Ease.step
                : Ease.linear;

        public static Keyframe[] Eased(Keyframe[] keys, Ease ease)
        {
            float SlopeAfter(int index) => ease == Ease.step ? float.PositiveInfinity
                : ease == Ease.smooth || keys.Length < 2 ? 0
                : Slope(keys, Math.Clamp(index, 0, keys.Length - 2));
            return keys
                .Select((key, index) => new Keyframe(key.time, key.value, SlopeAfter(index - 1), SlopeAfter(index)))
                .ToArray();
        }

        /// <summary>Whether they draw the same line, weights aside.</summary>
        public static bool AreAlike(Keyframe[] one, Keyframe[] other) => one.Length == other.Length &&
            one.Zip(other, (a, b) => a.time == b.time && a.value == b.value).All(isSame => isSame) &&
            Enumerable.Range(1, Math.Max(one.Length - 1, 0)).All(end => IsStep(one, end) || IsStep(other, end)
                ? IsStep(one, end) == IsStep(other, end)
                : IsNear(one[end - 1].outTangent, other[end - 1].outTangent) &&
                    IsNear(one[end].inTangent, other[end].inTangent));

        public static bool IsExpressible(AnimationCurve curve) =>
            curve.keys.All(key => key.weightedMode == WeightedMode.None) &&
            !Repeats(curve.preWrapMode) && !Repeats(curve.postWrapMode);

        static bool Repeats(WrapMode mode) => mode == WrapMode.Loop || mode == WrapMode.PingPong;

        static float Slope(Keyframe[] keys, int from) =>
            (keys[from + 1].value - keys[from].value) / (keys[from + 1].time - keys[from].time);

        static bool IsStep(Keyframe[] keys, int end) =>
            float.IsInfinity(keys[end - 1].outTangent) || float.IsInfinity(keys[end].inTangent);

        static bool IsNear(float a, float b) => Math.Abs(a - b) <= Tolerance * Math.Max(1, Math.Abs(a));
    }
}
#endif
