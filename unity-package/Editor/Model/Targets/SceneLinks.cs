using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.SceneManagement;

namespace DSH.UnityBridge
{
    /// <summary>Unity saves no reference from one scene into another, and says so only in the Console.</summary>
    static class SceneLinks
    {
        const int MostNamed = 10;

        /// <summary>Refuses to move objects, with their descendants, where a reference to or from them would be lost.</summary>
        public static void RequireMovable(IEnumerable<GameObject> roots, Scene to)
        {
            var leaving = roots.Where(root => root.scene != to).ToList();
            if (leaving.Count == 0 || Application.isPlaying) return;
            var moving = leaving.SelectMany(SavedParts.Under).ToHashSet();
            Scene Later(Object part) => moving.Contains(part) ? to : References.OwnerOf(part).scene;
            var scenes = leaving.Select(root => root.scene).Distinct().ToList();
            var cut = Links(scenes)
                .Where(link => References.OwnerOf(link.holder).scene == References.OwnerOf(link.target).scene)
                .Where(link => Later(link.holder) != Later(link.target))
                .Select(link => Describe(link.holder, link.field, link.target)).ToList();
            if (scenes.Contains(SceneManager.GetActiveScene()))
                cut.AddRange(SavedParts.LinksOf(Unsupported.GetRenderSettings()).Where(link => moving.Contains(link.target))
                    .Select(link => $"RenderSettings.{link.field} refers to {References.NameOf(link.target)}"));
            if (cut.Count == 0) return;
            throw new CommandException("invalid_param", $"'{leaving[0].name}' cannot move to {References.FileOf(to)}, because " +
                    $"Unity saves no reference between scenes: {Summary(cut)}. Empty those references first, or put the objects " +
                    "under one parent and move that.")
                .With("references", cut.Take(Effects.MostListed).ToList());
        }

        /// <summary>A sentence about the references that lead out of these scenes, or null.</summary>
        public static string WarningFor(IEnumerable<Scene> scenes)
        {
            var cut = Links(scenes.Where(scene => scene.isLoaded && !Application.isPlaying))
                .Where(link => References.OwnerOf(link.holder).scene != References.OwnerOf(link.target).scene)
                .Select(link => Describe(link.holder, link.field, link.target)).ToList();
            return cut.Count == 0 ? null
                : $"Saving will empty these references, which now lead into another scene: {Summary(cut)}. Revert this task to keep them.";
        }

        public static string Describe(Object holder, string field, Object target) =>
            $"{References.PathOf(References.OwnerOf(holder).transform)} ({holder.GetType().Name}.{SerializedTree.ShortPath(field)}) " +
            $"refers to {(References.OwnerOf(target) is GameObject owner ? References.PathOf(owner.transform) : References.NameOf(target))}";

        static string Summary(List<string> links) =>
            string.Join("; ", links.Take(MostNamed)) + (links.Count > MostNamed ? $"; and {links.Count - MostNamed} more" : "");

        static IEnumerable<(Object holder, string field, Object target)> Links(IEnumerable<Scene> scenes) =>
            from holder in scenes.SelectMany(SavedParts.In)
            from link in SavedParts.LinksOf(holder)
            where References.OwnerOf(link.target) != null && !EditorUtility.IsPersistent(link.target)
            select (holder, link.field, link.target);
    }
}
