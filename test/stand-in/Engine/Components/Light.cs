using StandIn;

namespace UnityEngine
{
    public enum LightType { Spot = 0, Directional = 1, Point = 2, Rectangle = 3, Area = 3, Disc = 4 }

    public enum LightShadows { None = 0, Hard = 1, Soft = 2 }

    [Native(108, Version = 10), DisallowMultipleComponent]
    public sealed class Light : Behaviour
    {
        [Saved("m_Type")] LightType _type = LightType.Point;
        [Saved("m_Color")] Color _color = Color.white;
        [Saved("m_Intensity")] float _intensity = 1;
        [Saved("m_Range")] float _range = 10;
        [Saved("m_SpotAngle")] float _spotAngle = 30;
        [Saved("m_Shadows")] ShadowSettings _shadows = new() { Strength = 1 };
        [Saved("m_CullingMask")] LayerMask _cullingMask = -1;
        [Saved("m_BounceIntensity")] float _bounceIntensity = 1;
        [Saved("m_ColorTemperature")] float _colorTemperature = 6570;
        [Saved("m_UseColorTemperature")] bool _useColorTemperature;

        public LightType type { get => Get(_type); set => Set(ref _type, value); }
        public Color color { get => Get(_color); set => Set(ref _color, value); }
        public float intensity { get => Get(_intensity); set => Set(ref _intensity, value); }
        public float range { get => Get(_range); set => Set(ref _range, value); }
        public float spotAngle { get => Get(_spotAngle); set => Set(ref _spotAngle, value); }
        public float bounceIntensity { get => Get(_bounceIntensity); set => Set(ref _bounceIntensity, value); }
        public float colorTemperature { get => Get(_colorTemperature); set => Set(ref _colorTemperature, value); }

        public bool useColorTemperature
        {
            get => Get(_useColorTemperature);
            set => Set(ref _useColorTemperature, value);
        }

        public LightShadows shadows { get => Get(_shadows.Type); set => Set(ref _shadows.Type, value); }
        public float shadowStrength { get => Get(_shadows.Strength); set => Set(ref _shadows.Strength, value); }
        public int cullingMask { get => Get(_cullingMask); set => Set(ref _cullingMask, value); }

        internal override void AfterWrite()
        {
            (_intensity, _range) = (Mathf.Max(_intensity, 0), Mathf.Max(_range, 0));
            (_spotAngle, _shadows.Strength) = (Mathf.Clamp(_spotAngle, 1, 179), Mathf.Clamp01(_shadows.Strength));
        }

        [BuiltInValue]
        struct ShadowSettings
        {
            [Saved("m_Type")] public LightShadows Type;
            [Saved("m_Strength")] public float Strength;
        }
    }
}
