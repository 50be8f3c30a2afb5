using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    [Command("save_assets", "Writes changed assets and settings to disk. For scenes, use save_scene.", Changes.Files)]
    sealed class SaveAssets : Command<SaveAssets.Params>
    {
        public sealed class Params
        {
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        internal override Rollback Rollback => Rollback.AsLastStep;

        protected override Change Plan(Params p, TaskContext task)
        {
            Undo.FlushUndoRecordObjects();
            var dirty = UnsavedChanges.DirtyAssetParts()
                .Select(file => (part: file.First(), name: file.Key, path: IfWritable(file.Key)))
                .ToList();
            var saved = dirty.FindAll(file => file.path != null);
            var skipped = dirty.Where(file => file.path == null).Select(file => file.name).ToList();
            SaveGuard.Require(saved.Select(file => file.name), p.overwrite);
            var files = new FileChange(saved.Select(file => file.path).ToArray());
            return new Change($"Save {saved.Count} assets", () =>
            {
                var kept = files.Keep();
                saved.ForEach(file => DiskStamps.ExpectSave(file.name));
                // With this preference, saving all at once asks which assets to save.
                if (skipped.Count == 0 && !EditorPrefs.GetBool("VerifySavingAssets", false)) AssetDatabase.SaveAssets();
                else saved.ForEach(file => SettingsFiles.Save(file.part));
                FileChange.Settle(kept);
                return new JsonObject { ["saved"] = saved.ConvertAll(file => file.name) }
                    .With("skippedOutsideProject", skipped.Count == 0 ? null : skipped);
            });
        }

        static ProjectPath IfWritable(string path)
        {
            try
            {
                return PathGuard.Writable(path);
            }
            catch (CommandException refusal) when (refusal.Code == "outside_project")
            {
                return null;
            }
        }
    }
}
