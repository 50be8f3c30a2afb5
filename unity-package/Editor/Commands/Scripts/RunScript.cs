namespace DSH.UnityBridge
{
    [Command(TaskRequest.ScriptCommand, "Runs a C# file's static Run(), as dropping it into the queue does.",
        Changes.Anything)]
    sealed class RunScript : Command<RunScript.Params>, IRunsScript
    {
        public sealed class Params : ScriptParams
        {
            [Param("A whole C# 9 file that has a class with a static Run().", Required = true)]
            public string source = null;

            [Param("The file's name, for errors and stack traces.")] public string file = "Task.cs";
        }

        internal override Rollback Rollback => Rollback.Whole;

        public string SourceParam => nameof(Params.source);

        public ScriptSource SourceOf(JsonObject parameters)
        {
            var p = Shape.Bind<Params>(parameters, "");
            return new ScriptSource(p.source, p.file, isSnippet: false);
        }

        protected override Change Plan(Params p, TaskContext task) =>
            ScriptRun.Plan($"Run {p.file}", p.file, p.source, p, task);
    }
}
