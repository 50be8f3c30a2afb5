using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>What a command or a script can know and say about the task that it runs in.</summary>
    public sealed class TaskContext
    {
        /// <summary>The size that a reply is kept under unless the caller asks for more.</summary>
        public const int DefaultReplyBytes = 16000;

        static TaskContext current;

        volatile string stopReason;
        volatile JsonObject progress;
        volatile Action onStop;

        internal TaskContext(ClaimedTask task, TaskRunner runner, Compilation script, Effects effects)
        {
            (Id, Claimed, Runner, Script, Effects) = (task.id, task, runner, script, effects);
            effects.Entry = task.entry;
        }

        /// <summary>The running task, or null between tasks.</summary>
        public static TaskContext Current
        {
            get => current;
            internal set => (current, Effects.Current) = (value, value?.Effects);
        }

        public string Id { get; }

        /// <summary>The task was cancelled or has timed out. Long work should look at this and end.</summary>
        public bool IsStopRequested => stopReason != null;

        /// <summary>A larger result is cut to this size, and kept whole in the history.</summary>
        public int MaxReplyBytes { get; set; } = DefaultReplyBytes;

        internal string StopReason => stopReason;
        internal JsonObject Progress => progress;
        internal ClaimedTask Claimed { get; }
        internal List<string> SecretValues => Claimed.secrets;
        internal TaskRunner Runner { get; }
        internal Effects Effects { get; }

        /// <summary>While it is set, reads and pausing pass this task.</summary>
        internal bool AdmitsGuests { get; set; }

        /// <summary>The code of the task, or of the batch step that is running.</summary>
        internal Compilation Script { get; set; }

        /// <summary>Of the script that has just ended, until its outcome has been told.</summary>
        internal Conclusion Conclusion { private get; set; }

        /// <summary>Lists an object that the command has made in the answer's 'changes'.</summary>
        public void Created(UnityEngine.Object created) => Effects.Note(ChangeEntry.Of(ChangeKind.created, created));

        /// <summary>Shows in editor.json and in the CLI.</summary>
        /// <param name="fraction">From 0 to 1, if known.</param>
        public void Report(string message, float? fraction = null) =>
            progress = new JsonObject().With("message", Bounded.Text(Secrets.Scrub(message, SecretValues), 200))
                .With("fraction", fraction);

        /// <summary>Call it once the work has been released.</summary>
        internal Outcome Concluded(Outcome outcome)
        {
            Conclusion?.Explain(outcome.Result, outcome.Error);
            Conclusion = null;
            return outcome;
        }

        internal void ClearProgress() => progress = null;

        internal void RequestStop(string reason)
        {
            stopReason ??= reason;
            onStop?.Invoke();
        }

        /// <summary>The action may be called on any thread, and more than once.</summary>
        internal void WhenStopRequested(Action action)
        {
            onStop = action;
            if (IsStopRequested) action();
        }
    }
}
