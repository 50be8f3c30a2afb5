using System;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEditor;

namespace UnityEditor
{
    /// <summary>Of its hooks, only OnPostprocessAllAssets is called.</summary>
    public class AssetPostprocessor { }

    /// <summary>Of its hooks, only OnWillCreateAsset is called, for the .meta file of a new asset.</summary>
    public class AssetModificationProcessor { }
}

namespace StandIn
{
    /// <summary>Calls the static methods that Unity finds by name, before an import returns.</summary>
    static class AssetHooks
    {
        public static void Announce(AssetChanges changes)
        {
            string OriginOf(string path) =>
                AssetIndex.At(path) is { } record && changes.DeletedByGuid.TryGetValue(record.Guid, out var origin)
                    ? origin
                    : null;
            var moved = changes.Imported.Where(path => OriginOf(path) != null).ToArray();
            var movedFrom = Array.ConvertAll(moved, OriginOf);
            var willCreate = Hooks<AssetModificationProcessor>("OnWillCreateAsset");
            foreach (var path in changes.Added.Except(moved))
                foreach (var hook in willCreate) Call(hook, path + ".meta");
            var (imported, deleted) = (changes.Imported.Except(moved), changes.Deleted.Except(movedFrom));
            foreach (var hook in Hooks<AssetPostprocessor>("OnPostprocessAllAssets"))
                Call(hook, imported.ToArray(), deleted.ToArray(), moved, movedFrom, false);
        }

        static MethodInfo[] Hooks<T>(string name) => Scripts.Types.Where(type => type.IsSubclassOf(typeof(T)))
            .Select(type => type.GetMethod(name, Scripts.AnyStatic)).Where(hook => hook != null).ToArray();

        static void Call(MethodInfo hook, params object[] arguments) =>
            Callbacks.Raise(() => hook.Invoke(null, arguments.Take(hook.GetParameters().Length).ToArray()));
    }
}
