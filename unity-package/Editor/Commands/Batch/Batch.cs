using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    [Command("batch", "Runs commands in order as one Undo step. If one fails, objects and files are rolled back.",
        Changes.Objects | Changes.Files,
        ReadsConsole = true,
        Example = "{\"steps\":[{\"command\":\"create_object\",\"params\":{\"name\":\"Crate\"}},{\"command\":" +
            "\"add_component\",\"params\":{\"target\":{\"$ref\":\"$0.id\"},\"type\":\"Rigidbody\"}}]}")]
    sealed class Batch : Command<Batch.Params>, IRunsSteps
    {

        const int MostSteps = 1000;

        public sealed class Step
        {
            [Param(Required = true)] public string command = null;

            [Param("Its parameters. {\"$ref\":\"$0.id\"} stands for a part of an earlier step's result.")]
            public JsonObject @params = null;

            public TaskRequest ToRequest() =>
                new TaskRequest { command = command, @params = @params ?? new JsonObject() };
        }

        public sealed class Params : CodeParams
        {
            [Param("Up to 1,000.", Required = true)] public List<Step> steps = null;
            [Param("Go on after a failure, and roll nothing back.")] public bool continueOnError = false;
            [Param("False rolls nothing back, and allows play and the like.")] public bool? atomic = null;
            [Param("Give every step's whole result.")] public bool verbose = false;
        }

        internal override bool ManagesUndo => true;

        public IEnumerable<TaskRequest> StepsOf(JsonObject parameters) =>
            (Shape.Unquoted(parameters.Get("steps")) as List<object>)?
                .Select(each => Shape.Unquoted(each) as JsonObject)
                .Select(step => new TaskRequest
                {
                    command = step?.Text("command"),
                    @params = Shape.Unquoted(step?.Get("params")) as JsonObject ?? new JsonObject(),
                });

        protected override Change Plan(Params p, TaskContext task)
        {
            if (p.steps.Count == 0)
                throw new CommandException("invalid_param", "'steps' is empty. Pass at least one step.");
            if (p.steps.Count > MostSteps)
                throw new CommandException("too_large",
                    $"The batch has {p.steps.Count} steps; the limit is {MostSteps}. Split it.");
            if (p.continueOnError && p.atomic == true)
                throw new CommandException("invalid_param", "Pass either 'continueOnError' or 'atomic: true'.");
            var run = new BatchRun
            {
                steps = p.steps,
                isAtomic = p.atomic ?? !p.continueOnError,
                continuesOnError = p.continueOnError,
                isVerbose = p.verbose,
            };
            return new Change(run.Summary, () => run.Start(task, dryRun: false))
            {
                DryRun = () => run.Start(task, dryRun: true),
            };
        }
    }
}
