using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Notices that Play mode, which was asked for, is not going to start.</summary>
    sealed class PlayEntry
    {
        readonly Patience patience = new Patience(1);

        /// <summary>Call it each tick until Play mode has started.</summary>
        public void RequireUnderWay()
        {
            if (!PlayState.IsEditing || EditorApplication.isCompiling) patience.Renew();
            else if (patience.HasRunOut())
            {
                CompileErrors.RequireNone();
                throw new CommandException("invalid_state", "Play mode did not start, or ended at once: a script or the user stopped it. See get_logs.");
            }
        }
    }
}
