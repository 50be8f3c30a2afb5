using System;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>A command whose calls differ in what they do.</summary>
    interface IIntentVaries
    {
        /// <summary>Corrects an intent that was taken from the declaration.</summary>
        void Refine(Intent intent);
    }

    /// <summary>What one call would do. It is judged without a plan, which a batch's later steps cannot have.</summary>
    sealed class Intent
    {
        static readonly string[] ForcingParams = { "force", "discardChanges" };

        public readonly string Command;
        public readonly JsonObject Params;

        /// <summary>Other changes come first, so the Editor's present state says nothing.</summary>
        public readonly bool IsLater;

        public Changes Changes;

        /// <summary>What it does to work that nothing can restore, as in "quits the Editor". Usually null.</summary>
        public string Destroys;

        /// <summary>The entry of the allow list that permits that.</summary>
        public string AllowedBy;

        Intent(Handler command, JsonObject parameters, bool isLater)
        {
            (Command, Params, IsLater) = (command.Declaration.Name, parameters, isLater);
            (Changes, AllowedBy) = (command.Declaration.Changes, Command);
            if (Changes == Changes.Nothing) return;
            foreach (var name in ForcingParams)
                if (Shape.Unquoted(parameters.Get(name)) is object given && !Equals(given, false) ||
                    StepReferences.IsOne(parameters) && command.ParamsType.GetField(name) != null)
                    Destroys = $"with {name} may destroy work";
            try
            {
                (command as IIntentVaries)?.Refine(this);
            }
            catch (CommandException)
            {
                // The parameters are wrong, or refer to an earlier step's result: the worst case stands.
            }
        }

        /// <summary>The intents of a request's changes: none for a read, and a batch's step by step.</summary>
        public static List<Intent> Of(TaskRequest request, bool isLater = false)
        {
            var intents = new List<Intent>();
            Collect(request.command, request.@params, isLater, intents);
            return intents;
        }

        public T Bound<T>() => Shape.Bind<T>(Params, "");

        public void Discards(Func<IEnumerable<string>> unsaved)
        {
            UnityEditor.Undo.FlushUndoRecordObjects();
            var names = string.Join(", ", unsaved().Take(5));
            Destroys = names != "" ? $"discards the unsaved changes in {names}"
                : IsLater ? "discards any unsaved changes"
                : null;
        }

        static void Collect(string name, JsonObject parameters, bool isLater, List<Intent> intents)
        {
            if (name == Batch.Name && Shape.Unquoted(parameters.Get("steps")) is List<object> steps)
            {
                foreach (var step in steps.Select(each => Shape.Unquoted(each) as JsonObject))
                {
                    var stepParams = Shape.Unquoted(step?.Get("params")) as JsonObject ?? new JsonObject();
                    if (step?.Text("command") is string command && Catalogue.IsUsable(command))
                        Collect(command, stepParams, isLater || intents.Count > 0, intents);
                    // A step that cannot be judged counts as all that a batch may do.
                    else Collect(Batch.Name, new JsonObject(), true, intents);
                }
                return;
            }
            var intent = new Intent(Catalogue.Find(name), parameters, isLater);
            if (intent.Changes != Changes.Nothing) intents.Add(intent);
        }
    }
}
