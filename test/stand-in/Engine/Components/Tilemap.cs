using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public class GridLayout : Behaviour
    {
        public enum CellLayout { Rectangle = 0, Hexagon = 1, Isometric = 2, IsometricZAsY = 3 }

        public Vector3 cellSize => Cells.Size;

        internal virtual (Vector3 Size, Vector3 Gap, CellLayout Layout) Cells => (new(1, 1, 0), default, default);

        Vector3 Pitch => Cells.Layout == CellLayout.Rectangle
            ? Cells.Size + Cells.Gap
            : throw new NotSupportedException("The stand-in's grids are rectangular.");

        public Vector3 CellToWorld(Vector3Int cellPosition) => Point(cellPosition);

        public Vector3Int WorldToCell(Vector3 worldPosition)
        {
            var local = transform.InverseTransformPoint(worldPosition);
            int Cell(int axis) => Pitch[axis] == 0 ? 0 : Mathf.FloorToInt(local[axis] / Pitch[axis]);
            return new(Cell(0), Cell(1), Cell(2));
        }

        internal Vector3 Point(Vector3 cell) => transform.TransformPoint(Vector3.Scale(cell, Pitch));
    }

    [Native(156049354), DisallowMultipleComponent]
    public sealed class Grid : GridLayout
    {
        [Saved("m_CellSize")] Vector3 _cellSize = new(1, 1, 0);
        [Saved("m_CellGap")] Vector3 _cellGap;
        [Saved("m_CellLayout")] CellLayout _cellLayout;

        public Vector3 cellGap { get => Get(_cellGap); set => Set(ref _cellGap, value); }
        public CellLayout cellLayout { get => Get(_cellLayout); set => Set(ref _cellLayout, value); }

        public new Vector3 cellSize { get => Get(_cellSize); set => Set(ref _cellSize, value); }

        internal override (Vector3, Vector3, CellLayout) Cells => Get((_cellSize, _cellGap, _cellLayout));
    }
}

namespace UnityEngine.Tilemaps
{
    public abstract class TileBase : ScriptableObject { }

    public class Tile : TileBase
    {
        public enum ColliderType { None = 0, Sprite = 1, Grid = 2 }

        [SerializeField] Sprite m_Sprite;
        [SerializeField] Color m_Color = Color.white;
        [SerializeField] ColliderType m_ColliderType = ColliderType.Sprite;

        public Sprite sprite { get => m_Sprite; set => m_Sprite = value; }
        public Color color { get => m_Color; set => m_Color = value; }
        public ColliderType colliderType { get => m_ColliderType; set => m_ColliderType = value; }
    }

    /// <summary>Which tile is in which cell, and no more of a cell. It is not drawn.</summary>
    [Native(1839735485), DisallowMultipleComponent]
    public sealed class Tilemap : GridLayout
    {
        [BuiltInValue(Version = 2)]
        sealed class Content
        {
            [Saved("m_TileIndex")] public int Index;
        }

        [BuiltInValue]
        sealed class Cell
        {
            [Saved("first")] public Vector3Int Position;
            [Saved("second")] public Content Content = new();
        }

        [BuiltInValue]
        sealed class Counted
        {
            [Saved("m_RefCount")] public int Count;
            [Saved("m_Data")] public Link<TileBase> Tile;
        }

        [Saved("m_Tiles", Hidden = true)] List<Cell> _cells = new();
        [Saved("m_TileAssetArray", Hidden = true)] List<Counted> _tiles = new();
        [Saved("m_AnimationFrameRate")] float _animationFrameRate = 1;
        [Saved("m_Color")] Color _color = Color.white;
        [Saved("m_Origin")] Vector3Int _origin;
        [Saved("m_Size")] Vector3Int _size = new(0, 0, 1);
        [Saved("m_TileAnchor")] Vector3 _tileAnchor = new(0.5f, 0.5f, 0);

        public float animationFrameRate { get => Get(_animationFrameRate); set => Set(ref _animationFrameRate, value); }
        public Color color { get => Get(_color); set => Set(ref _color, value); }
        public Vector3Int origin { get => Get(_origin); set => Set(ref _origin, value); }
        public Vector3Int size { get => Get(_size); set => Set(ref _size, value); }
        public Vector3 tileAnchor { get => Get(_tileAnchor); set => Set(ref _tileAnchor, value); }

        public Grid layoutGrid => GetComponentInParent<Grid>(true);

        /// <summary>It grows with the tiles, and shrinks only in CompressBounds.</summary>
        public BoundsInt cellBounds => new(origin, size);

        internal override (Vector3, Vector3, CellLayout) Cells => layoutGrid ? layoutGrid.Cells : base.Cells;

        public Vector3 GetCellCenterWorld(Vector3Int position) => Point(position + _tileAnchor);
        public bool HasTile(Vector3Int position) => GetTile(position);
        public T GetTile<T>(Vector3Int position) where T : TileBase => GetTile(position) as T;
        public int GetUsedTilesCount() => Get(_tiles).Count(tile => tile.Count > 0);
        public void CompressBounds() => Enclose(Get(_cells).ConvertAll(cell => cell.Position));

        public TileBase GetTile(Vector3Int position) => Get(_cells).Find(cell => cell.Position == position) is { } found
            ? _tiles[found.Content.Index].Tile.Target
            : null;

        public void SetTile(Vector3Int position, TileBase tile)
        {
            if (Changing(this)._cells.Find(cell => cell.Position == position) is { } old && _cells.Remove(old))
                _tiles[old.Content.Index].Count--;
            if (!tile) return;
            if (!_tiles.Exists(known => known.Tile.Id == tile.id)) _tiles.Add(new() { Tile = tile });
            var index = _tiles.FindIndex(known => known.Tile.Id == tile.id);
            _tiles[index].Count++;
            _cells.Add(new() { Position = position, Content = { Index = index } });
            Enclose(_size.x == 0 ? new() { position } : new() { position, _origin, _origin + _size - Vector3Int.one });
        }

        public void ClearAllTiles()
        {
            (_cells, _tiles) = (new(), new());
            CompressBounds();
        }

        void Enclose(List<Vector3Int> cells)
        {
            origin = cells.DefaultIfEmpty().Aggregate(Vector3Int.Min);
            size = cells.Count == 0 ? new(0, 0, 1) : cells.Aggregate(Vector3Int.Max) - origin + Vector3Int.one;
        }
    }

    [Native(483693784), DisallowMultipleComponent, RequireComponent(typeof(Tilemap))]
    public sealed class TilemapRenderer : Renderer
    {
        public enum Mode { Chunk = 0, Individual = 1 }

        [Saved("m_Mode")] Mode _mode;

        public Mode mode { get => Get(_mode); set => Set(ref _mode, value); }
    }
}
