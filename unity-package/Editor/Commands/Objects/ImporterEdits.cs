using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Changes import settings and imports again. The copy of the .meta file is the way back.</summary>
    static class ImporterEdits
    {
        const string Suspects = "Choose a value in its range that suits the other settings, and look for an " +
            "AssetPostprocessor in the project that sets it.";

        public static Change Plan(ImporterPage page, JsonObject values, TaskContext task)
        {
            var path = PathGuard.Writable(page.Path);
            var (edit, meta) = (new SettingsEdit(page, values), new FileChange(path.Meta));
            var scenes = ScenesAside.Plan(new[] { path }, refreshesAll: false);
            var summary = SettingsAccess.Summary(values, $"the importer of {page.Path}");
            return new Change(summary, () =>
            {
                var scripts = new ScriptWait();
                task.Report("Importing assets");
                return scripts.After(scenes.During(() =>
                {
                    // Saving the importer would overwrite what another program has written to the .meta file.
                    AssetDatabase.ImportAsset(page.Path);
                    return meta.Run(() => Apply(page, edit, task));
                }), new[] { path });
            })
            {
                HasUndoStep = false,
                DryRun = () => new JsonObject { ["dryRun"] = true, ["changes"] = new[] { summary } }
                    .With("files", new[] { path.Meta.Relative }),
            };
        }

        static JsonObject Apply(ImporterPage page, SettingsEdit edit, TaskContext task)
        {
            try
            {
                edit.Write();
            }
            finally
            {
                // Also after a failure: what is left unsaved would be written over the restored file.
                Save(page);
            }
            if (page.Complete(edit.Names)) Save(page);
            var now = edit.Verified(Suspects);
            if (edit.Changes(now) is { Count: > 0 } changed)
                task.Effects.Note(
                    new ChangeEntry { kind = ChangeKind.modified, path = page.Path, properties = changed });
            return SettingsAccess.Subject(page).With("properties", now).With("note", page.Caveat(edit.Names));
        }

        static void Save(ImporterPage page)
        {
            var importer = (AssetImporter)page.Owner();
            // Undo would change the importer in memory alone.
            Undo.FlushUndoRecordObjects();
            Undo.ClearUndo(importer);
            EditorUtility.SetDirty(importer);
            importer.SaveAndReimport();
        }
    }
}
