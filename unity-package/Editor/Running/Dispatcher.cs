namespace DSH.UnityBridge
{
    /// <summary>The one gate between a request and its command: look-up, validation, dry run and Undo.</summary>
    static class Dispatcher
    {
        public static object Run(TaskRequest request, TaskContext task)
        {
            var command = Catalogue.Find(request.command);
            var planned = command.Begin(request.@params, task);
            if (!(planned is Change change)) return planned;
            if (request.dryRun) return new JsonObject { ["dryRun"] = true, ["changes"] = new[] { change.Summary } };

            var effects = command.Declaration.Changes;
            if (!effects.HasFlag(Changes.Objects)) return change.Apply();
            // Undo sees only a part of what a script does, and taking back that part alone would mislead.
            return UndoStep.Run("Bridge: " + change.Summary, change.Apply,
                revertOnFailure: effects != Changes.Anything);
        }
    }
}
