namespace DSH.UnityBridge
{
    [Command(Name, "Runs a C# file's static Run(), as dropping it into the queue does.", Changes.Anything)]
    sealed class RunScript : Command<RunScript.Params>
    {
        public const string Name = "run_script", DefaultFile = "Task.cs";

        public sealed class Params : ScriptParams
        {
            [Param("A whole C# 9 file that has a class with a static Run().", Required = true)]
            public string source = null;

            [Param("The file's name, for errors and stack traces.")] public string file = DefaultFile;
        }

        public static JsonObject RequestFor(string file, string source) => new JsonObject
        {
            ["command"] = Name,
            ["params"] = new JsonObject { ["file"] = file, ["source"] = source },
        };

        protected override Change Plan(Params p, TaskContext task) =>
            ScriptRun.Plan($"Run {p.file}", p.file, p, task);
    }
}
