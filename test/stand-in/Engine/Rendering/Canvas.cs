using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public enum RenderMode { ScreenSpaceOverlay = 0, ScreenSpaceCamera = 1, WorldSpace = 2 }

    /// <summary>Only overlay canvases are drawn, and their images only as upright, plain rectangles.</summary>
    [Native(223), DisallowMultipleComponent, RequireComponent(typeof(RectTransform))]
    public sealed class Canvas : Behaviour
    {
        [Saved("m_RenderMode")] RenderMode _renderMode = RenderMode.WorldSpace;
        [Saved("m_SortingOrder")] short _sortingOrder;

        public RenderMode renderMode { get => Get(_renderMode); set => Set(ref _renderMode, value); }
        public int sortingOrder { get => Get(_sortingOrder); set => Set(ref _sortingOrder, (short)value); }

        internal static void DrawOverlays(Color32[] pixels, int width)
        {
            var overlays = Resources.FindObjectsOfTypeAll<Canvas>().Where(canvas => canvas.isActiveAndEnabled &&
                canvas.owner.home is { IsPreview: false } && canvas.renderMode == RenderMode.ScreenSpaceOverlay);
            foreach (var canvas in overlays.OrderBy(canvas => canvas.sortingOrder))
            {
                var (area, screen) = ((RectTransform)canvas.transform, new Vector2(width, pixels.Length / width));
                if (!area.parent) (area.sizeDelta, area.position) = (screen, screen / 2);
                foreach (var image in canvas.GetComponentsInChildren<UI.Image>())
                    if (image.enabled) image.Draw(pixels, width);
            }
        }
    }
}

namespace UnityEngine.UI
{
    [RequireComponent(typeof(RectTransform))]
    public class Image : MonoBehaviour
    {
        [SerializeField] Color m_Color = Color.white;

        public Color color { get => m_Color; set => m_Color = value; }
        public RectTransform rectTransform => (RectTransform)transform;

        internal void Draw(Color32[] pixels, int width)
        {
            var corners = new Vector3[4];
            rectTransform.GetWorldCorners(corners);
            for (var y = Math.Max(0, (int)corners[0].y); y < Math.Min(pixels.Length / width, corners[2].y); y++)
                for (var x = Math.Max(0, (int)corners[0].x); x < Math.Min(width, corners[2].x); x++)
                    pixels[y * width + x] = Color.Lerp(pixels[y * width + x], m_Color, m_Color.a);
        }
    }
}
