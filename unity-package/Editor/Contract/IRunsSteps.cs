using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>A command that runs others, and so is judged by those.</summary>
    interface IRunsSteps
    {
        /// <summary>From unchecked parameters. A step that cannot be read names no command.</summary>
        /// <returns>Null if the parameters hold no list of steps.</returns>
        IEnumerable<TaskRequest> StepsOf(JsonObject parameters);
    }
}
