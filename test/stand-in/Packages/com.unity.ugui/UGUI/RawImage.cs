namespace UnityEngine.UI
{
    [RequireComponent(typeof(CanvasRenderer))]
    public class RawImage : MaskableGraphic, StandIn.IFlatGraphic
    {
        [SerializeField] Texture m_Texture;
        [SerializeField] Rect m_UVRect = new(0, 0, 1, 1);

        public Texture texture { get => m_Texture; set => m_Texture = value; }
        public Rect uvRect { get => m_UVRect; set => m_UVRect = value; }

        Color StandIn.IFlatGraphic.Fill => color;
    }
}
