using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Runs a batch's steps, all in one frame unless one of them waits. In an atomic batch only a script may wait,
    /// as it finds out whether somebody else's change has come between. The public fields outlive a reload.
    /// </summary>
    sealed class BatchRun : DurableContinuation
    {
        public List<Batch.Step> steps;
        public bool isAtomic, continuesOnError, isDryRun, isVerbose;
        public BatchReply reply = new BatchReply();

        /// <summary>One wait, at the end, for all the code that steps have written.</summary>
        public ScriptWait compilation;

        public bool isStepOpen;
        public Work.Saved savedStep;
        public string rollbackFault;

        Work step;
        StepScripts scripts;
        UndoStep undo;
        Checkpoint checkpoint;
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
                scripts ??= new StepScripts(steps, Index, task.Runner.Compiler);
                if (!scripts.AreCompiled && !task.IsStopRequested) return false;
                if (Index == 0 && !isDryRun)
                    result = FreshCode.BeforeSteps(steps.ConvertAll(each => each.ToRequest()), scripts.At, task);
                if (result != null) return true;
                RunSteps(task);
                // A script that waits may yet need its Undo records as they are.
                if (isStepOpen && Transaction.Current == null) EndUndoStep(task, failed: false);
                if (isStepOpen) return false;
            }
            EndUndoStep(task, failed: reply.failed.Count > 0);
            var outcome = reply.ToOutcome(this, rollbackFault, task.Effects);
            if (compilation != null && outcome.Error == null) compilation.reply = outcome.Result;
            result = compilation != null && outcome.Error == null ? compilation : (object)outcome;
            return true;
        }

        public override void Release()
        {
            step?.Release();
            EndUndoStep(TaskContext.Current, failed: false);
        }

        internal override void PrepareForReload()
        {
            savedStep = step?.Save();
            if (Transaction.Current == null) return;
            step.Release();
            EndUndoStep(TaskContext.Current, failed: true);
        }

        void RunSteps(TaskContext task)
        {
            if (!isDryRun && undo == null)
            {
                undo = new UndoStep(UndoStep.Prefix + Summary);
                checkpoint = isAtomic ? new Checkpoint(undo) : null;
            }
            while (GoesOn)
            {
                (step, isStepOpen) = (new Work(() => Begin(task)), true);
                if (!Advance(task)) return;
            }
        }

        void EndUndoStep(TaskContext task, bool failed)
        {
            var open = undo;
            undo = null;
            try
            {
                if (open != null && failed) rollbackFault = checkpoint?.Return(task.Effects);
            }
            finally
            {
                open?.Close();
            }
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
            step.Release();
            task.Concluded(outcome);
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
