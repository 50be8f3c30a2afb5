using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Where in its parent a RectTransform is held. The nine places are in reading order.</summary>
    enum UiAnchor { topLeft, top, topRight, left, center, right, bottomLeft, bottom, bottomRight, stretch }

    static class UiAnchors
    {
        /// <summary>The pivot goes with the anchors, so the element lies inside its parent's edge.</summary>
        public static void ApplyTo(this UiAnchor anchor, RectTransform area)
        {
            if (anchor == UiAnchor.stretch) area.Fill();
            else
                area.anchorMin = area.anchorMax = area.pivot =
                    new Vector2((int)anchor % 3 / 2f, 1 - (int)anchor / 3 / 2f);
            area.anchoredPosition = Vector2.zero;
        }

        /// <summary>Stretches it over its parent, but for these margins.</summary>
        public static void Fill(
            this RectTransform area, float left = 0, float bottom = 0, float right = 0, float top = 0)
        {
            (area.anchorMin, area.anchorMax) = (Vector2.zero, Vector2.one);
            (area.offsetMin, area.offsetMax) = (new Vector2(left, bottom), new Vector2(-right, -top));
        }
    }
}
