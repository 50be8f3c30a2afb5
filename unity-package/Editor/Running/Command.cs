using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Whether a batch can take a command's change back when a later step fails.</summary>
    enum Rollback { None, AsLastStep, Whole }

    /// <summary>What the catalogue holds. Derive from <see cref="Query{T}"/> or <see cref="Command{T}"/>.</summary>
    public abstract class Handler
    {
        private protected Handler() { }

        internal CommandAttribute Declaration { get; set; }
        internal abstract Type ParamsType { get; }

        /// <summary>Undo covers objects. Files are covered only where a command says that it keeps copies.</summary>
        internal virtual Rollback Rollback =>
            (Declaration.Changes & ~Changes.Objects) == Changes.Nothing ? Rollback.Whole : Rollback.None;

        /// <summary>It works on Undo itself, so it is not wrapped in an Undo step, or allowed in a batch.</summary>
        internal virtual bool ManagesUndo => false;

        internal abstract object Begin(JsonObject parameters, TaskContext task);
    }

    /// <summary>A command that changes nothing.</summary>
    public abstract class Query<TParams> : Handler where TParams : new()
    {
        internal override Type ParamsType => typeof(TParams);

        /// <returns>The result: any value, or a <see cref="Continuation"/> that gives it later.</returns>
        protected abstract object Read(TParams parameters, TaskContext task);

        internal override object Begin(JsonObject parameters, TaskContext task) =>
            Read(Shape.Bind<TParams>(parameters, ""), task);
    }

    /// <summary>A command that changes something.</summary>
    public abstract class Command<TParams> : Handler where TParams : new()
    {
        internal override Type ParamsType => typeof(TParams);

        /// <summary>Checks the request and finds its targets, changing nothing: a dry run ends here.</summary>
        protected abstract Change Plan(TParams parameters, TaskContext task);

        internal override object Begin(JsonObject parameters, TaskContext task) =>
            Plan(Shape.Bind<TParams>(parameters, ""), task);
    }

    /// <summary>A checked change that has not been made yet.</summary>
    public sealed class Change
    {
        /// <param name="summary">Names the change in a dry run and in the Undo history, such as "Create Crate".</param>
        /// <param name="apply">
        /// Makes the change and gives the result: any value, or a <see cref="Continuation"/>.
        /// </param>
        public Change(string summary, Func<object> apply)
        {
            Summary = summary;
            Apply = apply;
        }

        internal string Summary { get; }
        internal Func<object> Apply { get; }
        internal List<ChangeEntry> Objects { get; } = new List<ChangeEntry>();

        /// <summary>For a command whose dry run says more than its summary and targets.</summary>
        internal Func<object> DryRun { get; set; }

        /// <summary>Adds to what a dry run says anyway.</summary>
        internal Action<JsonObject> Details { get; set; }

        /// <summary>False where Undo could take back nothing, and a step would only pretend to.</summary>
        internal bool HasUndoStep { get; set; } = true;

        /// <summary>Names an object for the dry run, and for the answer's 'changes' once the change is made.</summary>
        public Change Affecting(ChangeKind kind, UnityEngine.Object target)
        {
            Objects.Add(ChangeEntry.Of(kind, target));
            return this;
        }
    }

    public sealed class NoParams { }
}
