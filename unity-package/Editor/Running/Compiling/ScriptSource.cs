using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>A command that takes C#, which is compiled before its turn. Safe on any thread.</summary>
    interface IRunsScript
    {
        string SourceParam { get; }

        /// <summary>Null for a call that has no C#.</summary>
        ScriptSource SourceOf(JsonObject parameters);
    }

    /// <summary>The C# that a request carries.</summary>
    sealed class ScriptSource
    {
        public readonly string Text, File;

        /// <summary>A snippet gets the usual imports; a file says its own.</summary>
        public readonly bool IsSnippet;

        /// <summary>Asks for the script's repaired text instead of its code.</summary>
        public bool Mends { get; set; }

        public ScriptSource(string text, string file, bool isSnippet) =>
            (Text, File, IsSnippet) = (text, file, isSnippet);

        /// <summary>For a text that is a playtest's expressions, one after another: the name, length and kind of each.</summary>
        public List<object> Conditions;

        public string Key => Files.Sha256(Files.Utf8.GetBytes($"{IsSnippet} {Mends}\n{File}\n{JsonWriter.Write(Conditions)}\n{Text}"));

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
