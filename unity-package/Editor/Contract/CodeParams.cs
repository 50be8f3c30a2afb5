namespace DSH.UnityBridge
{
    /// <summary>Whether a command depends on the project's code, which is then brought up to date before it runs.</summary>
    public enum CodeUse
    {
        /// <summary>It does not, unless it is project code itself or runs a script.</summary>
        Unstated,

        /// <summary>In the calls whose plan comes across a project's type, or a name that no loaded code has.</summary>
        WhenMet,

        Always,
    }

    /// <summary>The base of the parameters of each command that uses project code.</summary>
    public class CodeParams
    {
        internal const string Refresh = nameof(refresh);

        [Param("False uses the loaded code.")] public bool refresh = true;
    }
}
