namespace DSH.UnityBridge
{
    /// <summary>What opening or making a scene costs: the open scenes unless it is additive, and Prefab Mode.</summary>
    static class SceneSwitch
    {
        public static void Refine(Intent intent, bool isAdditive)
        {
            if (isAdditive) intent.Destroys = null;
            else if (intent.Destroys != null) intent.Discards(UnsavedChanges.DirtyFiles);
            // What it would discard may be another's work.
            if (!isAdditive) intent.Scenes = intent.Destroys == null ? SceneUse.Replaces : SceneUse.Relies;
        }

        public static void RequireSaved(bool isAdditive, bool discardsChanges)
        {
            if (isAdditive) UnsavedChanges.RequireNoneInPrefabMode();
            else if (!discardsChanges) UnsavedChanges.RequireNone(UnsavedChanges.OrDiscard);
        }
    }
}
