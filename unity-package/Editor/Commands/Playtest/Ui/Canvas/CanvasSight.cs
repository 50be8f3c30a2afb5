#if DSH_UGUI
using System.Linq;
using UnityEngine;
using UnityEngine.UI;

namespace DSH.UnityBridge
{
    /// <summary>Where a part of a canvas shows. It never asks Screen, so it also holds outside the player loop.</summary>
    static class CanvasSight
    {
        public static (Rect? Area, string WhyHidden) Of(RectTransform place, Rect screen, bool heedsAlpha = true)
        {
            if (WhySwitchedOff(place, heedsAlpha) is string off) return (null, $"is hidden: {off}");
            var eye = EyeOf(place);
            if (eye == null && RootOf(place).renderMode == RenderMode.WorldSpace) return (null, "is on a world canvas with no camera to see it");
            if (eye != null && eye.WorldToScreenPoint(place.position).z < 0) return (null, "is behind the camera");
            var whole = Projected(place, eye);
            // An object with no size of its own, such as a control that only holds its parts, is as large as they are.
            if (whole.width * whole.height == 0 && place.GetComponentsInChildren<Graphic>() is var parts && parts.Length > 0)
                whole = UiScreen.Around(parts.Select(part => Projected(part.rectTransform, eye)).SelectMany(part => new[] { part.min, part.max }).ToList());
            if (whole.width * whole.height == 0 && place.lossyScale.x * place.lossyScale.y != 0 &&
                CanvasControls.TextOf(place.GetComponent<Graphic>()) != null)
                whole = new Rect(whole.position, Vector2.Max(whole.size, Vector2.one));
            if (whole.width * whole.height == 0) return (null, "is hidden: it has no size");
            Rect? area = whole;
            foreach (var level in CanvasItem.Lineage(place).OfType<RectTransform>())
            {
                if (level != place && (CanvasItem.Part<Mask>(level) != null || CanvasItem.Part<RectMask2D>(level) != null))
                    area = UiScreen.Overlap(area.Value, Projected(level, eye));
                if (area == null) return (null, $"is out of view: the mask of '{CanvasItem.PathOf(level)}' clips it");
                if (level.TryGetComponent(out Canvas canvas) && canvas.overrideSorting) break;
            }
            area = UiScreen.Overlap(area.Value, screen);
            return (area, area == null ? $"is off the screen, at [{whole.center.x:0},{whole.center.y:0}] of {UiListing.Size(screen)}" : null);
        }

        public static string WhyUndrawn(RectTransform place) => !place.TryGetComponent(out Graphic graphic) ? null
            : !graphic.enabled ? "is hidden: its graphic is switched off"
            : graphic.color.a * graphic.canvasRenderer.GetAlpha() <= 0 ? "is transparent"
            : null;

        public static Camera EyeOf(Transform place)
        {
            var root = RootOf(place);
            if (root.renderMode == RenderMode.ScreenSpaceOverlay) return null;
            return root.worldCamera == null && root.renderMode == RenderMode.WorldSpace ? Camera.main : root.worldCamera;
        }

        /// <summary>Overlays lie over all that cameras draw, and are sorted together with UI Toolkit's panels.</summary>
        public static float OrderOf(Transform place)
        {
            var canvases = place.GetComponentsInParent<Canvas>(true);
            var order = (canvases.FirstOrDefault(canvas => canvas.overrideSorting) ?? canvases.Last()).sortingOrder;
            return EyeOf(place) == null ? order : order - 100000;
        }

        static Canvas RootOf(Transform place) => place.GetComponentsInParent<Canvas>(true).Last();

        static string WhySwitchedOff(Transform place, bool heedsAlpha)
        {
            foreach (var level in CanvasItem.Lineage(place))
            {
                if (!level.gameObject.activeSelf) return level == place ? "it is inactive" : $"'{CanvasItem.PathOf(level)}' is inactive";
                if (level.TryGetComponent(out Canvas canvas) && !canvas.enabled) return $"the Canvas '{CanvasItem.PathOf(level)}' is switched off";
            }
            return CanvasItem.Groups(place).FirstOrDefault(group => heedsAlpha && group.alpha <= 0) is CanvasGroup clear
                ? $"the CanvasGroup of '{CanvasItem.PathOf(clear)}' has alpha 0"
                : null;
        }

        static Rect Projected(RectTransform place, Camera eye)
        {
            var corners = new Vector3[4];
            place.GetWorldCorners(corners);
            return UiScreen.Around(System.Array.ConvertAll(corners, corner => RectTransformUtility.WorldToScreenPoint(eye, corner)));
        }
    }
}
#endif
