using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [RequireComponent(typeof(Canvas)), ExecuteAlways, DisallowMultipleComponent]
    public class CanvasScaler : UIBehaviour, StandIn.ICanvasScaler
    {
        public enum ScaleMode { ConstantPixelSize, ScaleWithScreenSize, ConstantPhysicalSize }

        public enum ScreenMatchMode { MatchWidthOrHeight, Expand, Shrink }

        public enum Unit { Centimeters, Millimeters, Inches, Points, Picas }

        [SerializeField] ScaleMode m_UiScaleMode;
        [SerializeField] protected float m_ReferencePixelsPerUnit = 100;
        [SerializeField] protected float m_ScaleFactor = 1;
        [SerializeField] protected Vector2 m_ReferenceResolution = new(800, 600);
        [SerializeField] protected ScreenMatchMode m_ScreenMatchMode;
        [SerializeField, Range(0, 1)] protected float m_MatchWidthOrHeight;
        [SerializeField] protected Unit m_PhysicalUnit = Unit.Points;
        [SerializeField] protected float m_FallbackScreenDPI = 96;
        [SerializeField] protected float m_DefaultSpriteDPI = 96;
        [SerializeField] protected float m_DynamicPixelsPerUnit = 1;
        [SerializeField] protected bool m_PresetInfoIsWorld;

        public ScaleMode uiScaleMode { get => m_UiScaleMode; set => m_UiScaleMode = value; }
        public float scaleFactor { get => m_ScaleFactor; set => m_ScaleFactor = value; }
        public Vector2 referenceResolution { get => m_ReferenceResolution; set => m_ReferenceResolution = value; }
        public ScreenMatchMode screenMatchMode { get => m_ScreenMatchMode; set => m_ScreenMatchMode = value; }
        public float matchWidthOrHeight { get => m_MatchWidthOrHeight; set => m_MatchWidthOrHeight = value; }
        public Unit physicalUnit { get => m_PhysicalUnit; set => m_PhysicalUnit = value; }

        float StandIn.ICanvasScaler.ScaleFor(Vector2 screen)
        {
            var ratio = screen / m_ReferenceResolution;
            if (m_UiScaleMode != ScaleMode.ScaleWithScreenSize) return m_UiScaleMode == ScaleMode.ConstantPixelSize ? m_ScaleFactor : Screen.dpi / 72;
            return m_ScreenMatchMode switch
            {
                ScreenMatchMode.Expand => Mathf.Min(ratio.x, ratio.y),
                ScreenMatchMode.Shrink => Mathf.Max(ratio.x, ratio.y),
                _ => Mathf.Pow(ratio.x, 1 - m_MatchWidthOrHeight) * Mathf.Pow(ratio.y, m_MatchWidthOrHeight),
            };
        }
    }
}
