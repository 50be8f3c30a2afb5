using System.Collections.Generic;
using System.IO;

namespace DSH.UnityBridge
{
    /// <summary>A task that has left queue/ and is owed one answer. Its public fields survive a reload.</summary>
    sealed class ClaimedTask
    {
        public string id, path, command, retryOf, taskSha256;

        /// <summary>Tells this task from any other with the same id.</summary>
        public string entry;

        public bool started, mayHoldSecret;

        /// <summary>What its answer must not show. Usually null.</summary>
        public List<string> secrets;

        /// <summary>Null after a reload, by when the request is in the history.</summary>
        internal readonly TaskFile File;

        /// <summary>The hash would let a reader of the history test guesses at a secret.</summary>
        internal string RecordedSha256 => mayHoldSecret ? "" : taskSha256;

        public ClaimedTask() { }

        public ClaimedTask(WaitingTask task, TaskFile file)
        {
            File = file;
            id = task.Id;
            entry = Session.NextEntry();
            path = Path.Combine(Folders.Claimed, entry + "." + id + Path.GetExtension(task.FileName));
            command = file.Json?.Text("command") ?? (file.IsScript ? TaskRequest.ScriptCommand : "");
            retryOf = file.Request?.retryOf;
            taskSha256 = file.Bytes == null ? "" : Files.Sha256(file.Bytes);
            mayHoldSecret = file.MayHoldSecret;
            secrets = Secrets.ToScrub(command, file.SecretValues);
        }
    }
}
