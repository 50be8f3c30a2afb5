using System;
using System.Linq;
using System.Runtime.CompilerServices;
using StandIn;

namespace UnityEngine
{
    [Native(120, Version = 2), DisallowMultipleComponent]
    public sealed class LineRenderer : Renderer
    {
        [Saved("m_Positions")] Vector3[] _positions = { Vector3.zero, Vector3.forward };
        [Saved("m_Parameters")] LineParameters _line = new();
        [Saved("m_UseWorldSpace")] bool _useWorldSpace = true;
        [Saved("m_Loop")] bool _loop;

        public bool useWorldSpace { get => Get(_useWorldSpace); set => Set(ref _useWorldSpace, value); }
        public bool loop { get => Get(_loop); set => Set(ref _loop, value); }

        public float widthMultiplier { get => Get(_line.Width); set => Set(ref _line.Width, value); }
        public float startWidth { get => Get(_line).WidthAt(0); set => Changing(this)._line.SetWidth(0, value); }
        public float endWidth { get => Get(_line).WidthAt(1); set => Changing(this)._line.SetWidth(1, value); }
        public Color endColor { get => Get(_line).Colors.Evaluate(1); set => Changing(this)._line.SetColor(1, value); }

        public Color startColor
        {
            get => Get(_line).Colors.Evaluate(0);
            set => Changing(this)._line.SetColor(0, value);
        }

        public AnimationCurve widthCurve
        {
            get => Codec.Copy(Get(_line).Widths);
            set => Set(ref _line.Widths, Codec.Copy(value));
        }

        public Gradient colorGradient
        {
            get => Codec.Copy(Get(_line).Colors);
            set => Set(ref _line.Colors, Codec.Copy(value));
        }

        public int positionCount
        {
            get => Get(_positions).Length;
            set => Array.Resize(ref Changing(this)._positions, value);
        }

        internal override Matrix4x4 ToWorld => _useWorldSpace ? Matrix4x4.identity : base.ToWorld;
        internal override Bounds LocalBounds => Mesh.BoundsOf(_positions);

        public Vector3 GetPosition(int index) => Has(index) ? _positions[index] : Vector3.zero;

        public void SetPosition(int index, Vector3 position)
        {
            if (Has(index)) Set(ref _positions[index], position);
        }

        public void SetPositions(Vector3[] positions) =>
            Array.Copy(positions, Changing(this)._positions, Math.Min(positions.Length, positionCount));

        bool Has(int index, [CallerMemberName] string member = null)
        {
            if (index >= 0 && index < positionCount) return true;
            Debug.LogError($"LineRenderer.{member} index out of bounds!", this);
            return false;
        }
    }

    [Native(96, Version = 3), DisallowMultipleComponent]
    public sealed class TrailRenderer : Renderer
    {
        [Saved("m_Time")] float _time = 5;
        [Saved("m_Parameters")] LineParameters _line = new();
        [Saved("m_MinVertexDistance")] float _minVertexDistance = 0.1f;
        [Saved("m_Autodestruct")] bool _autodestruct;
        [Saved("m_Emitting")] bool _emitting = true;

        public float time { get => Get(_time); set => Set(ref _time, value); }
        public float minVertexDistance { get => Get(_minVertexDistance); set => Set(ref _minVertexDistance, value); }
        public bool autodestruct { get => Get(_autodestruct); set => Set(ref _autodestruct, value); }
        public bool emitting { get => Get(_emitting); set => Set(ref _emitting, value); }

        public float widthMultiplier { get => Get(_line.Width); set => Set(ref _line.Width, value); }
        public float startWidth { get => Get(_line).WidthAt(0); set => Changing(this)._line.SetWidth(0, value); }
        public float endWidth { get => Get(_line).WidthAt(1); set => Changing(this)._line.SetWidth(1, value); }
        public Color endColor { get => Get(_line).Colors.Evaluate(1); set => Changing(this)._line.SetColor(1, value); }

        public Color startColor
        {
            get => Get(_line).Colors.Evaluate(0);
            set => Changing(this)._line.SetColor(0, value);
        }

        public AnimationCurve widthCurve
        {
            get => Codec.Copy(Get(_line).Widths);
            set => Set(ref _line.Widths, Codec.Copy(value));
        }

        public Gradient colorGradient
        {
            get => Codec.Copy(Get(_line).Colors);
            set => Set(ref _line.Colors, Codec.Copy(value));
        }
    }

    [BuiltInValue(Version = 3)]
    sealed class LineParameters
    {
        [Saved("widthMultiplier")] public float Width = 1;
        [Saved("widthCurve")] public AnimationCurve Widths = new(new Keyframe(0, 1));
        [Saved("colorGradient")] public Gradient Colors = new();

        public float WidthAt(int end) => Widths.Evaluate(end) * Width;

        public void SetWidth(int end, float width) =>
            Widths.keys = Widths.keys.Where(key => key.time != end).Append(new(end, width / Width)).ToArray();

        public void SetColor(int end, Color color) => Colors.SetKeys(
            Colors.colorKeys.Where(key => key.time != end).Append(new(color, end)).ToArray(),
            Colors.alphaKeys.Where(key => key.time != end).Append(new(color.a, end)).ToArray());
    }
}
