#if DSH_ANIMATION
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using static DSH.UnityBridge.AnimationModule;

namespace DSH.UnityBridge
{
    /// <summary>The keys or frames of one declared curve.</summary>
    sealed class CurveValues
    {
        const int MostKeys = 100000;

        readonly CurveForm curve;
        readonly string where;
        readonly List<(float time, List<object> parts, string where)> keys;

        public CurveValues(CurveForm curve, string where, float frameRate)
        {
            (this.curve, this.where) = (curve, where);
            var count = curve.keys?.Count ?? curve.frames?.Length ?? 0;
            if (count == 0 || curve.keys != null && curve.frames != null)
                throw Invalid($"'{where}' needs either keys or frames, and at least one.");
            if (count > MostKeys) throw new CommandException("too_large", $"'{where}' may have {MostKeys} keys.");
            keys = curve.keys?.Select(Key).ToList() ?? curve.frames
                .Select((frame, index) => (index / frameRate, new List<object> { frame }, where)).ToList();
            for (var index = 1; index < count; index++)
                if (keys[index].time <= keys[index - 1].time)
                    throw Invalid($"'{keys[index].where}' is not later than the key before it. Put them in order.");
        }

        public ObjectReferenceKeyframe[] Assets(Type type)
        {
            if (curve.ease != null || keys.Exists(key => key.parts.Count > 1))
                throw Invalid($"'{where}' switches between assets, so it has neither an ease nor tangents.");
            return keys.Select(key => new ObjectReferenceKeyframe
            {
                time = key.time,
                value = key.parts[0] == null ? null : Targets.Asset(Shape.Bind<string>(key.parts[0], key.where), type),
            }).ToArray();
        }

        /// <param name="members">A list of values that is shorter than these animates the first of them.</param>
        public IEnumerable<(EditorCurveBinding, Keyframe[])> Numbers(List<EditorCurveBinding> members)
        {
            if (curve.frames != null) throw Invalid($"'{where}' animates numbers, so it takes keys, not frames.");
            var rows = keys.ConvertAll(key => key.parts.ConvertAll(part => Value(part, members, key.where)));
            var width = rows[0][0].Length;
            if (rows.FindIndex(row => row.Exists(part => part.Length != width)) is var odd and >= 0)
                throw Invalid($"'{keys[odd].where}' must have {width} numbers in each value, as the first key has.");
            for (var member = 0; member < width; member++)
            {
                var ease = curve.ease ??
                    (keys[0].parts[0] is bool ? CurveForm.Ease.step : CurveKeys.UsualEase(members[member]));
                var eased = CurveKeys.Eased(
                    rows.Select((row, index) => new Keyframe(keys[index].time, row[0][member])).ToArray(), ease);
                for (var index = 0; index < eased.Length; index++)
                {
                    if (!float.IsFinite(eased[index].value)) throw Invalid($"'{keys[index].where}' is not finite.");
                    if (rows[index].Count > 1)
                        (eased[index].inTangent, eased[index].outTangent) =
                            (rows[index][1][member], rows[index][2][member]);
                }
                yield return (members[member], eased);
            }
        }

        (float, List<object>, string) Key(List<object> key, int index)
        {
            var at = $"{where}.keys[{index}]";
            if (key.Count != 2 && key.Count != 4)
                throw Shape.Mismatch(key, at, "[seconds, value] or [seconds, value, inTangent, outTangent]");
            var time = Shape.Bind<float>(key[0], at + "[0]");
            if (time < 0 || !float.IsFinite(time)) throw Shape.Mismatch(key[0], at + "[0]", "seconds from 0 on");
            return (time, key.GetRange(1, key.Count - 1), at);
        }

        float[] Value(object json, List<EditorCurveBinding> members, string at)
        {
            if (members.Count == 1) return new[] { json is bool flag ? flag ? 1 : 0 : Shape.Bind<float>(json, at) };
            if (json is string && CurveNames.IsColor(members[0]))
            {
                var color = (Color)PlainValues.Bind(typeof(Color), json, Color.white, at);
                return new[] { color.r, color.g, color.b, color.a }.Take(members.Count).ToArray();
            }
            if (json is List<object> list && list.Count > 1 && list.Count <= members.Count)
                return Shape.Bind<float[]>(list, at);
            throw Shape.Mismatch(json, at, $"a list of {members.Count} numbers (one alone is a curve such as " +
                $"{curve.property}{members[0].propertyName[^2..]})");
        }
    }
}
#endif
