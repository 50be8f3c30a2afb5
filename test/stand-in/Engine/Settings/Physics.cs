using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEngine
{
    public partial class Physics
    {
        public static Vector3 gravity
        {
            get => SettingsAsset.Load<PhysicsManager>()._gravity;
            set => SettingsAsset.Change<PhysicsManager>()._gravity = value;
        }

        public static float bounceThreshold
        {
            get => SettingsAsset.Load<PhysicsManager>()._bounceThreshold;
            set => SettingsAsset.Change<PhysicsManager>()._bounceThreshold = value;
        }

        public static bool GetIgnoreLayerCollision(int layer1, int layer2) =>
            (SettingsAsset.Load<PhysicsManager>()._matrix[layer1] & 1u << layer2) == 0;

        public static void IgnoreLayerCollision(int layer1, int layer2, bool ignore)
        {
            var matrix = SettingsAsset.Change<PhysicsManager>()._matrix;
            foreach (var (row, bit) in new[] { (layer1, 1u << layer2), (layer2, 1u << layer1) })
                matrix[row] = ignore ? matrix[row] & ~bit : matrix[row] | bit;
        }
    }

    public partial class Physics2D
    {
        public static Vector2 gravity
        {
            get => SettingsAsset.Load<Physics2DSettings>()._gravity;
            set => SettingsAsset.Change<Physics2DSettings>()._gravity = value;
        }
    }
}

namespace StandIn
{
    [Native(55)]
    sealed class PhysicsManager : Object
    {
        [Saved("m_Gravity")] internal Vector3 _gravity = new(0, -9.81f, 0);
        [Saved("m_BounceThreshold")] internal float _bounceThreshold = 2;
        [Saved("m_LayerCollisionMatrix")] internal uint[] _matrix = Enumerable.Repeat(uint.MaxValue, 32).ToArray();
    }

    [Native(19)]
    sealed class Physics2DSettings : Object
    {
        [Saved("m_Gravity")] internal Vector2 _gravity = new(0, -9.81f);
    }
}
