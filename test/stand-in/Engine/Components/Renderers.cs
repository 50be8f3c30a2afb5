using System;
using System.Linq;
using StandIn;
using UnityEngine.Rendering;

namespace UnityEngine
{
    public enum SpriteDrawMode { Simple = 0, Sliced = 1, Tiled = 2 }

    public enum SpriteMaskInteraction { None = 0, VisibleInsideMask = 1, VisibleOutsideMask = 2 }

    public class Renderer : Component
    {
        [Saved("m_Enabled", Hidden = true)] bool _enabled = true;
        [Saved("m_CastShadows")] ShadowCastingMode _shadowCastingMode = ShadowCastingMode.On;
        [Saved("m_ReceiveShadows")] bool _receiveShadows = true;
        [Saved("m_Materials")] Link<Material>[] _materials = new Link<Material>[1];
        [Saved("m_SortingLayerID", Hidden = true)] int _sortingLayerID;
        [Saved("m_SortingLayer", Hidden = true)] internal short sortingLayerIndex = 0;
        [Saved("m_SortingOrder", Hidden = true)] short _sortingOrder;

        public bool enabled { get => Get(_enabled); set => Set(ref _enabled, value); }
        public bool receiveShadows { get => Get(_receiveShadows); set => Set(ref _receiveShadows, value); }
        public int sortingLayerID { get => Get(_sortingLayerID); set => Set(ref _sortingLayerID, value); }

        /// <summary>An unknown name means Default, without a word.</summary>
        public string sortingLayerName
        {
            get => SortingLayer.IDToName(sortingLayerID);
            set => sortingLayerID = SortingLayer.NameToID(value);
        }

        public ShadowCastingMode shadowCastingMode
        {
            get => Get(_shadowCastingMode);
            set => Set(ref _shadowCastingMode, value);
        }

        public int sortingOrder { get => Get(_sortingOrder); set => Set(ref _sortingOrder, (short)value); }
        public Bounds bounds => localBounds.Transformed(ToWorld);
        public Bounds localBounds => Self(this).LocalBounds;
        public Material material { get => materials.FirstOrDefault(); set => sharedMaterial = value; }

        internal virtual Bounds LocalBounds => default;
        internal virtual Matrix4x4 ToWorld => transform.localToWorldMatrix;

        public Material sharedMaterial
        {
            get => Get(_materials).FirstOrDefault().Target;
            set => Set(ref _materials, _materials.Skip(1).Prepend(value).ToArray());
        }

        public Material[] sharedMaterials
        {
            get => Array.ConvertAll(Get(_materials), link => link.Target);
            set => Set(ref _materials, Array.ConvertAll(value, material => (Link<Material>)material));
        }

        public Material[] materials
        {
            get => sharedMaterials = Array.ConvertAll(sharedMaterials,
                shared => PrivateCopy.Of(shared ? shared : BuiltIns.DefaultMaterial, this, "renderer", " (Instance)"));
            set => sharedMaterials = value;
        }
    }

    [Native(33), DisallowMultipleComponent]
    public sealed class MeshFilter : Component
    {
        [Saved("m_Mesh")] Link<Mesh> _sharedMesh;

        public Mesh sharedMesh { get => Get(_sharedMesh).Target; set => Set(ref _sharedMesh, value); }

        public Mesh mesh
        {
            get => sharedMesh = sharedMesh ? PrivateCopy.Of(sharedMesh, this, "MeshFilter", " Instance") : new Mesh();
            set => sharedMesh = value;
        }
    }

    [Native(23)]
    public class MeshRenderer : Renderer, IDrawsItsObject
    {
        internal override Bounds LocalBounds =>
            TryGetComponent(out MeshFilter filter) && filter.sharedMesh ? filter.sharedMesh.bounds : default;
    }

    [Native(212)]
    public sealed class SpriteRenderer : Renderer, IDrawsItsObject
    {
        [Saved("m_Sprite")] Link<Sprite> _sprite;
        [Saved("m_Color")] Color _color = Color.white;
        [Saved("m_FlipX")] bool _flipX;
        [Saved("m_FlipY")] bool _flipY;
        [Saved("m_DrawMode")] SpriteDrawMode _drawMode;
        [Saved("m_Size")] Vector2 _size = Vector2.one;
        [Saved("m_MaskInteraction")] SpriteMaskInteraction _maskInteraction;

        public Sprite sprite { get => Get(_sprite).Target; set => Set(ref _sprite, value); }
        public Color color { get => Get(_color); set => Set(ref _color, value); }
        public bool flipX { get => Get(_flipX); set => Set(ref _flipX, value); }
        public bool flipY { get => Get(_flipY); set => Set(ref _flipY, value); }
        public SpriteDrawMode drawMode { get => Get(_drawMode); set => Set(ref _drawMode, value); }
        public Vector2 size { get => Get(_size); set => Set(ref _size, value); }

        public SpriteMaskInteraction maskInteraction
        {
            get => Get(_maskInteraction);
            set => Set(ref _maskInteraction, value);
        }

        internal override Bounds LocalBounds => sprite ? sprite.bounds : default;

        internal override void Added() =>
            (sharedMaterial, shadowCastingMode, receiveShadows) =
                (BuiltIns.SpriteMaterial, ShadowCastingMode.Off, false);
    }
}

namespace UnityEngine.Rendering
{
    public enum ShadowCastingMode { Off = 0, On = 1, TwoSided = 2, ShadowsOnly = 3 }
}

namespace StandIn
{
    /// <summary>What the `material` and `mesh` getters do: clone the shared asset, once.</summary>
    static class PrivateCopy
    {
        public static T Of<T>(T shared, UnityEngine.Component user, string userName, string suffix)
            where T : UnityEngine.Object
        {
            if (!Addresses.Has(shared.id) && shared.name.EndsWith(suffix, StringComparison.Ordinal)) return shared;
            var kind = typeof(T).Name.ToLowerInvariant();
            if (!PlayLoop.IsPlaying)
                UnityEngine.Debug.LogError($"Instantiating {kind} due to calling {userName}.{kind} during edit mode. " +
                    $"This will leak it into the scene. Use {userName}.shared{typeof(T).Name} instead.", user);
            var copy = UnityEngine.Object.Instantiate(shared);
            copy.name = shared.name + suffix;
            return copy;
        }
    }
}
