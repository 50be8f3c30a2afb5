using System;
using System.IO;

namespace DSH.UnityBridge
{
    /// <summary>A file in queue/. The polling thread reads and compiles it ahead, which changes nothing.</summary>
    sealed class WaitingTask
    {
        static readonly TimeSpan WritingPause = TimeSpan.FromSeconds(1), CompilingPause = TimeSpan.FromSeconds(1);

        public readonly string FileName, Id, QueuePath;
        public readonly DateTime Arrived;

        (DateTime written, long length) stamp;
        DateTime unchangedSince;
        volatile bool isReady, hasLeft;

        public WaitingTask(string fileName, DateTime arrived)
        {
            FileName = fileName;
            Id = TaskFile.IdOf(fileName);
            QueuePath = Path.Combine(Folders.Queue, fileName);
            Arrived = arrived;
        }

        public TaskFile File { get; private set; }
        public Compilation Script { get; private set; }
        public bool IsReady => isReady;

        public DateTime? Deadline => File?.Request?.timeoutMs is double timeout
            ? Arrived.AddMilliseconds(Math.Min(timeout, int.MaxValue))
            : (DateTime?)null;

        /// <summary>Whether the tasks behind it have waited long for its script to be compiled.</summary>
        public bool IsSlowToCompile => Script?.IsDone == false && DateTime.UtcNow - Arrived > CompilingPause;

        public void Leave() => hasLeft = true;

        public void Prepare(DateTime now, ScriptCompiler compiler)
        {
            if (isReady) return;
            var info = new FileInfo(QueuePath);
            if (!info.Exists) return;
            if (File == null || stamp != (info.LastWriteTimeUtc, info.Length))
            {
                stamp = (info.LastWriteTimeUtc, info.Length);
                unchangedSince = now;
                var file = File = TaskFile.Read(QueuePath);
                var source = File.Request == null ? null : ScriptSource.Of(File.Request);
                Script = source == null ? null : compiler.Compile(source, () => !hasLeft && File == file);
            }
            if (Script != null && !Script.IsDone) return;
            var looksUnfinished = File.LooksUnfinished || File.IsScript && Script != null && Script.LooksUnfinished;
            isReady = !looksUnfinished || (now - unchangedSince).Duration() >= WritingPause;
        }
    }
}
