namespace UnityEngine.UI
{
    [RequireComponent(typeof(CanvasRenderer))]
    public class Image : MaskableGraphic, StandIn.IFlatGraphic
    {
        public enum Type { Simple, Sliced, Tiled, Filled }

        public enum FillMethod { Horizontal, Vertical, Radial90, Radial180, Radial360 }

        [SerializeField] Sprite m_Sprite;
        [SerializeField] Type m_Type;
        [SerializeField] bool m_PreserveAspect;
        [SerializeField] bool m_FillCenter = true;
        [SerializeField] FillMethod m_FillMethod = FillMethod.Radial360;
        [SerializeField, Range(0, 1)] float m_FillAmount = 1;
        [SerializeField] bool m_FillClockwise = true;
        [SerializeField] int m_FillOrigin;
        [SerializeField] bool m_UseSpriteMesh;
        [SerializeField] protected float m_PixelsPerUnitMultiplier = 1;

        public Sprite sprite { get => m_Sprite; set => m_Sprite = value; }
        public Type type { get => m_Type; set => m_Type = value; }
        public bool preserveAspect { get => m_PreserveAspect; set => m_PreserveAspect = value; }
        public bool fillCenter { get => m_FillCenter; set => m_FillCenter = value; }
        public FillMethod fillMethod { get => m_FillMethod; set => m_FillMethod = value; }
        public bool fillClockwise { get => m_FillClockwise; set => m_FillClockwise = value; }
        public int fillOrigin { get => m_FillOrigin; set => m_FillOrigin = value; }
        public bool useSpriteMesh { get => m_UseSpriteMesh; set => m_UseSpriteMesh = value; }
        public float fillAmount { get => m_FillAmount; set => m_FillAmount = Mathf.Clamp01(value); }

        Color StandIn.IFlatGraphic.Fill => color;
    }
}
