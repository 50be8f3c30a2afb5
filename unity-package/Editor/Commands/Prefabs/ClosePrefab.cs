namespace DSH.UnityBridge
{
    [Command("close_prefab", "Saves the open prefab and leaves Prefab Mode.", Changes.Editor | Changes.Files,
        Authors = Authoring.Prefabs)]
    sealed class ClosePrefab : Command<ClosePrefab.Params>, IIntentVaries
    {
        public sealed class Params
        {
            [Param("Leave without saving.")] public bool discardChanges = false;
            [Param(SaveGuard.Overwrite)] public bool overwrite = false;
        }

        public void Refine(Intent intent)
        {
            intent.Scenes = SceneUse.Relies;
            if (intent.Destroys != null) intent.Discards(UnsavedChanges.DirtyPrefab);
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var path = SceneObjects.OpenPrefab ??
                throw new CommandException("invalid_state", "No prefab is open. open_prefab opens one.");
            var saves = !p.discardChanges && UnsavedChanges.IsDirty(PrefabMode.Stage.scene);
            if (saves) SaveGuard.Require(path, p.overwrite);
            var files = saves ? new FileChange(PathGuard.AssetFile(path, ".prefab")) : new FileChange();
            return new Change(saves ? $"Save and close {path}" : $"Close {path}", () => files.Run(() =>
            {
                if (saves) PrefabMode.Save();
                PrefabMode.Leave();
                return new JsonObject { ["path"] = path, ["saved"] = saves };
            }));
        }
    }
}
