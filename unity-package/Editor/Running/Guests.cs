namespace DSH.UnityBridge
{
    /// <summary>A command of which some calls steer a running game, and so must not wait for the task that plays it.</summary>
    interface ISteersPlay
    {
        /// <param name="parameters">Unchecked.</param>
        bool Steers(JsonObject parameters);
    }

    /// <summary>Which requests may pass a running task that admits guests, as a playtest does.</summary>
    static class Guests
    {
        public static bool Steers(TaskRequest request) =>
            request != null && Declarations.Named(request.command)?.As<ISteersPlay>()?.Steers(request.@params) == true;

        /// <summary>A batch is left out, since its steps may take any time.</summary>
        public static bool OnlyReads(TaskRequest request) => request != null && Declarations.Named(request.command) is { } command &&
            (command.Changes == Changes.Nothing || command.As<IMayOnlyRead>()?.OnlyReads(request.@params) == true);
    }
}
