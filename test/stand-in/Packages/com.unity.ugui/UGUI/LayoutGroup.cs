using System.Collections.Generic;
using System.Linq;
using UnityEngine.EventSystems;

namespace UnityEngine.UI
{
    [ExecuteAlways, RequireComponent(typeof(RectTransform)), DisallowMultipleComponent]
    public abstract class LayoutGroup : UIBehaviour, StandIn.ILaysOut
    {
        [SerializeField] protected RectOffset m_Padding = new();
        [SerializeField] protected TextAnchor m_ChildAlignment;

        public RectOffset padding { get => m_Padding; set => m_Padding = value; }
        public TextAnchor childAlignment { get => m_ChildAlignment; set => m_ChildAlignment = value; }

        internal abstract Vector2 Preferred { get; }
        internal Vector2 Padding => new(m_Padding.horizontal, m_Padding.vertical);
        internal Vector2 Room => ((RectTransform)transform).rect.size - Padding;

        /// <summary>The share of spare room that lies left of the children, and above them.</summary>
        internal Vector2 Lead => new Vector2((int)m_ChildAlignment % 3, (int)m_ChildAlignment / 3) / 2;

        internal List<RectTransform> Members => transform.OfType<RectTransform>()
            .Where(child => child.gameObject.activeSelf && child.GetComponent<LayoutElement>() is not { ignoreLayout: true }).ToList();

        void StandIn.ILaysOut.LayOut() => Arrange(Members);

        internal abstract void Arrange(List<RectTransform> members);

        /// <param name="corner">From the top left, inside the padding.</param>
        internal void Put(RectTransform child, Vector2 corner, Vector2 size) => child.Drive(Vector2.up,
            new(m_Padding.left + corner.x + size.x * child.pivot.x, -m_Padding.top - corner.y - size.y * (1 - child.pivot.y)), size);
    }

    public abstract class HorizontalOrVerticalLayoutGroup : LayoutGroup
    {
        [SerializeField] protected float m_Spacing;
        [SerializeField] protected bool m_ChildForceExpandWidth = true;
        [SerializeField] protected bool m_ChildForceExpandHeight = true;
        [SerializeField] protected bool m_ChildControlWidth;
        [SerializeField] protected bool m_ChildControlHeight;
        [SerializeField] protected bool m_ChildScaleWidth;
        [SerializeField] protected bool m_ChildScaleHeight;
        [SerializeField] protected bool m_ReverseArrangement;

        public float spacing { get => m_Spacing; set => m_Spacing = value; }
        public bool childControlWidth { get => m_ChildControlWidth; set => m_ChildControlWidth = value; }
        public bool childControlHeight { get => m_ChildControlHeight; set => m_ChildControlHeight = value; }
        public bool childScaleWidth { get => m_ChildScaleWidth; set => m_ChildScaleWidth = value; }
        public bool childScaleHeight { get => m_ChildScaleHeight; set => m_ChildScaleHeight = value; }
        public bool reverseArrangement { get => m_ReverseArrangement; set => m_ReverseArrangement = value; }
        public bool childForceExpandWidth { get => m_ChildForceExpandWidth; set => m_ChildForceExpandWidth = value; }
        public bool childForceExpandHeight { get => m_ChildForceExpandHeight; set => m_ChildForceExpandHeight = value; }

        internal override Vector2 Preferred
        {
            get
            {
                var (sizes, whole) = (Members.ConvertAll(SizeOf), Padding);
                whole[Main] += sizes.Sum(size => size[Main]) + m_Spacing * Mathf.Max(0, sizes.Count - 1);
                whole[1 - Main] += sizes.Select(size => size[1 - Main]).DefaultIfEmpty().Max();
                return whole;
            }
        }

        int Main => this is VerticalLayoutGroup ? 1 : 0;

        // Children that do not fit overflow: none shrinks.
        internal override void Arrange(List<RectTransform> members)
        {
            if (m_ReverseArrangement) members.Reverse();
            var (main, spare) = (Main, Mathf.Max(0, (Room + Padding - Preferred)[Main]));
            var next = Expands(main) ? 0 : spare * Lead[main];
            foreach (var child in members)
            {
                var (size, cell, corner) = (SizeOf(child), Room, Vector2.zero);
                (cell[main], corner[main]) = (size[main] + (Expands(main) ? spare / members.Count : 0), next);
                for (var axis = 0; axis < 2; axis++)
                    if (Controls(axis) && Expands(axis)) size[axis] = cell[axis];
                Put(child, corner + (cell - size) * Lead, size);
                next += cell[main] + m_Spacing;
            }
        }

        bool Controls(int axis) => axis == 0 ? m_ChildControlWidth : m_ChildControlHeight;
        bool Expands(int axis) => axis == 0 ? m_ChildForceExpandWidth : m_ChildForceExpandHeight;

        Vector2 SizeOf(RectTransform child) => new(
            Controls(0) ? LayoutUtility.GetPreferredWidth(child) : child.sizeDelta.x,
            Controls(1) ? LayoutUtility.GetPreferredHeight(child) : child.sizeDelta.y);
    }
}
