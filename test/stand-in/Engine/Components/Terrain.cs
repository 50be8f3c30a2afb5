using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    /// <summary>A size and heights. The stand-in saves it as text, and cannot read Unity's binary form.</summary>
    [Native(156)]
    public sealed class TerrainData : Object
    {
        const float Steps = 32766;

        [BuiltInValue]
        sealed class Heightmap
        {
            [Saved("m_Heights", Hidden = true)] public short[] Heights = new short[33 * 33];
            [Saved("m_Resolution")] public int Resolution = 33;
            [Saved("m_Scale")] public Vector3 Scale = Vector3.one;
        }

        [Saved("m_Name", Hidden = true)] string _name = "";
        [Saved("m_Heightmap")] Heightmap _map = new();

        public TerrainData() => Registry.Create(this);
        internal TerrainData(Blank _) { }

        internal override string StoredName { get => _name; set => _name = value; }

        public Vector3 size
        {
            get => Vector3.Scale(Get(_map).Scale, new(Cells, 1, Cells));
            set => Set(ref _map.Scale, new(value.x / Cells, value.y, value.z / Cells));
        }

        /// <summary>Setting it flattens the terrain, and changes its size with it.</summary>
        public int heightmapResolution
        {
            get => Get(_map).Resolution;
            set
            {
                var cells = Enumerable.Range(5, 8).Select(power => 1 << power)
                    .OrderBy(one => Math.Abs(one - value)).First();
                Set(ref _map.Resolution, cells + 1);
                _map.Heights = new short[_map.Resolution * _map.Resolution];
            }
        }

        int Cells => _map.Resolution - 1;

        public float GetHeight(int x, int y) => At(Mathf.Clamp(x, 0, Cells), Mathf.Clamp(y, 0, Cells)) / Steps * size.y;

        public float GetInterpolatedHeight(float x, float y)
        {
            var (across, along) = (Mathf.Clamp01(x) * Cells, Mathf.Clamp01(y) * Cells);
            float Row(int row) => Mathf.Lerp(GetHeight((int)across, row), GetHeight((int)across + 1, row), across % 1);
            return Mathf.Lerp(Row((int)along), Row((int)along + 1), along % 1);
        }

        /// <summary>The array is indexed [y, x].</summary>
        public float[,] GetHeights(int xBase, int yBase, int width, int height)
        {
            var heights = new float[height, width];
            Each(xBase, yBase, heights, (y, x) => heights[y, x] = At(xBase + x, yBase + y) / Steps);
            return heights;
        }

        public void SetHeights(int xBase, int yBase, float[,] heights) => Changing(this).Each(xBase, yBase, heights,
            (y, x) => At(xBase + x, yBase + y) = (short)Mathf.RoundToInt(Mathf.Clamp01(heights[y, x]) * Steps));

        ref short At(int x, int y) => ref Get(_map).Heights[y * _map.Resolution + x];

        void Each(int xBase, int yBase, float[,] heights, Action<int, int> visit)
        {
            var (rows, columns) = (heights.GetLength(0), heights.GetLength(1));
            if (Math.Min(xBase, yBase) < 0 || Math.Max(xBase + columns, yBase + rows) > _map.Resolution)
                throw new ArgumentException("Trying to access out-of-bounds terrain height information.");
            for (var y = 0; y < rows; y++)
                for (var x = 0; x < columns; x++) visit(y, x);
        }
    }

    /// <summary>It is not drawn.</summary>
    [Native(218, Version = 6), DisallowMultipleComponent]
    public sealed class Terrain : Behaviour
    {
        [Saved("m_TerrainData")] Link<TerrainData> _terrainData;
        [Saved("m_TreeDistance")] float _treeDistance = 5000;
        [Saved("m_DetailObjectDistance")] float _detailObjectDistance = 80;
        [Saved("m_DetailObjectDensity")] float _detailObjectDensity = 1;
        [Saved("m_HeightmapPixelError")] float _heightmapPixelError = 5;
        [Saved("m_SplatMapDistance")] float _basemapDistance = 1000;
        [Saved("m_DrawHeightmap")] bool _drawHeightmap = true;
        [Saved("m_DrawInstanced")] bool _drawInstanced;
        [Saved("m_MaterialTemplate")] Link<Material> _materialTemplate;

        public TerrainData terrainData { get => Get(_terrainData).Target; set => Set(ref _terrainData, value); }
        public float treeDistance { get => Get(_treeDistance); set => Set(ref _treeDistance, value); }
        public float basemapDistance { get => Get(_basemapDistance); set => Set(ref _basemapDistance, value); }
        public bool drawHeightmap { get => Get(_drawHeightmap); set => Set(ref _drawHeightmap, value); }
        public bool drawInstanced { get => Get(_drawInstanced); set => Set(ref _drawInstanced, value); }

        public float detailObjectDistance
        {
            get => Get(_detailObjectDistance);
            set => Set(ref _detailObjectDistance, value);
        }

        public float detailObjectDensity
        {
            get => Get(_detailObjectDensity);
            set => Set(ref _detailObjectDensity, value);
        }

        public float heightmapPixelError
        {
            get => Get(_heightmapPixelError);
            set => Set(ref _heightmapPixelError, value);
        }

        public Material materialTemplate
        {
            get => Get(_materialTemplate).Target;
            set => Set(ref _materialTemplate, value);
        }

        public static Terrain activeTerrain => activeTerrains.FirstOrDefault();
        public static Terrain[] activeTerrains => Array.FindAll(FindObjectsOfType<Terrain>(), one => one.enabled);

        public static GameObject CreateTerrainGameObject(TerrainData assignTerrain)
        {
            var made = new GameObject("Terrain");
            made.AddComponent<Terrain>().terrainData = made.AddComponent<TerrainCollider>().terrainData = assignTerrain;
            return made;
        }

        public Vector3 GetPosition() => transform.position;

        /// <summary>Above the terrain's own position, not in the world.</summary>
        public float SampleHeight(Vector3 worldPosition)
        {
            var (local, size) = (worldPosition - GetPosition(), terrainData.size);
            return terrainData.GetInterpolatedHeight(local.x / size.x, local.z / size.z);
        }
    }

    /// <summary>A query that meets it throws.</summary>
    [Native(154)]
    public class TerrainCollider : Collider
    {
        [Saved("m_TerrainData")] Link<TerrainData> _terrainData;

        public TerrainData terrainData { get => Get(_terrainData).Target; set => Set(ref _terrainData, value); }

        internal override Bounds LocalBounds => terrainData ? new(terrainData.size / 2, terrainData.size) : default;
    }
}
