using System;
using System.Linq;
using System.Runtime.CompilerServices;
using StandIn;

[assembly: InternalsVisibleTo("UnityEngine.UI")]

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
        [Saved("m_SortingLayerID")] int _sortingLayerID;
        [Saved("m_SortingOrder")] short _sortingOrder;

        public delegate void WillRenderCanvases();

        public static event WillRenderCanvases willRenderCanvases;

        public float scaleFactor { get; set; } = 1;
        public int renderOrder { get; internal set; }
        public Rect pixelRect => Eye ? Eye.pixelRect : new(Vector2.zero, Screen.GameSize);
        public int sortingLayerID { get => Get(Sorter._sortingLayerID); set => Set(ref _sortingLayerID, value); }
        public RenderMode renderMode { get => Get(rootCanvas._renderMode); set => Set(ref _renderMode, value); }
        public Camera worldCamera { get => Get(rootCanvas._camera).Target; set => Set(ref _camera, value); }
        public float planeDistance { get => Get(_planeDistance); set => Set(ref _planeDistance, value); }
        public bool pixelPerfect { get => Get(_pixelPerfect); set => Set(ref _pixelPerfect, value); }
        public bool overrideSorting { get => Get(_overrideSorting); set => Set(ref _overrideSorting, value); }
        public int sortingOrder { get => Get(Sorter._sortingOrder); set => Set(ref _sortingOrder, (short)value); }
        public Canvas rootCanvas => Outer is { } outer ? outer.rootCanvas : this;
        public bool isRootCanvas => Outer is null;

        internal Camera Eye => renderMode == RenderMode.ScreenSpaceOverlay ? null : worldCamera;

        Canvas Sorter => !_overrideSorting && Outer is { } outer ? outer.Sorter : this;

        Canvas Outer
        {
            get
            {
                for (var level = transform.father; level is not null; level = level.father)
                    foreach (var part in level.owner.components)
                        if (part is Canvas outer) return outer;
                return null;
            }
        }

        /// <summary>It lays out, but draws nothing, so a new graphic still has no depth.</summary>
        public static void ForceUpdateCanvases()
        {
            MainThread.Check();
            Canvases.LayOut();
        }

        internal static void RaiseWillRender() => willRenderCanvases?.Invoke();

        internal static void DrawOverlays(Color32[] pixels, int width)
        {
            Canvases.Draw();
            var drawn = Resources.FindObjectsOfTypeAll<CanvasRenderer>().Where(one => one.absoluteDepth >= 0 && !one.cull &&
                one.owner.activeInHierarchy && one.drawnBy && one.drawnBy.renderMode == RenderMode.ScreenSpaceOverlay);
            foreach (var one in drawn.OrderBy(one => (one.drawnBy.sortingOrder, one.drawnBy.rootCanvas.renderOrder, one.absoluteDepth)))
                if (one.GetComponent<IFlatGraphic>() is { } graphic)
                    Draw((RectTransform)one.transform, graphic.Fill * new Color(1, 1, 1, one.GetInheritedAlpha() * one.GetAlpha()), pixels, width);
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

        internal Canvas drawnBy;
        internal float inheritedAlpha = 1;
        float alpha = 1;

        public bool cullTransparentMesh { get => Get(_cull); set => Set(ref _cull, value); }
        public bool cull { get; set; }

        /// <summary>It is -1 until a played frame has drawn it.</summary>
        public int absoluteDepth { get; internal set; } = -1;

        public float GetAlpha() => Get(alpha);
        public void SetAlpha(float alpha) => this.alpha = alpha;
        public float GetInheritedAlpha() => Get(inheritedAlpha);
    }

    [Native(225), DisallowMultipleComponent]
    public sealed class CanvasGroup : Behaviour, ICanvasRaycastFilter
    {
        [Saved("m_Alpha")] float _alpha = 1;
        [Saved("m_Interactable")] bool _interactable = true;
        [Saved("m_BlocksRaycasts")] bool _blocksRaycasts = true;
        [Saved("m_IgnoreParentGroups")] bool _ignoresParents;

        public float alpha { get => Get(_alpha); set => Set(ref _alpha, Mathf.Clamp01(value)); }
        public bool interactable { get => Get(_interactable); set => Set(ref _interactable, value); }
        public bool blocksRaycasts { get => Get(_blocksRaycasts); set => Set(ref _blocksRaycasts, value); }
        public bool ignoreParentGroups { get => Get(_ignoresParents); set => Set(ref _ignoresParents, value); }

        public bool IsRaycastLocationValid(Vector2 sp, Camera eventCamera) => blocksRaycasts;
    }

    public interface ICanvasRaycastFilter
    {
        bool IsRaycastLocationValid(Vector2 sp, Camera eventCamera);
    }
}
