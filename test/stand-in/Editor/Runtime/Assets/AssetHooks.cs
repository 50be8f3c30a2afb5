using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEditor;

namespace UnityEditor
{
    /// <summary>
    /// Its four OnWill hooks are called. None is for SaveAssetIfDirty, an importer's save, CopyAsset, FileUtil, or the
    /// asset that CreateAsset replaces, and a folder comes as one path.
    /// </summary>
    public class AssetModificationProcessor { }

    [Flags]
    public enum AssetMoveResult { DidNotMove = 0, FailedMove = 1, DidMove = 2 }

    [Flags]
    public enum AssetDeleteResult { DidNotDelete = 0, FailedDelete = 1, DidDelete = 2 }

    public enum RemoveAssetOptions { MoveAssetToTrash = 0, DeleteAssets = 2 }
}

namespace StandIn
{
    /// <summary>Calls the static methods that Unity finds by name, before an import returns.</summary>
    static class AssetHooks
    {
        static readonly Dictionary<(Type, string), MethodInfo[]> Known = new();

        static string running;

        public static void WillCreate(string path)
        {
            foreach (var hook in Hooks<AssetModificationProcessor>("OnWillCreateAsset")) Call(hook, path);
        }

        /// <summary>Gives the paths that may be saved.</summary>
        public static string[] WillSave(string[] paths) => Hooks<AssetModificationProcessor>("OnWillSaveAssets")
            .Aggregate(paths, (left, hook) => Call(hook, new object[] { left }) as string[] ?? left);

        /// <summary>For a scene or a prefab, which may be new.</summary>
        public static bool WillWrite(string path)
        {
            if (AssetIndex.IsUnderRoot(path) && !AssetIndex.ExistsOnDisk(path)) WillCreate(path);
            return WillSave(new[] { path }).Contains(path);
        }

        public static AssetMoveResult WillMove(string from, string to) =>
            (AssetMoveResult)Ask("OnWillMoveAsset", from, to);

        public static AssetDeleteResult WillDelete(string path, RemoveAssetOptions options) =>
            (AssetDeleteResult)Ask("OnWillDeleteAsset", path, options);

        /// <summary>The manual forbids the AssetDatabase inside the hooks for moving and deleting.</summary>
        public static void RequireNoneRunning()
        {
            if (running != null) throw new InvalidOperationException($"The AssetDatabase was called from {running}.");
        }

        static int Ask(string name, params object[] arguments)
        {
            running = name;
            var answer = Hooks<AssetModificationProcessor>(name)
                .Aggregate(0, (all, hook) => all | Convert.ToInt32(Call(hook, arguments)));
            running = null;
            return answer;
        }

        public static void Announce(AssetChanges changes)
        {
            string OriginOf(string path) =>
                AssetIndex.At(path) is { } record && changes.DeletedByGuid.TryGetValue(record.Guid, out var origin)
                    ? origin
                    : null;
            var moved = changes.Imported.Where(path => OriginOf(path) != null).ToArray();
            var movedFrom = Array.ConvertAll(moved, OriginOf);
            foreach (var path in changes.Added.Except(moved)) WillCreate(path + ".meta");
            var (imported, deleted) = (changes.Imported.Except(moved), changes.Deleted.Except(movedFrom));
            foreach (var hook in Hooks<AssetPostprocessor>("OnPostprocessAllAssets"))
                Call(hook, imported.ToArray(), deleted.ToArray(), moved, movedFrom, false);
        }

        static MethodInfo[] Hooks<T>(string name) => Known.TryGetValue((typeof(T), name), out var known)
            ? known
            : Known[(typeof(T), name)] = Scripts.Types.Where(type => type.IsSubclassOf(typeof(T)))
                .Select(type => type.GetMethod(name, Scripts.AnyStatic)).Where(hook => hook != null).ToArray();

        static object Call(MethodInfo hook, params object[] arguments)
        {
            object answer = null;
            Callbacks.Raise(() => answer = hook.Invoke(null, arguments.Take(hook.GetParameters().Length).ToArray()));
            return answer;
        }
    }
}
