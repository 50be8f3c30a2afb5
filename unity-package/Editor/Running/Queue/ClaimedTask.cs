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

        /// <summary>A person's consent to it, once it has started.</summary>
        public Grant grant;

        public bool isReadOnly, skipsRefresh;

        /// <summary>Its script did not compile with the old code, and has yet to with the new.</summary>
        public bool mayNeedRepair;

        /// <summary>How often in a row it has had changed scripts compiled, without finding the code up to date.</summary>
        public int catchUps;

        /// <summary>Null after a reload, by when the request is in the history.</summary>
        internal TaskFile File { get; private set; }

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

        /// <summary>For a task that starts anew after a reload, which may have brought its command's secret parameters.</summary>
        internal void Reread(TaskFile file) => (File, secrets) = (file, Secrets.ToScrub(command, file.SecretValues));
    }
}
