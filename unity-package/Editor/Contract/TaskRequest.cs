namespace DSH.UnityBridge
{
    /// <summary>What a task file asks for. Field names are those of the file.</summary>
    sealed class TaskRequest
    {
        /// <summary>What a .cs file in the queue asks for.</summary>
        public const string ScriptCommand = "run_script";

        [Param("The command's name.", Required = true)] public string command = null;
        [Param("Its parameters.")] public JsonObject @params = new JsonObject();
        [Param("Check the request and change nothing.")] public bool dryRun = false;
        [Param("Refuse it if it may change something.")] public bool readOnly = false;
        [Param("Withdraw or stop the task after this long.", Min = 0)] public double? timeoutMs = null;
        [Param("Who asks, for the history.")] public string origin = null;
        [Param("The id of the first attempt, when this is a repaired script.")] public string retryOf = null;
        [Param("The same in all tasks of a client that is to hear of scene switches.")] public string connection = null;
        [Param("How often it had been answered scene_changed when it made the call.")] public long? refusals = null;

        public static JsonObject ForScript(string file, string source) => new JsonObject
        {
            ["command"] = ScriptCommand,
            ["params"] = new JsonObject { ["file"] = file, ["source"] = source },
        };

        public TaskRequest AsDryRun() => new TaskRequest { command = command, @params = @params, dryRun = true };
    }
}
