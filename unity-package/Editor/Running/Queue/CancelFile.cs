using System;
using System.IO;

namespace DSH.UnityBridge
{
    /// <summary>queue/ID.cancel. It is empty, or holds the word "timeout" when that is the reason.</summary>
    static class CancelFile
    {
        public const string Extension = ".cancel", Timeout = "timeout", Cancelled = "cancelled";

        public static string PathOf(string id) => Path.Combine(Folders.Queue, id + Extension);

        /// <summary>The error code that the task should end with, or null if nobody has cancelled it.</summary>
        public static string Reason(string id)
        {
            var file = new FileInfo(PathOf(id));
            if (!file.Exists) return null;
            try
            {
                var saysTimeout = file.Length < 16 && Files.Utf8.GetString(Files.Read(file.FullName)).Trim() == Timeout;
                return saysTimeout ? Timeout : Cancelled;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return Cancelled;
            }
        }

        public static void Remove(string id)
        {
            if (File.Exists(PathOf(id))) Files.TryDelete(PathOf(id));
        }

        /// <summary>A cancel from before a reused name's new file was meant for the earlier task.</summary>
        public static void RemoveIfOlderThan(WaitingTask task)
        {
            if (File.GetLastWriteTimeUtc(PathOf(task.Id)) < File.GetLastWriteTimeUtc(task.QueuePath)) Remove(task.Id);
        }
    }
}
