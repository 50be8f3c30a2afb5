using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditorInternal;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The project's own tags, its 32 layers and its sorting layers, each as a list of names.</summary>
    static class TagsPage
    {
        const string Sorting = "m_SortingLayers", DefaultSorting = "Default";

        static readonly int[] BuiltInLayers = { 0, 1, 2, 4, 5 };

        public static void Fill(SettingsPage page)
        {
            List<string> Tags() => Read(page, "tags", item => item.stringValue);
            page.Settings.Add(Setting.Of("tags", Tags, names => WriteNames(page, "tags", names),
                json => Distinct(json, "tags").Except(InternalEditorUtility.tags.Except(Tags())).ToList()));
            page.Settings.Add(Setting.Of("layers", Layers, names => WriteNames(page, "layers", names), BindLayers));
            page.Settings.Add(Setting.Of("sortingLayers", () => SortingLayers(page).ConvertAll(one => one.name),
                names => WriteSorting(page, names),
                json => Distinct(json, "sortingLayers") is var names && names.Contains(DefaultSorting)
                    ? names
                    : throw Shape.Mismatch(json, "sortingLayers", $"a list that includes '{DefaultSorting}'")));
        }

        static List<string> Layers() => Enumerable.Range(0, 32).Select(LayerMask.LayerToName).ToList();

        static List<string> Distinct(object json, string path) =>
            Shape.Bind<List<string>>(json, path) is var names && names.Distinct().Count() == names.Count &&
            names.TrueForAll(name => name != "" && name == name.Trim())
                ? names
                : throw Shape.Mismatch(json, path, "different names, with no space at either end");

        static List<string> BindLayers(object json)
        {
            var (names, before) = (Shape.Bind<List<string>>(json, "layers"), Layers());
            if (names.Count != before.Count || BuiltInLayers.Any(index => names[index] != before[index]))
                throw new CommandException("invalid_param", "There are always 32 layers, and Unity names 0, 1, 2, 4 " +
                    $"and 5. Set a single one, such as the free 'layers[{before.IndexOf("", 6)}]'.");
            var twice = names.Where((name, index) => name != "" && name != before[index])
                .FirstOrDefault(name => names.Count(other => other == name) > 1);
            return twice == null ? names
                : throw new CommandException("invalid_param", $"Two layers would be named '{twice}'. Choose another.");
        }

        static List<(string name, long id)> SortingLayers(SettingsPage page) => Read(page, Sorting,
            item => (item.FindPropertyRelative("name").stringValue, item.FindPropertyRelative("uniqueID").longValue));

        // Renderers keep the id, so a layer keeps it when it is moved or renamed.
        static void WriteSorting(SettingsPage page, List<string> names)
        {
            var before = SortingLayers(page);
            long IdAt(int index) =>
                before.FindIndex(one => one.name == names[index]) is var same && same >= 0 ? before[same].id
                : names.Count == before.Count && !names.Contains(before[index].name) ? before[index].id
                : Guid.NewGuid().GetHashCode() & int.MaxValue | 1;
            Write(page, Sorting, names.Count, (item, index) =>
            {
                item.FindPropertyRelative("name").stringValue = names[index];
                item.FindPropertyRelative("uniqueID").longValue = IdAt(index);
            });
        }

        static void WriteNames(SettingsPage page, string field, List<string> names) =>
            Write(page, field, names.Count, (item, index) => item.stringValue = names[index]);

        static List<T> Read<T>(SettingsPage page, string field, Func<SerializedProperty, T> read)
        {
            using var manager = new SerializedObject(page.Owner());
            return SerializedTree.Items(manager.FindProperty(field)).Select(read).ToList();
        }

        static void Write(SettingsPage page, string field, int count, Action<SerializedProperty, int> write)
        {
            using var manager = new SerializedObject(page.Owner());
            var list = manager.FindProperty(field);
            list.arraySize = count;
            for (var index = 0; index < count; index++) write(list.GetArrayElementAtIndex(index), index);
            manager.ApplyModifiedPropertiesWithoutUndo();
        }
    }
}
