using System.Linq;
using UnityEngine;
using UnityEngine.UIElements;

namespace StandIn
{
    /// <summary>Rows and columns that grow and align, and absolute places. Nothing shrinks or wraps.</summary>
    static class FlexLayout
    {
        public static void Place(VisualElement element, Rect area)
        {
            var (style, resolved) = (element.style, element.resolvedStyle);
            (element.layout, resolved.display, resolved.opacity) = (area, style.display.value, style.opacity);
            resolved.visibility = style.visibility.given ?? element.Above?.resolvedStyle.visibility ?? default;
            if (element.Parts.Count == 0) return;
            var (near, far) = Padding(style);
            var (main, room) = (MainAxis(style), area.size - near - far);
            var spare = room[main] - element.Parts.Where(Flows).Sum(child => Outer(child, room)[main]);
            var growth = element.Parts.Where(Flows).Sum(child => child.style.flexGrow);
            var next = near[main] + (growth > 0 ? 0 : spare * (int)style.justifyContent.value / 2);
            foreach (var child in element.Parts)
            {
                if (!Flows(child))
                {
                    Place(child, child.style.display == DisplayStyle.None ? Rect.zero : Pinned(child, area.size));
                    continue;
                }
                var (cross, size, (before, after)) = (1 - main, Outer(child, room), Margin(child.style));
                var align = child.style.alignSelf.given ?? style.alignItems.given ?? Align.Stretch;
                if (growth > 0) size[main] += Mathf.Max(0, spare) * child.style.flexGrow / growth;
                if (align == Align.Stretch && Wanted(child.style, cross, room) == null) size[cross] = room[cross];
                var corner = near;
                corner[main] = next;
                if (align is Align.Center or Align.FlexEnd) corner[cross] += (room[cross] - size[cross]) / (align == Align.Center ? 2 : 1);
                next += size[main];
                corner += new Vector2(child.style.left.Of(room.x) ?? 0, child.style.top.Of(room.y) ?? 0);
                Place(child, new(corner + before, size - before - after));
            }
        }

        static Rect Pinned(VisualElement element, Vector2 room)
        {
            var (style, corner, size) = (element.style, Vector2.zero, Size(element, room));
            for (var axis = 0; axis < 2; axis++)
            {
                var (near, far) = ((axis == 0 ? style.left : style.top).Of(room[axis]), (axis == 0 ? style.right : style.bottom).Of(room[axis]));
                size[axis] = Wanted(style, axis, room) ?? room[axis] - near - far ?? size[axis];
                corner[axis] = near ?? room[axis] - far - size[axis] ?? 0;
            }
            return new(corner, size);
        }

        static Vector2 Size(VisualElement element, Vector2 room)
        {
            var (size, main, (near, far)) = (element.OwnSize, MainAxis(element.style), Padding(element.style));
            foreach (var part in element.Parts.Where(Flows).Select(child => Outer(child, room)))
                (size[main], size[1 - main]) = (size[main] + part[main], Mathf.Max(size[1 - main], part[1 - main]));
            size += near + far;
            return new(Wanted(element.style, 0, room) ?? size.x, Wanted(element.style, 1, room) ?? size.y);
        }

        static Vector2 Outer(VisualElement element, Vector2 room) => Size(element, room) + Margin(element.style).Near + Margin(element.style).Far;
        static bool Flows(VisualElement one) => one.style.display != DisplayStyle.None && one.style.position != Position.Absolute;
        static int MainAxis(Style style) => style.flexDirection == FlexDirection.Row ? 0 : 1;
        static float? Wanted(Style style, int axis, Vector2 room) => (axis == 0 ? style.width : style.height).Of(room[axis]);
        static Vector2 Pair(StyleLength x, StyleLength y) => new(x.value.value, y.value.value);
        static (Vector2 Near, Vector2 Far) Margin(Style of) => (Pair(of.marginLeft, of.marginTop), Pair(of.marginRight, of.marginBottom));
        static (Vector2 Near, Vector2 Far) Padding(Style of) => (Pair(of.paddingLeft, of.paddingTop), Pair(of.paddingRight, of.paddingBottom));
    }
}
