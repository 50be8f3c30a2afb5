using System;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public sealed class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>() where T : Object =>
            FindObjectsOfTypeAll(typeof(T)).Cast<T>().ToArray();

        public static Object[] FindObjectsOfTypeAll(Type type)
        {
            MainThread.Check();
            return Registry.OfType(type).ToArray();
        }

        public static Object InstanceIDToObject(int instanceID)
        {
            MainThread.Check();
            return Registry.Resolve(instanceID) is var found and not IUnavailable ? found : null;
        }

        public static T Load<T>(string path) where T : Object => (T)Load(path, typeof(T));
        public static Object Load(string path) => Load(path, typeof(Object));

        public static Object Load(string path, Type systemTypeInstance)
        {
            MainThread.Check();
            return Project.Current.LoadResource(path, systemTypeInstance);
        }

        // The stand-in keeps no asset that would need unloading.
        public static AsyncOperation UnloadUnusedAssets() => MainThread.Checked(new AsyncOperation(() => { }));

        public static T GetBuiltinResource<T>(string path) where T : Object => (T)GetBuiltinResource(typeof(T), path);

        public static Object GetBuiltinResource(Type type, string path)
        {
            MainThread.Check();
            return BuiltIns.Named(BuiltIns.DefaultResources, type, path);
        }
    }
}
