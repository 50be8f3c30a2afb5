using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public partial class Object
    {
        public static Object Instantiate(Object original) => Instantiate<Object>(original);
        public static Object Instantiate(Object original, Transform parent) => Instantiate<Object>(original, parent);

        public static Object Instantiate(Object original, Transform parent, bool instantiateInWorldSpace) =>
            Instantiate<Object>(original, parent, instantiateInWorldSpace);

        public static Object Instantiate(Object original, Vector3 position, Quaternion rotation) =>
            Instantiate<Object>(original, position, rotation);

        public static Object Instantiate(Object original, Vector3 position, Quaternion rotation, Transform parent) =>
            Instantiate<Object>(original, position, rotation, parent);

        public static T Instantiate<T>(T original) where T : Object => Instantiate(original, null, false);

        public static T Instantiate<T>(T original, Transform parent) where T : Object =>
            Instantiate(original, parent, false);

        public static T Instantiate<T>(T original, Transform parent, bool worldPositionStays) where T : Object =>
            Cloning.Clone(original, (copy, source) =>
            {
                if (parent && !worldPositionStays) copy.SetParent(parent, false);
                else Cloning.PlaceLike(copy, source, parent);
            });

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation) where T : Object =>
            Instantiate(original, position, rotation, null);

        public static T Instantiate<T>(T original, Vector3 position, Quaternion rotation, Transform parent)
            where T : Object =>
            Cloning.Clone(original, (copy, _) =>
            {
                copy.SetParent(parent, false);
                copy.SetPositionAndRotation(position, rotation);
            });

        public static void Destroy(Object obj) => Destroy(obj, 0);

        public static void Destroy(Object obj, float t)
        {
            MainThread.Check();
            if (!obj) return;
            if (!PlayLoop.IsPlaying)
                Debug.LogError("Destroy may not be called from edit mode! Use DestroyImmediate instead.\n" +
                    "Destroying an object in edit mode destroys it permanently.", obj);
            else if (Destruction.IsAllowed(obj, false)) PlayLoop.DestroyLater(obj, t);
        }

        public static void DestroyImmediate(Object obj) => DestroyImmediate(obj, false);

        public static void DestroyImmediate(Object obj, bool allowDestroyingAssets)
        {
            MainThread.Check();
            if (obj && Destruction.IsAllowed(obj, allowDestroyingAssets)) Destruction.Destroy(obj);
        }

        public static void DontDestroyOnLoad(Object target)
        {
            var gameObject = GameObject.Of(Required(target, nameof(target)));
            if (!PlayLoop.IsPlaying)
                throw new InvalidOperationException(
                    $"The following game object is invoking the DontDestroyOnLoad method: {target.name}. Notice that " +
                    "DontDestroyOnLoad can only be used in play mode and, as such, cannot be part of an editor " +
                    "script.");
            if (gameObject is null) return;
            if (gameObject.transform.parent)
                Debug.LogWarning(
                    "DontDestroyOnLoad only works for root GameObjects or components on root GameObjects.");
            else gameObject.transform.Place(null, Scenes.DontDestroyOnLoad);
        }

        public static T FindObjectOfType<T>() where T : Object => FindObjectOfType<T>(false);
        public static Object FindObjectOfType(Type type) => FindObjectOfType(type, false);
        public static T[] FindObjectsOfType<T>() where T : Object => FindObjectsOfType<T>(false);
        public static Object[] FindObjectsOfType(Type type) => FindObjectsOfType(type, false);
        public static T FindFirstObjectByType<T>() where T : Object => FindObjectOfType<T>();
        public static T FindAnyObjectByType<T>() where T : Object => FindObjectOfType<T>();
        public static Object FindFirstObjectByType(Type type) => FindObjectOfType(type);
        public static Object FindAnyObjectByType(Type type) => FindObjectOfType(type);

        public static T FindObjectOfType<T>(bool includeInactive) where T : Object =>
            (T)FindObjectOfType(typeof(T), includeInactive);

        public static Object FindObjectOfType(Type type, bool includeInactive) =>
            FindObjectsOfType(type, includeInactive).FirstOrDefault();

        public static T[] FindObjectsOfType<T>(bool includeInactive) where T : Object =>
            FindObjectsOfType(typeof(T), includeInactive).Cast<T>().ToArray();

        public static Object[] FindObjectsOfType(Type type, bool includeInactive)
        {
            MainThread.Check();
            bool IsInWorld(GameObject owner) =>
                owner is null || owner.home is { IsPreview: false } && (includeInactive || owner.activeInHierarchy);
            return Registry.OfType(type)
                .Where(found => (found._hideFlags & HideFlags.DontSaveInEditor) == 0 && !Addresses.Has(found.id))
                .Where(found => IsInWorld(GameObject.Of(found)))
                .OrderBy(found => found.id).ToArray();
        }

        public static T FindFirstObjectByType<T>(FindObjectsInactive findObjectsInactive) where T : Object =>
            FindObjectOfType<T>(findObjectsInactive == FindObjectsInactive.Include);

        public static T FindAnyObjectByType<T>(FindObjectsInactive findObjectsInactive) where T : Object =>
            FindFirstObjectByType<T>(findObjectsInactive);

        public static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode) where T : Object => FindObjectsOfType<T>();
        public static Object[] FindObjectsByType(Type type, FindObjectsSortMode sortMode) => FindObjectsOfType(type);

        public static T[] FindObjectsByType<T>(FindObjectsInactive findObjectsInactive, FindObjectsSortMode sortMode)
            where T : Object => FindObjectsOfType<T>(findObjectsInactive == FindObjectsInactive.Include);

        public static Object[] FindObjectsByType(
            Type type, FindObjectsInactive findObjectsInactive, FindObjectsSortMode sortMode) =>
            FindObjectsOfType(type, findObjectsInactive == FindObjectsInactive.Include);
    }
}
