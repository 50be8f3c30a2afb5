using System;

namespace DSH.UnityBridge
{
    /// <summary>An expected failure. Its message names the cause and the next step.</summary>
    public sealed class CommandException : Exception
    {
        readonly JsonObject error;

        /// <param name="code">Lower snake case, such as "not_found".</param>
        public CommandException(string code, string message) : base(Bounded.Text(message, 6000))
        {
            Code = code;
            error = new JsonObject { ["code"] = code, ["message"] = Message };
        }

        public string Code { get; }

        /// <summary>Adds a detail, such as candidates, to the reply's error.</summary>
        public CommandException With(string name, object detail)
        {
            error.With(name, JsonValues.From(detail));
            return this;
        }

        internal JsonObject ToJson() => error;
    }
}
