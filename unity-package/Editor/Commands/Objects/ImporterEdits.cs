using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Changes import settings and imports again. The copy of the .meta file is the way back.</summary>
    static class ImporterEdits
    {
        const string Suspects = "Choose a value in its range that suits the other settings, and look for an " +
            "AssetPostprocessor in the project that sets it.";

        public static Change Plan(IReadOnlyList<ImporterPage> pages, JsonObject values, TaskContext task)
        {
            var paths = pages.Select(page => PathGuard.Writable(page.Path)).ToList();
            var edits = pages.Select(page => new SettingsEdit(page, values)).ToList();
            var files = new FileChange(paths.Select(path => path.Meta).ToArray());
            var scenes = ScenesAside.Plan(paths, refreshesAll: false);
            var summary = SettingsAccess.Summary(values,
                pages.Count == 1 ? $"the importer of {pages[0].Path}" : $"{pages.Count} importers");
            return new Change(summary, () =>
            {
                var scripts = new ScriptWait();
                task.Report("Importing assets");
                // Saving an importer would overwrite what another program has written to its .meta file.
                return scripts.After(scenes.During(() =>
                {
                    Import(pages);
                    return files.Run(() => Apply(pages, edits, task));
                }), paths);
            })
            {
                HasUndoStep = false,
                DryRun = () => new JsonObject { ["dryRun"] = true, ["changes"] = new[] { summary } }
                    .With("files", paths.Take(Effects.MostListed).Select(path => path.Meta.Relative))
                    .With("filesOmitted",
                        paths.Count > Effects.MostListed ? paths.Count - Effects.MostListed : (int?)null),
            };
        }

        static JsonObject Apply(IReadOnlyList<ImporterPage> pages, List<SettingsEdit> edits, TaskContext task)
        {
            List<JsonObject> values;
            try
            {
                Save(pages, () => edits.ForEach(edit => edit.Write()));
                Save(pages.Where((page, index) => page.Complete(edits[index].Names)).ToList(), () => { });
                values = edits.ConvertAll(edit => edit.Verified(Suspects));
            }
            catch (CommandException)
            {
                // What is left unsaved in an importer would be written over the restored file.
                Save(pages, () => { });
                throw;
            }
            for (var index = 0; index < pages.Count; index++)
                if (edits[index].Changes(values[index]) is { Count: > 0 } changed)
                    task.Effects.Note(
                        new ChangeEntry { kind = ChangeKind.modified, path = pages[index].Path, properties = changed });
            var caveat = edits.Select(edit => edit.Page.Caveat(edit.Names) is string text
                ? pages.Count == 1 ? text : $"{((ImporterPage)edit.Page).Path}: {text}"
                : null).FirstOrDefault(text => text != null);
            var reply =
                pages.Count == 1 ? SettingsAccess.Subject(pages[0]) : new JsonObject { ["count"] = pages.Count };
            return reply.With("properties", values.FirstOrDefault()).With("note", caveat);
        }

        static void Save(IReadOnlyList<ImporterPage> pages, Action change)
        {
            change();
            Undo.FlushUndoRecordObjects();
            foreach (var importer in pages.Select(page => page.Owner()))
            {
                // Undo would change the importer in memory alone.
                Undo.ClearUndo(importer);
                EditorUtility.SetDirty(importer);
            }
            Import(pages);
        }

        static void Import(IReadOnlyList<ImporterPage> pages)
        {
            if (pages.Count == 0) return;
            AssetDatabase.StartAssetEditing();
            try
            {
                foreach (var page in pages) AssetDatabase.ImportAsset(page.Path);
            }
            finally
            {
                AssetDatabase.StopAssetEditing();
            }
        }
    }
}
