using System;
using System.Linq;
using System.Runtime.CompilerServices;
using StandIn;

[assembly: InternalsVisibleTo("UnityEngine.UI")]

namespace StandIn
{
    /// <summary>A graphic that an overlay canvas draws, as an upright and plain rectangle.</summary>
    interface IFlatGraphic
    {
        UnityEngine.Color Fill { get; }
    }
}

namespace UnityEngine
{
    public enum RenderMode { ScreenSpaceOverlay = 0, ScreenSpaceCamera = 1, WorldSpace = 2 }

    /// <summary>Only overlay canvases are drawn.</summary>
    [Native(223, Version = 3), DisallowMultipleComponent, RequireComponent(typeof(RectTransform))]
    public sealed class Canvas : Behaviour
    {
        [Saved("m_RenderMode")] RenderMode _renderMode = RenderMode.WorldSpace;
        [Saved("m_Camera")] Link<Camera> _camera;
        [Saved("m_PlaneDistance")] float _planeDistance = 100;
        [Saved("m_PixelPerfect")] bool _pixelPerfect;
        [Saved("m_OverrideSorting")] bool _overrideSorting;
        [Saved("m_SortingOrder")] short _sortingOrder;

        public RenderMode renderMode { get => Get(_renderMode); set => Set(ref _renderMode, value); }
        public Camera worldCamera { get => Get(_camera).Target; set => Set(ref _camera, value); }
        public float planeDistance { get => Get(_planeDistance); set => Set(ref _planeDistance, value); }
        public bool pixelPerfect { get => Get(_pixelPerfect); set => Set(ref _pixelPerfect, value); }
        public bool overrideSorting { get => Get(_overrideSorting); set => Set(ref _overrideSorting, value); }
        public int sortingOrder { get => Get(_sortingOrder); set => Set(ref _sortingOrder, (short)value); }
        public Canvas rootCanvas => GetComponentsInParent<Canvas>(true).Last();
        public bool isRootCanvas => rootCanvas == this;

        internal static void DrawOverlays(Color32[] pixels, int width)
        {
            var overlays = Resources.FindObjectsOfTypeAll<Canvas>().Where(canvas => canvas.isActiveAndEnabled &&
                canvas.owner.home is { IsPreview: false } && canvas.renderMode == RenderMode.ScreenSpaceOverlay);
            foreach (var canvas in overlays.OrderBy(canvas => canvas.sortingOrder))
            {
                var (area, screen) = ((RectTransform)canvas.transform, new Vector2(width, pixels.Length / width));
                if (!area.parent) (area.sizeDelta, area.position) = (screen, screen / 2);
                foreach (var script in canvas.GetComponentsInChildren<MonoBehaviour>())
                    if (script is IFlatGraphic graphic && script.enabled)
                        Draw((RectTransform)script.transform, graphic.Fill, pixels, width);
            }
        }

        static void Draw(RectTransform area, Color fill, Color32[] pixels, int width)
        {
            var corners = new Vector3[4];
            area.GetWorldCorners(corners);
            for (var y = Math.Max(0, (int)corners[0].y); y < Math.Min(pixels.Length / width, corners[2].y); y++)
                for (var x = Math.Max(0, (int)corners[0].x); x < Math.Min(width, corners[2].x); x++)
                    pixels[y * width + x] = Color.Lerp(pixels[y * width + x], fill, fill.a);
        }
    }

    [Native(222), DisallowMultipleComponent]
    public sealed class CanvasRenderer : Component
    {
        [Saved("m_CullTransparentMesh")] bool _cull = true;

        public bool cullTransparentMesh { get => Get(_cull); set => Set(ref _cull, value); }
    }

    [Native(225), DisallowMultipleComponent]
    public sealed class CanvasGroup : Behaviour
    {
        [Saved("m_Alpha")] float _alpha = 1;
        [Saved("m_Interactable")] bool _interactable = true;
        [Saved("m_BlocksRaycasts")] bool _blocksRaycasts = true;
        [Saved("m_IgnoreParentGroups")] bool _ignoresParents;

        public float alpha { get => Get(_alpha); set => Set(ref _alpha, Mathf.Clamp01(value)); }
        public bool interactable { get => Get(_interactable); set => Set(ref _interactable, value); }
        public bool blocksRaycasts { get => Get(_blocksRaycasts); set => Set(ref _blocksRaycasts, value); }
        public bool ignoreParentGroups { get => Get(_ignoresParents); set => Set(ref _ignoresParents, value); }
    }
}
