using UnityEngine;

namespace UnityEditor
{
    public sealed class PropertyModification
    {
        public Object target, objectReference;
        public string propertyPath, value;
    }
}

namespace UnityEditor.SceneManagement
{
    public abstract class PrefabOverride { }

    public class ObjectOverride : PrefabOverride
    {
        public Object instanceObject { get; set; }
    }

    public class AddedComponent : PrefabOverride
    {
        public Component instanceComponent { get; set; }
    }

    public class AddedGameObject : PrefabOverride
    {
        public GameObject instanceGameObject { get; set; }
        public int siblingIndex { get; set; }
    }

    public class RemovedComponent : PrefabOverride
    {
        public GameObject containingInstanceGameObject { get; set; }
        public Component assetComponent { get; set; }
    }

    public class RemovedGameObject : PrefabOverride
    {
        public GameObject parentOfRemovedGameObjectInInstance { get; set; }
        public GameObject assetGameObject { get; set; }
    }
}
