using System.Collections.Generic;
using StandIn;

namespace UnityEngine.UIElements
{
    public enum PanelScaleMode { ConstantPixelSize = 0, ConstantPhysicalSize = 1, ScaleWithScreenSize = 2 }

    public class PanelSettings : ScriptableObject
    {
        [SerializeField] RenderTexture m_TargetTexture;
        [SerializeField] PanelScaleMode m_ScaleMode = PanelScaleMode.ConstantPhysicalSize;
        [SerializeField] float m_Scale = 1;
        [SerializeField] Vector2Int m_ReferenceResolution = new(1200, 800);
        [SerializeField] float m_Match;
        [SerializeField] float m_SortingOrder;

        RuntimePanel panel;

        public RenderTexture targetTexture { get => m_TargetTexture; set => m_TargetTexture = value; }
        public PanelScaleMode scaleMode { get => m_ScaleMode; set => m_ScaleMode = value; }
        public float scale { get => m_Scale; set => m_Scale = value; }
        public Vector2Int referenceResolution { get => m_ReferenceResolution; set => m_ReferenceResolution = value; }
        public float match { get => m_Match; set => m_Match = value; }
        public float sortingOrder { get => m_SortingOrder; set => m_SortingOrder = value; }

        internal RuntimePanel Panel => panel ??= new(this);

        internal float ScaleFor(Vector2 screen) => m_ScaleMode == PanelScaleMode.ScaleWithScreenSize
            ? m_Scale * Mathf.Lerp(screen.x / m_ReferenceResolution.x, screen.y / m_ReferenceResolution.y, m_Match)
            : m_Scale;
    }

    /// <summary>As in Unity, it has no root while it is disabled, and a new one afterwards.</summary>
    [DisallowMultipleComponent, ExecuteAlways, DefaultExecutionOrder(-100)]
    public sealed class UIDocument : MonoBehaviour
    {
        static readonly List<UIDocument> Shown = new();

        internal static readonly List<RuntimePanel> Panels = new();

        [SerializeField] PanelSettings m_PanelSettings;
        [SerializeField] VisualTreeAsset sourceAsset;
        [SerializeField] float m_SortingOrder;

        public VisualElement rootVisualElement { get; private set; }
        public PanelSettings panelSettings { get => m_PanelSettings; set => Change(ref m_PanelSettings, value); }
        public float sortingOrder { get => m_SortingOrder; set => Change(ref m_SortingOrder, value); }

        public VisualTreeAsset visualTreeAsset
        {
            get => sourceAsset;
            set
            {
                sourceAsset = value;
                if (rootVisualElement != null) OnEnable();
            }
        }

        internal static void LayOutAll()
        {
            foreach (var panel in Panels) panel.LayOut();
        }

        void OnEnable()
        {
            OnDisable();
            rootVisualElement = new TemplateContainer { name = $"{name}-container", pickingMode = PickingMode.Ignore };
            var style = rootVisualElement.style;
            (style.position, style.left, style.top, style.right, style.bottom) = (Position.Absolute, 0, 0, 0, 0);
            if (sourceAsset) sourceAsset.CloneTree(rootVisualElement);
            Shown.Add(this);
            Attach();
        }

        void OnDisable()
        {
            rootVisualElement?.RemoveFromHierarchy();
            rootVisualElement = null;
            Shown.Remove(this);
            Attach();
        }

        void OnValidate()
        {
            if (rootVisualElement != null) OnEnable();
        }

        void Change<T>(ref T field, T value)
        {
            field = value;
            Attach();
        }

        static void Attach()
        {
            Panels.Clear();
            Shown.RemoveAll(one => !one);
            foreach (var document in System.Linq.Enumerable.OrderBy(Shown, one => one.m_SortingOrder))
            {
                document.rootVisualElement.RemoveFromHierarchy();
                if (!document.m_PanelSettings) continue;
                var panel = document.m_PanelSettings.Panel;
                panel.visualTree.Add(document.rootVisualElement);
                if (!Panels.Contains(panel)) Panels.Add(panel);
            }
        }
    }
}
