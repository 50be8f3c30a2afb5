using System.Collections.Generic;

namespace StandIn
{
    /// <summary>One assembly of the project, with everything that its compilation needs.</summary>
    sealed class ScriptAssembly
    {
        public string Name;
        public string OutputPath;
        public bool IsEditorOnly;

        /// <summary>Empty for Assembly-CSharp and its like, which have no definition file.</summary>
        public JsonFile Definition = new();

        public string DefinitionPath;
        public string[] Defines;

        /// <summary>.NET's and Unity's assemblies.</summary>
        public string[] InstalledReferences;

        public string[] Plugins;

        public List<string> Sources { get; } = new();
        public List<ScriptAssembly> References { get; } = new();
    }
}
