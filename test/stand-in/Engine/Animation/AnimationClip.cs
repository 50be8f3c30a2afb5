using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public class Motion : Object
    {
        [Saved("m_Name", Hidden = true)] string _name = "";

        protected Motion() { }

        public float averageDuration => Self(this).Duration;
        public bool isLooping => Self(this).Loops;

        internal override string StoredName { get => _name; set => _name = value; }
        internal virtual float Duration => 0;
        internal virtual bool Loops => false;
        internal virtual IEnumerable<AnimationClip> Clips => Array.Empty<AnimationClip>();
    }

    [BuiltInValue]
    public sealed class AnimationEvent
    {
        [Saved("time")] float _time;
        [Saved("functionName")] string _functionName = "";
        [Saved("data")] string _text = "";
        [Saved("objectReferenceParameter")] Link<Object> _reference;
        [Saved("floatParameter")] float _float;
        [Saved("intParameter")] int _int;
        [Saved("messageOptions")] internal int _messageOptions = 0;

        public float time { get => _time; set => _time = value; }
        public string functionName { get => _functionName; set => _functionName = value; }
        public string stringParameter { get => _text; set => _text = value; }
        public Object objectReferenceParameter { get => _reference.Target; set => _reference = value; }
        public float floatParameter { get => _float; set => _float = value; }
        public int intParameter { get => _int; set => _int = value; }
    }

    /// <summary>Like Unity, it takes a curve for any name, and keeps edited curves beside played ones.</summary>
    [Native(74, Version = 7)]
    public sealed class AnimationClip : Motion
    {
        internal const string Position = "m_LocalPosition", Scale = "m_LocalScale", Rotation = "m_LocalRotation";
        internal const string Euler = "localEulerAnglesRaw";

        [Saved("m_Legacy")] bool _legacy;
        [Saved("m_RotationCurves")] List<VectorCurve<Quaternion>> _rotations = new();
        [Saved("m_EulerCurves")] List<VectorCurve<Vector3>> _eulers = new();
        [Saved("m_PositionCurves")] List<VectorCurve<Vector3>> _positions = new();
        [Saved("m_ScaleCurves")] List<VectorCurve<Vector3>> _scales = new();
        [Saved("m_FloatCurves")] List<FloatCurve> _floats = new();
        [Saved("m_PPtrCurves")] internal List<PPtrCurve> references = new();
        [Saved("m_SampleRate")] float _frameRate = 60;
        [Saved("m_WrapMode")] WrapMode _wrapMode;
        [Saved("m_AnimationClipSettings")] internal ClipSettings settings = new();
        [Saved("m_EditorCurves")] List<FloatCurve> _edited = new();
        [Saved("m_Events")] internal AnimationEvent[] storedEvents = { };

        List<FloatCurve> played;

        public AnimationClip() => Registry.Create(this);
        internal AnimationClip(Blank _) { }

        public bool legacy { get => Get(_legacy); set => Set(ref _legacy, value); }
        public float frameRate { get => Get(_frameRate); set => Set(ref _frameRate, value); }

        /// <summary>Only the legacy Animation component reads it.</summary>
        public WrapMode wrapMode { get => Get(_wrapMode); set => Set(ref _wrapMode, value); }

        public float length => Self(this).Duration;
        public bool empty => Self(this).Played.Count + references.Count == 0;
        public AnimationEvent[] events => Codec.Copy(Get(storedEvents));

        internal override float Duration => settings.StopTime - settings.StartTime;
        internal override bool Loops => settings.LoopTime;
        internal override IEnumerable<AnimationClip> Clips => new[] { this };

        internal List<FloatCurve> Edited => _edited.Count > 0 ? _edited : Played;

        List<FloatCurve> Played => played ??= _positions.SelectMany(curve => curve.Split(Position))
            .Concat(_eulers.SelectMany(curve => curve.Split(Euler)))
            .Concat(_rotations.SelectMany(curve => curve.Split(Rotation)))
            .Concat(_scales.SelectMany(curve => curve.Split(Scale))).Concat(_floats).ToList();

        public void ClearCurves()
        {
            Changing(this).references.Clear();
            Store(new());
        }

        public void SetCurve(string relativePath, Type type, string propertyName, AnimationCurve curve)
        {
            var isTransform = type == typeof(Transform);
            foreach (var (given, stored) in new[]
                { ("localPosition.", Position), ("localScale.", Scale), ("localRotation.", Rotation) })
                if (isTransform) propertyName = propertyName.Replace(given, stored + ".");
            SetCurves(new[] { ((relativePath, type, propertyName), curve, false) });
        }

        public void SampleAnimation(GameObject go, float time) =>
            AnimatedValues.Write(Required(go, nameof(go)), Self(this).Sample(time));

        /// <summary>A null curve is removed.</summary>
        internal void SetCurves(IEnumerable<((string, Type, string) Id, AnimationCurve Curve, bool IsDiscrete)> curves)
        {
            var all = Changing(this).Edited.ToList();
            foreach (var (id, curve, isDiscrete) in curves)
            {
                var index = all.FindIndex(one => one.Id == id);
                if (index >= 0) all.RemoveAt(index);
                if (curve != null)
                    all.Insert(index < 0 ? all.Count : index,
                        new() { Id = id, Curve = Codec.Copy(curve), Flags = isDiscrete ? FloatCurve.Discrete : 0 });
            }
            Store(all);
        }

        internal Dictionary<(string Path, Type Type, string Name), object> Sample(float time)
        {
            var pose = new Dictionary<(string, Type, string), object>();
            foreach (var curve in Played) pose[curve.Id] = curve.Curve.Evaluate(time);
            foreach (var curve in references.Where(curve => curve.Keys.Count > 0))
                pose[curve.Id] = curve.Keys[Math.Max(0, curve.Keys.FindLastIndex(key => key.Time <= time))].Value;
            return pose;
        }

        /// <summary>The last key of a reference lasts one frame.</summary>
        internal void FitLength() => settings.StopTime = Played.SelectMany(curve => curve.Curve.keys)
            .Select(key => key.time)
            .Concat(references.SelectMany(curve => curve.Keys).Select(key => key.Time + 1 / _frameRate))
            .DefaultIfEmpty(1).Max();

        internal override void AfterWrite() => played = null;

        void Store(List<FloatCurve> edited)
        {
            var isVector = edited.ToLookup(curve => typeof(Transform).IsAssignableFrom(curve.Id.Type) &&
                curve.Id.Name.Split('.')[0] is var stem &&
                (stem is Scale or Rotation or Euler || stem == Position && curve.Id.Type == typeof(Transform)));
            (_edited, _floats, played) = (edited, isVector[false].ToList(), null);
            _positions = VectorCurve<Vector3>.Join(isVector[true], Position, 0);
            _eulers = VectorCurve<Vector3>.Join(isVector[true], Euler, 0);
            _scales = VectorCurve<Vector3>.Join(isVector[true], Scale, 1);
            _rotations = VectorCurve<Quaternion>.Join(isVector[true], Rotation, 0);
            FitLength();
        }
    }
}
