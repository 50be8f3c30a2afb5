#if DSH_UGUI
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.EventSystems;

namespace DSH.UnityBridge
{
    sealed partial class UiScreen
    {
        List<(CanvasItem Item, Rect Area, float Order, int Place)> sheets;
        Dictionary<object, int> places;

        /// <summary>The topmost graphic that takes the pointer over the whole area of a control.</summary>
        public UiItem CanvasAbove(Rect area, CanvasItem control)
        {
            var order = CanvasSight.OrderOf(((GameObject)control.Subject).transform);
            return SheetsOver(area).Where(sheet => sheet.Order > order || sheet.Order == order && sheet.Place > places[control.Subject])
                .Select(sheet => sheet.Item).FirstOrDefault(item => !control.Contains(item));
        }

        partial void FindCanvasAbove(Rect area, float order, ref UiItem cover) => cover = SheetsOver(area).FirstOrDefault(sheet => sheet.Order > order).Item;

        partial void AddCanvasItems(List<UiItem> found)
        {
            Canvas.ForceUpdateCanvases();
            var roots = SceneObjects.Roots().SelectMany(root => root.GetComponentsInChildren<Canvas>(true)).Select(canvas => canvas.transform)
                .Where(top => top.parent == null || top.parent.GetComponentInParent<Canvas>(true) == null);
            found.AddRange(SceneObjects.Walk(roots).OfType<RectTransform>().Select(place => new CanvasItem(place, this)));
        }

        partial void AskEventSystem(Vector2 point, ref UiItem top)
        {
            var hit = EventSystemRoute.Raycast(point);
            if (hit.gameObject == null) return;
#if DSH_UI_TOOLKIT
            if (hit.module is UnityEngine.UIElements.PanelRaycaster) return;
#endif
            top = hit.gameObject.transform is RectTransform place && place.GetComponentInParent<Canvas>() != null
                ? new CanvasItem(place, this)
                : (UiItem)new WorldItem(hit.gameObject, this);
        }

        IEnumerable<(CanvasItem Item, Rect Area, float Order, int Place)> SheetsOver(Rect area)
        {
            places ??= Items.Select((item, place) => (item, place)).ToDictionary(one => one.item.Subject, one => one.place);
            sheets ??= (
                from item in Items.OfType<CanvasItem>()
                let graphic = item.Graphic
                where graphic != null && graphic.raycastTarget && graphic.canvas != null && CanvasItem.Part<BaseRaycaster>(graphic.canvas.transform) != null
                let shown = item.Area ?? CanvasSight.Of(graphic.rectTransform, Area, heedsAlpha: false).Area
                where shown != null && CanvasItem.Groups(graphic.transform).All(one => one.blocksRaycasts)
                select (Item: item, Area: shown.Value, Order: CanvasSight.OrderOf(graphic.transform), Place: places[item.Subject]))
                .OrderByDescending(sheet => (sheet.Order, sheet.Place)).ToList();
            return sheets.Where(sheet => sheet.Area.Contains(area.min + Vector2.one / 2) && sheet.Area.Contains(area.max - Vector2.one / 2));
        }
    }
}
#endif
