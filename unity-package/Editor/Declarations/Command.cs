using System;

namespace DSH.UnityBridge
{
    /// <summary>What the catalogue holds. Derive from <see cref="Query{T}"/> or <see cref="Command{T}"/>.</summary>
    public abstract class Handler
    {
        private protected Handler() { }

        internal CommandAttribute Declaration { get; set; }
        internal abstract Type ParamsType { get; }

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
    }

    public sealed class NoParams { }
}
