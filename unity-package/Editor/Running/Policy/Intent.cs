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

    /// <summary>A command that changes nothing in some of its calls. No profile hides it.</summary>
    interface IMayOnlyRead
    {
        /// <param name="parameters">Unchecked, and a value may refer to an earlier step's result.</param>
        bool OnlyReads(JsonObject parameters);
    }

    /// <summary>Whether a call works on whichever scenes are open, or puts its own in their place.</summary>
    enum SceneUse { None, Relies, Replaces }

    /// <summary>What one call would do. It is judged without a plan, which a batch's later steps cannot have.</summary>
    sealed class Intent
    {
        static readonly string[] ForcingParams = { "force", "discardChanges" };
        static readonly string[] SubjectParams = { "target", "parent", "instanceId", "graphAssetPath" };

        public readonly CommandAttribute Declaration;
        public readonly JsonObject Params;

        /// <summary>Other changes come first, so the Editor's present state says nothing.</summary>
        public readonly bool IsLater;

        /// <summary>What it does to work that nothing can restore, as in "quits the Editor". Usually null.</summary>
        public string Destroys;

        /// <summary>The entry of the allow list that permits that.</summary>
        public string AllowedBy;

        public SceneUse Scenes;

        Intent(Handler command, JsonObject parameters, bool isLater)
        {
            (Declaration, Params, IsLater) = (command.Declaration, parameters, isLater);
            AllowedBy = Command;
            if (Declaration.Changes == Changes.Anything ||
                Declaration.Changes.HasFlag(Changes.Objects) && !command.ManagesUndo && !NamesSubjectExactly)
                Scenes = SceneUse.Relies;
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

        public string Command => Declaration.Name;

        /// <summary>Whatever else the command declares, its C# may call any code of the project.</summary>
        public bool HasCode => ScriptSource.Of(new TaskRequest { command = Command, @params = Params }) != null;

        /// <summary>A script does not say beforehand which files it saves.</summary>
        public bool OverwritesAll =>
            Declaration.Is<IRunsScript>() && Equals(Shape.Unquoted(Params.Get("overwrite")), true);

        // An earlier step's result is judged by that step.
        bool NamesSubjectExactly => SubjectParams.Select(Params.Get).FirstOrDefault(value => value != null) switch
        {
            string text => Targets.LooksLikeId(text) || AssetTargets.LooksLikeOne(text),
            var other => other != null,
        };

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
            var command = Catalogue.Find(name);
            if ((command as IRunsSteps)?.StepsOf(parameters) is IEnumerable<TaskRequest> steps)
            {
                foreach (var step in steps)
                    if (step.command != null && Catalogue.IsUsable(step.command))
                        Collect(step.command, step.@params, isLater || intents.Count > 0, intents);
                    // A step that cannot be judged counts as all that a batch may do.
                    else intents.Add(new Intent(command, new JsonObject(), true));
                return;
            }
            var onlyReads = command.Declaration.Changes == Changes.Nothing ||
                command is IMayOnlyRead varying && !StepReferences.IsOne(parameters) && varying.OnlyReads(parameters);
            if (!onlyReads) intents.Add(new Intent(command, parameters, isLater));
        }
    }
}
