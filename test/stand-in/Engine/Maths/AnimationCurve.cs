using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum WrapMode { Default = 0, Once = 1, Clamp = 1, Loop = 2, PingPong = 4, ClampForever = 8 }

    public enum WeightedMode { None = 0, In = 1, Out = 2, Both = 3 }

    [BuiltInValue(Version = 3)]
    public struct Keyframe
    {
        [Saved("time")] float _time;
        [Saved("value")] float _value;
        [Saved("inSlope")] float _inTangent;
        [Saved("outSlope")] float _outTangent;
        [Saved("weightedMode")] WeightedMode _weightedMode;
        [Saved("inWeight")] float _inWeight;
        [Saved("outWeight")] float _outWeight;

        public Keyframe(float time, float value) : this(time, value, 0, 0) { }

        public Keyframe(float time, float value, float inTangent, float outTangent) : this() =>
            (_time, _value, _inTangent, _outTangent) = (time, value, inTangent, outTangent);

        public Keyframe(float time, float value, float inTangent, float outTangent, float inWeight, float outWeight)
            : this(time, value, inTangent, outTangent) =>
            (_weightedMode, _inWeight, _outWeight) = (WeightedMode.Both, inWeight, outWeight);

        public float time { get => _time; set => _time = value; }
        public float value { get => _value; set => _value = value; }
        public float inTangent { get => _inTangent; set => _inTangent = value; }
        public float outTangent { get => _outTangent; set => _outTangent = value; }
        public float inWeight { get => _inWeight; set => _inWeight = value; }
        public float outWeight { get => _outWeight; set => _outWeight = value; }
        public WeightedMode weightedMode { get => _weightedMode; set => _weightedMode = value; }
    }

    [BuiltInValue(Version = 2)]
    public class AnimationCurve : IEquatable<AnimationCurve>
    {
        enum Beyond { PingPong, Loop, Clamp }

        [Saved("m_Curve")] List<Keyframe> _keys = new();
        [Saved("m_PreInfinity")] Beyond _before = Beyond.Clamp;
        [Saved("m_PostInfinity")] Beyond _after = Beyond.Clamp;

        public AnimationCurve() { }
        public AnimationCurve(params Keyframe[] keys) => this.keys = keys;

        public Keyframe[] keys
        {
            get => _keys.ToArray();
            set => _keys = (value ?? new Keyframe[0]).OrderBy(key => key.time).ToList();
        }

        public int length => _keys.Count;
        public Keyframe this[int index] => _keys[index];
        public WrapMode preWrapMode { get => ModeOf(_before); set => _before = BeyondOf(value); }
        public WrapMode postWrapMode { get => ModeOf(_after); set => _after = BeyondOf(value); }

        public static AnimationCurve Constant(float timeStart, float timeEnd, float value) =>
            Linear(timeStart, value, timeEnd, value);

        public static AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd) =>
            new(new Keyframe(timeStart, valueStart), new Keyframe(timeEnd, valueEnd));

        public static AnimationCurve Linear(float timeStart, float valueStart, float timeEnd, float valueEnd)
        {
            if (timeStart == timeEnd) return new(new Keyframe(timeStart, valueStart));
            var slope = (valueEnd - valueStart) / (timeEnd - timeStart);
            return new(new Keyframe(timeStart, valueStart, 0, slope), new Keyframe(timeEnd, valueEnd, slope, 0));
        }

        public int AddKey(float time, float value) => AddKey(new Keyframe(time, value));
        public void RemoveKey(int index) => _keys.RemoveAt(index);

        public int AddKey(Keyframe key)
        {
            if (_keys.Any(other => other.time == key.time)) return -1;
            var index = _keys.Count(other => other.time < key.time);
            _keys.Insert(index, key);
            return index;
        }

        public float Evaluate(float time)
        {
            if (length < 2) return _keys.FirstOrDefault().value;
            float start = _keys[0].time, span = _keys[^1].time - start;
            var beyond = time < start ? _before : time > start + span ? _after : Beyond.Clamp;
            if (beyond == Beyond.Loop) time = start + Mathf.Repeat(time - start, span);
            if (beyond == Beyond.PingPong) time = start + Mathf.PingPong(time - start, span);
            var next = _keys.FindIndex(key => key.time > time);
            if (next <= 0) return _keys[next == 0 ? 0 : length - 1].value;
            Keyframe from = _keys[next - 1], to = _keys[next];
            if (from.weightedMode != WeightedMode.None || to.weightedMode != WeightedMode.None)
                throw new NotSupportedException("The stand-in does not evaluate weighted keys.");
            if (float.IsInfinity(from.outTangent) || float.IsInfinity(to.inTangent)) return from.value;
            float width = to.time - from.time, t = (time - from.time) / width;
            return Mathf.SmoothStep(from.value, to.value, t) +
                width * t * (1 - t) * (from.outTangent * (1 - t) - to.inTangent * t);
        }

        public bool Equals(AnimationCurve other) =>
            other != null && _keys.SequenceEqual(other._keys) && _before == other._before && _after == other._after;

        static WrapMode ModeOf(Beyond beyond) =>
            beyond == Beyond.Loop ? WrapMode.Loop : beyond == Beyond.Clamp ? WrapMode.ClampForever : WrapMode.PingPong;

        static Beyond BeyondOf(WrapMode mode) =>
            mode == WrapMode.Loop ? Beyond.Loop : mode == WrapMode.PingPong ? Beyond.PingPong : Beyond.Clamp;
    }
}
