using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Runs a batch's steps, all in one frame unless one of them waits. An atomic batch has no step that waits, so
    /// nobody else's change can come between its own. The public fields outlive a reload.
    /// </summary>
    sealed class BatchRun : DurableContinuation
    {
        public List<Batch.Step> steps;
        public bool isAtomic, continuesOnError, isDryRun;
        public BatchReply reply = new BatchReply();

        /// <summary>One wait, at the end, for all the code that steps have written.</summary>
        public ScriptWait compilation;

        public bool isStepOpen;
        public Work.Saved savedStep;

        Work step;
        StepScripts scripts;
        string rollbackFault;
        bool hasRehearsedChange;

        internal string Summary => $"Run {steps.Count} step{(steps.Count == 1 ? "" : "s")}";

        int Index => reply.outputs.Count;
        bool GoesOn => Index < steps.Count && (reply.failed.Count == 0 || continuesOnError || isDryRun);

        public object Start(TaskContext task, bool dryRun)
        {
            isDryRun = dryRun;
            for (var index = 0; index < steps.Count && !continuesOnError && !isDryRun; index++)
                try
                {
                    Check(index);
                }
                catch (CommandException refusal)
                {
                    throw new CommandException(refusal.Code, $"Step {index}: {refusal.Message} No step was run.")
                        .With("step", index);
                }
            return Poll(task, out var result) ? result : this;
        }

        public override bool Poll(TaskContext task, out object result)
        {
            result = null;
            if (isStepOpen && !Advance(task)) return false;
            if (GoesOn)
            {
                scripts ??= new StepScripts(steps, Index, isAtomic, task.Runner.Compiler);
                if (!scripts.AreCompiled && !task.IsStopRequested) return false;
                if (isDryRun) RunSteps(task);
                else UndoStep.Run(UndoStep.Prefix + Summary, () => RunSteps(task), revertOnFailure: false);
                if (isStepOpen) return false;
            }
            var outcome = reply.ToOutcome(this, rollbackFault);
            if (compilation != null && outcome.Error == null) compilation.reply = outcome.Result;
            result = compilation != null && outcome.Error == null ? compilation : (object)outcome;
            return true;
        }

        public override void Release() => step?.Release();

        internal override void PrepareForReload() => savedStep = step?.Save();

        object RunSteps(TaskContext task)
        {
            var checkpoint = isAtomic && !isDryRun ? new Checkpoint() : null;
            while (GoesOn)
            {
                (step, isStepOpen) = (new Work(() => Begin(task)), true);
                if (!Advance(task)) return null;
            }
            if (checkpoint != null && reply.failed.Count > 0) rollbackFault = checkpoint.Return(task.Effects);
            return null;
        }

        /// <summary>Whether the open step has ended.</summary>
        bool Advance(TaskContext task)
        {
            Outcome outcome;
            try
            {
                outcome = (step ??= new Work(savedStep)).Advance(task);
            }
            catch (Exception error)
            {
                outcome = Outcome.Failure(StackTraces.Explain(error));
            }
            if (outcome == null) return false;
            Release();
            (isStepOpen, task.Script, task.Effects.IsAtomic) = (false, null, false);
            task.MaxReplyBytes = TaskContext.DefaultReplyBytes;
            if (outcome.Error != null && (task.IsStopRequested || outcome.Error.ContainsKey("ran")))
                continuesOnError = false;
            reply.Add(outcome);
            return true;
        }

        object Begin(TaskContext task)
        {
            if (task.IsStopRequested)
                throw new CommandException(task.StopReason, "The batch was stopped before this step.");
            if (continuesOnError || isDryRun) Check(Index);
            var request = steps[Index].ToRequest();
            var hasReferences = StepReferences.AreIn(request.@params);
            (request.dryRun, task.Script) = (isDryRun, scripts.At(Index));
            task.Effects.IsAtomic = isAtomic;
            if (isDryRun) return Rehearse(request, task, hasReferences);
            if (hasReferences)
                request.@params = Shape.Bind<JsonObject>(
                    StepReferences.Resolve(request.@params, Index, reply.ResultOf), "params");

            var result = Dispatcher.Run(request, task);
            // The reply as a whole is bounded later, which spares writing each result twice.
            if (result is JsonObject plain) return new Outcome { Result = (JsonObject)JsonValues.From(plain) };
            if (!(result is ScriptWait wait)) return result;
            if (wait.mustLoad && !isAtomic)
            {
                compilation = null;
                return wait;
            }
            (compilation ??= wait).mustLoad = false;
            return wait.reply;
        }

        object Rehearse(TaskRequest request, TaskContext task, bool hasReferences)
        {
            var followsChange = hasRehearsedChange;
            hasRehearsedChange |= Catalogue.Find(request.command).Declaration.Changes != Changes.Nothing;
            if (hasReferences)
            {
                StepRules.CheckShape(steps[Index]);
                if (task.Script?.Fault != null) throw task.Script.Fault;
                return reply.Unchecked("It uses an earlier result, so only its shape and order were checked.");
            }
            try
            {
                return Dispatcher.Run(request, task);
            }
            catch (CommandException missing) when (missing.Code == "not_found" && followsChange)
            {
                return reply.Unchecked($"{missing.Message} An earlier step may create it.");
            }
        }

        void Check(int index) => StepRules.Check(steps[index], index, index == steps.Count - 1, isAtomic);
    }
}
