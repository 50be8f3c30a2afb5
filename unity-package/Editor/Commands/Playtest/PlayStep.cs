using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>Where in the player loop a step goes on.</summary>
    enum Moment { FrameEnd, BeforeUpdate }

    /// <summary>Makes a <see cref="PlayStep"/> the kind of the steps that have this key.</summary>
    [AttributeUsage(AttributeTargets.Class, Inherited = false)]
    sealed class PlayStepAttribute : Attribute
    {
        public PlayStepAttribute(string name, string example) => (Name, Example) = (name, example);

        public string Name { get; }
        public string Example { get; }
    }

    /// <summary>One step of a playtest. Its public fields are its JSON, as with a command's parameters.</summary>
    abstract class PlayStep
    {
        readonly JsonObject told = new JsonObject();

        /// <summary>Names the step in the answer.</summary>
        public virtual string Label => Written;

        /// <summary>False for a step that may as well start in a tick of the Editor, which spares a paused game a frame.</summary>
        public virtual bool NeedsLoop => true;

        /// <summary>The kind's name and its value, as in "key D".</summary>
        internal string Written { private get; set; }

        internal int Index { get; set; }
        internal JsonObject Told => told;

        /// <summary>Checks the parameters and asks for parts. It changes nothing, and may be called in Edit mode.</summary>
        public virtual void Prepare(PlayRun run) { }

        /// <summary>Starts between two frames, inside the player loop, and yields the moment at which to go on.</summary>
        /// <exception cref="StepFailure">The playtest has failed.</exception>
        public abstract IEnumerable<Moment> Play(PlayRun run);

        /// <summary>Adds a small field to the step's entry in the answer.</summary>
        protected void Tell(string name, object value) => told.With(name, JsonValues.From(value));
    }

    /// <summary>The game did not do, or did not allow, what a step asked for. The call itself succeeds.</summary>
    sealed class StepFailure : Exception
    {
        public StepFailure(string message) : base(Bounded.Text(message, 1000)) { }

        public JsonObject Details { get; } = new JsonObject();

        public StepFailure With(string name, object detail)
        {
            Details.With(name, JsonValues.From(detail));
            return this;
        }
    }
}
