using UnityEditor;

namespace DSH.UnityBridge
{
    static class EditMode
    {
        public const string EndsWithPlay = "Play mode is on: this change ends with it.";

        /// <param name="action">Begins the message, such as "Saving a scene".</param>
        public static void Require(string action)
        {
            if (EditorApplication.isPlaying || EditorApplication.isPlayingOrWillChangePlaymode)
                throw new CommandException("invalid_state",
                    $"{action} is not possible in Play mode. Call play with action 'exit' first.");
        }
    }
}
