namespace DSH.UnityBridge
{
    /// <summary>The C# that a request carries.</summary>
    sealed class ScriptSource
    {
        public readonly string Text, File;

        /// <summary>A snippet gets the usual imports; a file says its own.</summary>
        public readonly bool IsSnippet;

        ScriptSource(string text, string file, bool isSnippet) => (Text, File, IsSnippet) = (text, file, isSnippet);

        public string Key => Files.Sha256(Files.Utf8.GetBytes($"{IsSnippet}\n{File}\n{Text}"));

        /// <summary>Null for other commands, and for bad parameters, which the command itself reports.</summary>
        public static ScriptSource Of(TaskRequest request)
        {
            try
            {
                if (request.command == Eval.Name)
                    return new ScriptSource(Shape.Bind<Eval.Params>(request.@params, "").code, Eval.Name, true);
                if (request.command != RunScript.Name) return null;
                var script = Shape.Bind<RunScript.Params>(request.@params, "");
                return new ScriptSource(script.source, script.file, false);
            }
            catch (CommandException)
            {
                return null;
            }
        }
    }
}
