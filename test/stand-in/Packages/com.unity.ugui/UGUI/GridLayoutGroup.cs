using System.Collections.Generic;

namespace UnityEngine.UI
{
    /// <summary>It always fills rows, from the top left.</summary>
    public class GridLayoutGroup : LayoutGroup
    {
        public enum Constraint { Flexible, FixedColumnCount, FixedRowCount }

        [SerializeField] protected Vector2 m_CellSize = new(100, 100);
        [SerializeField] protected Vector2 m_Spacing;
        [SerializeField] protected Constraint m_Constraint;
        [SerializeField] protected int m_ConstraintCount = 2;

        public Vector2 cellSize { get => m_CellSize; set => m_CellSize = value; }
        public Vector2 spacing { get => m_Spacing; set => m_Spacing = value; }
        public Constraint constraint { get => m_Constraint; set => m_Constraint = value; }
        public int constraintCount { get => m_ConstraintCount; set => m_ConstraintCount = Mathf.Max(1, value); }

        internal override Vector2 Preferred =>
            new Vector2(Mathf.Min(Columns, Members.Count), Mathf.Ceil(Members.Count / (float)Columns)) * Pitch - m_Spacing + Padding;

        Vector2 Pitch => m_CellSize + m_Spacing;

        int Columns => Mathf.Max(1, m_Constraint switch
        {
            Constraint.FixedColumnCount => m_ConstraintCount,
            Constraint.FixedRowCount => Mathf.CeilToInt(Members.Count / (float)m_ConstraintCount),
            _ => (int)((Room.x + m_Spacing.x + 0.001f) / Pitch.x),
        });

        internal override void Arrange(List<RectTransform> members)
        {
            var (columns, start) = (Columns, (Room + Padding - Preferred) * Lead);
            for (var index = 0; index < members.Count; index++) Put(members[index], start + new Vector2(index % columns, index / columns) * Pitch, m_CellSize);
        }
    }
}
