namespace DSH.UnityBridge
{
    [Command("open_prefab", "Enters Prefab Mode: commands then work on the prefab's objects, until close_prefab.",
        Changes.Editor,
        Authors = Authoring.Prefabs, Example = "{\"path\":\"Assets/Prefabs/Crate.prefab\"}")]
    sealed class OpenPrefab : Command<OpenPrefab.Params>
    {
        public sealed class Params
        {
            [Param("The prefab's asset path or name.", Required = true)] public string path = null;
        }

        protected override Change Plan(Params p, TaskContext task)
        {
            var path = PrefabAssets.Editable(PrefabAssets.Find(p.path));
            if (SceneObjects.OpenPrefab != path.Asset)
            {
                UnsavedChanges.RequireNoneInPrefabMode();
                if (!PlayState.IsEditing) PrefabMode.RequireFitForPlay(path.Asset, "Exit Play mode first.");
                // Prefab Mode reads the file, and saving it would drop changes that the asset has in memory.
                UnsavedChanges.RequireNoneIn(new[] { path });
            }
            return new Change($"Open {path}", () =>
            {
                var root = PrefabMode.Enter(path.Asset).prefabContentsRoot;
                return new JsonObject { ["openPrefab"] = path.Asset, ["root"] = References.To(root) };
            });
        }
    }
}
