using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>How a task ended.</summary>
    sealed class Outcome
    {
        public JsonObject Result, Error;
        public List<object> Logs = new List<object>();
        public long Ms;

        /// <summary>Null for a task that never started.</summary>
        public Effects Effects;

        public static Outcome Failure(CommandException error) => new Outcome { Error = error.ToJson() };

        /// <summary>For a task that ends without a result of its own.</summary>
        /// <param name="ran">"no", "maybe" or "running".</param>
        public static Outcome Unfinished(string code, string ran, string message) =>
            Failure(new CommandException(code, message).With("ran", ran));

        public static Outcome Withdrawn(string reason, ClaimedTask ahead = null) =>
            Unfinished(reason, "no", reason != CancelFile.Timeout
                ? "The task was cancelled before it started."
                : "The task was still waiting when its timeoutMs ran out, and was withdrawn. " + (ahead == null
                    ? "Send it again to run it."
                    : $"The Editor is running {ahead.id} ({ahead.command}): wait for that id, or dismiss any dialog " +
                    "in Unity, and then send this again."));

        public static Outcome Interrupted(string cause) => Unfinished("interrupted", "maybe",
            $"{cause} while the task was running. It is not run again: check what it did before you resend it.");

        public JsonObject ToEnvelope(ClaimedTask task)
        {
            var instance = new JsonObject
            {
                ["projectName"] = Session.ProjectName,
                ["unityVersion"] = Session.UnityVersion,
                ["pid"] = Session.ProcessId,
            };
            var envelope = new JsonObject { ["id"] = task.id, ["ok"] = Error == null, ["command"] = task.command }
                .With("ms", Ms)
                .With("instance", instance)
                .With("retryOf", task.retryOf)
                .With("result", Result)
                .With("error", Error)
                .With("scenes", ChangedScenes(task));
            return (Effects?.Tell(envelope, task.secrets) ?? envelope).With("logs", Logs);
        }

        // A command's result names the scene of its one object itself.
        object ChangedScenes(ClaimedTask task)
        {
            var scenes = Effects?.seen.Select(change => change.scene).Where(scene => scene != null).Distinct().ToList();
            var named = Result?.Get("scene") ?? Result?.Get("openPrefab");
            return scenes?.Exists(scene => !scene.Equals(named)) == true
                ? scenes.ConvertAll<object>(scene => Secrets.Scrub(scene, task.secrets))
                : null;
        }
    }
}
