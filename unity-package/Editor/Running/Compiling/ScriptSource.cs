namespace DSH.UnityBridge
{
    /// <summary>A command that takes C#, which is compiled before its turn. Safe on any thread.</summary>
    interface IRunsScript
    {
        string SourceParam { get; }
        ScriptSource SourceOf(JsonObject parameters);
    }

    /// <summary>The C# that a request carries.</summary>
    sealed class ScriptSource
    {
        public readonly string Text, File;

        /// <summary>A snippet gets the usual imports; a file says its own.</summary>
        public readonly bool IsSnippet;

        public ScriptSource(string text, string file, bool isSnippet) =>
            (Text, File, IsSnippet) = (text, file, isSnippet);

        public string Key => Files.Sha256(Files.Utf8.GetBytes($"{IsSnippet}\n{File}\n{Text}"));

        /// <summary>Null for other commands, and for bad parameters, which the command itself reports.</summary>
        public static ScriptSource Of(TaskRequest request)
        {
            try
            {
                return Declarations.Named(request.command)?.As<IRunsScript>()?.SourceOf(request.@params);
            }
            catch (CommandException)
            {
                return null;
            }
        }
    }
}
