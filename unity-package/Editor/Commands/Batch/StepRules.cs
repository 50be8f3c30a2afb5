namespace DSH.UnityBridge
{
    /// <summary>What can be said against a step before any has run.</summary>
    static class StepRules
    {
        public static void Check(Batch.Step step, int index, bool isLast, bool isAtomic)
        {
            var command = Catalogue.Find(step.command);
            if (command.ManagesUndo)
                throw new CommandException("invalid_param", $"{step.command} cannot be a step. Send it by itself.");
            if (isAtomic && command.Rollback == Rollback.None) throw Effects.NotAtomic(step.command);
            if (isAtomic && command.Rollback == Rollback.AsLastStep && !isLast)
                throw new CommandException("not_atomic",
                    $"{step.command} cannot be rolled back. Make it the last step, or pass atomic: false.");
            if (!StepReferences.AreIn(step.@params)) return;
            StepReferences.Check(step.@params, index);
            if (command is IRunsScript script && StepReferences.AreIn(step.@params.Get(script.SourceParam)))
                throw new CommandException("invalid_param", "A script's text cannot be a $ref. Pass values in 'args'.");
        }

        /// <summary>For a dry run, in which the values of references are not known.</summary>
        public static void CheckShape(Batch.Step step) =>
            ((RecordShape)Shape.Of(Catalogue.Find(step.command).ParamsType))
                .Bind(step.@params, "", isSkipped: StepReferences.AreIn);
    }
}
