namespace DSH.UnityBridge
{
    enum CheckTarget { editor, player }

    [Command("check_code", "Gives the compile errors of the .cs files on disk, with no import and no reload.",
        Example = "{\"paths\": [\"Assets/Player.cs\"]}")]
    sealed class CheckCode : Query<CheckCode.Params>
    {
        public sealed class Params
        {
            [Param("Files or folders. Only their assemblies, and those that use them, are checked.")]
            public string[] paths = null;

            [Param("'player' finds what compiles in the Editor and breaks a build.")]
            public CheckTarget target = CheckTarget.editor;

            [Param("Wait for the full answer in place of a quick one.")] public bool exact = false;
            [Param("The most errors to list.", Min = 1, Max = 1000)] public int maxErrors = 20;
        }

        protected override object Read(Params p, TaskContext task) => CheckerCall.Of(Declaration.Name, p, p.target, task);
    }
}
