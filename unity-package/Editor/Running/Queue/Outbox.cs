using System;
using System.Collections.Generic;
using System.IO;

namespace DSH.UnityBridge
{
    /// <summary>One half of an answer, in a form that survives a reload.</summary>
    sealed class Delivery
    {
        public ClaimedTask task;
        public string envelope;
        public bool isForHistory;
        public Effects effects;
    }

    /// <summary>
    /// Delivers answers: history, then the result, then the marker. What a full disk or a held file stops is tried
    /// again, and neither half waits for the other. Safe on any thread.
    /// </summary>
    sealed class Outbox
    {
        const int MostUndelivered = 1000;

        readonly Journal journal;
        readonly ResultFolder results;
        readonly List<Delivery> undelivered;

        public Outbox(Journal journal, ResultFolder results, Delivery[] fromBeforeReload)
        {
            undelivered = new List<Delivery>(fromBeforeReload);
            this.journal = journal;
            this.results = results;
        }

        /// <summary>Raised on any thread.</summary>
        public event Action<ClaimedTask> Answered;

        public void Answer(ClaimedTask task, Outcome outcome)
        {
            if (task.secrets != null) Scrub(outcome, task.secrets);
            var envelope = JsonWriter.Write(outcome.ToEnvelope(task));
            CancelFile.Remove(task.id);
            // A client took back an earlier task of this name.
            Files.TryDelete(Path.Combine(Folders.Staging, task.id + ".withdrawn"));
            Deliver(new Delivery { task = task, envelope = envelope, isForHistory = true, effects = outcome.Effects });
            Deliver(new Delivery { task = task, envelope = envelope });
            Answered?.Invoke(task);
        }

        public void Retry()
        {
            lock (undelivered) undelivered.RemoveAll(Attempt);
        }

        // The result was scrubbed before it was cut to size.
        static void Scrub(Outcome outcome, List<string> secrets)
        {
            outcome.Logs = Secrets.Scrub(outcome.Logs, secrets);
            outcome.Error = Secrets.Scrub(outcome.Error, secrets)?.With("code", outcome.Error.Get("code"));
        }

        public Delivery[] Undelivered()
        {
            lock (undelivered) return undelivered.ToArray();
        }

        void Deliver(Delivery delivery)
        {
            if (Attempt(delivery)) return;
            lock (undelivered)
            {
                if (undelivered.Count == MostUndelivered) undelivered.RemoveAt(0);
                undelivered.Add(delivery);
            }
        }

        bool Attempt(Delivery delivery)
        {
            var task = delivery.task;
            try
            {
                if (delivery.isForHistory) journal.RecordFinished(task, delivery.envelope, delivery.effects);
                else
                {
                    results.Publish(task, Files.Utf8.GetBytes(delivery.envelope));
                    if (task.path != null) Files.TryDelete(task.path);
                }
                return true;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return false;
            }
        }
    }
}
