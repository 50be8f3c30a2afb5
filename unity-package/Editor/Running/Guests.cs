using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>A command of which some calls steer a running game, and so must not wait for the task that plays it.</summary>
    interface ISteersPlay
    {
        /// <param name="parameters">Unchecked.</param>
        bool Steers(JsonObject parameters);
    }

    /// <summary>Which requests may pass a running task that admits guests, as a playtest does.</summary>
    sealed class Guests
    {
        readonly HashSet<(string, string)> waitingSenders = new HashSet<(string, string)>();
        bool hasUnreadTask;

        public static bool Steers(TaskRequest request) =>
            request != null && Declarations.Named(request.command)?.As<ISteersPlay>()?.Steers(request.@params) == true;

        /// <summary>Ask in the order of the line. A read passes no task of its own sender, since it may be meant to see what that does.</summary>
        public bool Admit(WaitingTask task, bool hasRoom)
        {
            var request = task.File?.Request;
            hasUnreadTask |= task.File == null;
            var sender = (request?.origin, request?.connection);
            if (hasRoom && !hasUnreadTask && task.IsReady && OnlyReads(request) && !waitingSenders.Contains(sender)) return true;
            waitingSenders.Add(sender);
            return false;
        }

        /// <summary>A batch is left out, since its steps may take any time.</summary>
        static bool OnlyReads(TaskRequest request) => request != null && Declarations.Named(request.command) is { } command &&
            (command.Changes == Changes.Nothing || command.As<IMayOnlyRead>()?.OnlyReads(request.@params) == true);
    }
}
