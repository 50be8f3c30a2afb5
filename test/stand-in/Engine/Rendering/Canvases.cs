using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>A graphic that an overlay canvas draws, as an upright and plain rectangle.</summary>
    interface IFlatGraphic
    {
        Color Fill { get; }
    }

    interface ICanvasScaler
    {
        float ScaleFor(Vector2 screen);
    }

    /// <summary>A script that sizes or places rectangles before they are drawn. Parents come first.</summary>
    interface ILaysOut
    {
        void LayOut();
    }

    interface IGraphic
    {
        bool IsClippedAway { get; }
    }

    /// <summary>The objects of a type in the open scenes, found anew only when objects have come or gone.</summary>
    sealed class Census<T> where T : Component
    {
        readonly List<T> found = new();
        (int LastId, int Count) taken;

        public List<T> All
        {
            get
            {
                var now = (Registry.LastId, ((ICollection<Object>)Registry.All).Count);
                if (now == taken && found.TrueForAll(one => one)) return found;
                taken = now;
                found.Clear();
                found.AddRange(Registry.All.OfType<T>().Where(one => one.owner?.home is { IsPreview: false }));
                return found;
            }
        }
    }

    /// <summary>What the engine does for canvases at the end of a frame.</summary>
    static class Canvases
    {
        static readonly Census<Canvas> Known = new();
        static readonly List<Canvas> Roots = new();

        public static void FitToScreen()
        {
            Roots.Clear();
            foreach (var canvas in Known.All)
                if (canvas.owner.activeInHierarchy && canvas.isRootCanvas) Roots.Add(canvas);
            foreach (var root in Roots)
                if (root.renderMode != RenderMode.WorldSpace) Fit(root);
        }

        public static void LayOut()
        {
            Canvas.RaiseWillRender();
            FitToScreen();
            foreach (var root in Roots)
            {
                Arrange(root.transform);
                Clip(root.transform, 1);
            }
        }

        public static void Draw()
        {
            LayOut();
            for (var index = 0; index < Roots.Count; index++)
            {
                var depth = 0;
                Roots[index].renderOrder = index;
                Number(Roots[index].transform, null, isShown: true, ref depth);
            }
        }

        static void Fit(Canvas canvas)
        {
            var (area, screen, eye) = ((RectTransform)canvas.transform, canvas.pixelRect.size, canvas.Eye);
            if (Enabled<ICanvasScaler>(area) is { } scaler) canvas.scaleFactor = scaler.ScaleFor(screen);
            var edits = area.dirtyCount;
            area.driver = canvas;
            area.Drive(Vector2.zero, default, screen / canvas.scaleFactor);
            Vector3 At(float height) => eye.ViewportToWorldPoint(new(0.5f, height, canvas.planeDistance));
            if (eye) area.SetWorld(At(0.5f), eye.transform.rotation, Vector3.one * Vector3.Distance(At(0), At(1)) / area.rect.height);
            else area.SetWorld(screen / 2, Quaternion.identity, Vector3.one * canvas.scaleFactor);
            area.dirtyCount = edits;
        }

        static void Arrange(Transform level)
        {
            if (!level.owner.activeSelf) return;
            var parts = level.owner.components;
            // A fitter is added after its group, and sizes the rectangle that the group then fills.
            for (var index = parts.Count - 1; index >= 0; index--)
                if (parts[index] is ILaysOut part and Behaviour { enabled: true }) part.LayOut();
            for (var index = 0; index < level.childCount; index++) Arrange(level.GetChild(index));
        }

        static void Clip(Transform level, float alpha)
        {
            if (!level.owner.activeSelf) return;
            if (Enabled<CanvasGroup>(level) is { } group) alpha = group.alpha * (group.ignoreParentGroups ? 1 : alpha);
            if (Enabled<IGraphic>(level) is { } graphic && Enabled<CanvasRenderer>(level) is { } renderer)
                (renderer.inheritedAlpha, renderer.cull) = (alpha, graphic.IsClippedAway);
            for (var index = 0; index < level.childCount; index++) Clip(level.GetChild(index), alpha);
        }

        static void Number(Transform level, Canvas canvas, bool isShown, ref int depth)
        {
            isShown &= level.owner.activeSelf;
            foreach (var part in level.owner.components)
                if (part is Canvas own) (canvas, isShown) = (own, isShown && own.enabled);
            if (Enabled<CanvasRenderer>(level) is { } renderer)
                (renderer.drawnBy, renderer.absoluteDepth) = (canvas, isShown && Enabled<IGraphic>(level) != null ? depth++ : -1);
            for (var index = 0; index < level.childCount; index++) Number(level.GetChild(index), canvas, isShown, ref depth);
        }

        static T Enabled<T>(Transform level) where T : class
        {
            foreach (var part in level.owner.components)
                if (part is T wanted and not Behaviour { enabled: false }) return wanted;
            return null;
        }
    }
}
