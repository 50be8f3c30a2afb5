using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>Writes results/ and keeps it small; history has whatever is pruned. Safe on any thread.</summary>
    sealed class ResultFolder
    {
        const string Prefix = "result_";
        const int KeptForLong = 256, KeptAtMost = 10000, PrunedAtOnce = 16;
        static readonly TimeSpan LongLife = TimeSpan.FromHours(1), ShortLife = TimeSpan.FromSeconds(15);

        readonly Queue<(string id, DateTime written)> oldestFirst = new Queue<(string, DateTime)>();
        readonly Dictionary<string, DateTime> latest = new Dictionary<string, DateTime>(StringComparer.Ordinal);

        static string ResultPath(string id) => Path.Combine(Folders.Results, Prefix + id + ".json");

        static string MarkerPath(string id) => Path.Combine(Folders.Results, Prefix + id + ".done");

        public static bool HasAnswer(string id) => File.Exists(MarkerPath(id));

        public static JsonObject ReadAnswer(string id) => Files.ReadJson(ResultPath(id));

        /// <summary>Whether the id was used before. Its marker goes, so that nobody takes it for the new one.</summary>
        public static bool RemoveEarlierAnswer(string id)
        {
            if (!HasAnswer(id)) return false;
            if (Files.TryDelete(MarkerPath(id))) Files.TryDelete(ResultPath(id));
            return true;
        }

        public void Publish(ClaimedTask task, byte[] envelope)
        {
            var marker = new JsonObject
            {
                ["bytes"] = envelope.Length,
                ["sha256"] = Files.Sha256(envelope),
                ["taskSha256"] = task.taskSha256,
            };
            lock (oldestFirst)
            {
                RemoveEarlierAnswer(task.id);
                Files.Write(ResultPath(task.id), envelope);
                Folders.Publish(MarkerPath(task.id), Files.JsonBytes(marker));
                Remember(task.id, DateTime.UtcNow);
            }
        }

        /// <summary>Takes over the results from before a reload, ahead of any new one.</summary>
        public void Adopt()
        {
            var markers = new DirectoryInfo(Folders.Results).GetFiles(Prefix + "*.done");
            lock (oldestFirst)
                foreach (var marker in markers.OrderBy(file => file.LastWriteTimeUtc))
                    Remember(Path.GetFileNameWithoutExtension(marker.Name)[Prefix.Length..], marker.LastWriteTimeUtc);
        }

        public void Prune(DateTime now)
        {
            for (var i = 0; i < PrunedAtOnce && PruneOldest(now); i++) { }
        }

        /// <returns>How many results there were.</returns>
        public int Clear()
        {
            lock (oldestFirst)
            {
                var removed = latest.Keys.Count(RemoveEarlierAnswer);
                latest.Clear();
                oldestFirst.Clear();
                return removed;
            }
        }

        bool PruneOldest(DateTime now)
        {
            lock (oldestFirst)
            {
                if (oldestFirst.Count == 0) return false;
                var (id, written) = oldestFirst.Peek();
                var life = oldestFirst.Count > KeptForLong ? ShortLife : LongLife;
                if (oldestFirst.Count <= KeptAtMost && now - written < life) return false;
                oldestFirst.Dequeue();
                if (latest.TryGetValue(id, out var newest) && newest == written && latest.Remove(id))
                    RemoveEarlierAnswer(id);
                return true;
            }
        }

        void Remember(string id, DateTime written)
        {
            latest[id] = written;
            oldestFirst.Enqueue((id, written));
        }
    }
}
