using System;
using System.Collections.Generic;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Delivers answers: history, then the result, then the marker. What a full disk or a held file stops is tried
    /// again, and neither half waits for the other. Safe on any thread.
    /// </summary>
    sealed class Outbox
    {
        const int MostUndelivered = 1000;

        readonly Journal journal;
        readonly ResultFolder results;
        readonly List<Action> undelivered = new List<Action>();

        public Outbox(Journal journal, ResultFolder results)
        {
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
            Deliver(() => journal.RecordFinished(task, envelope, outcome.Effects));
            Deliver(() =>
            {
                results.Publish(task, Files.Utf8.GetBytes(envelope));
                if (task.path != null) Files.TryDelete(task.path);
            });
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

        void Deliver(Action delivery)
        {
            if (Attempt(delivery)) return;
            lock (undelivered)
            {
                if (undelivered.Count == MostUndelivered) undelivered.RemoveAt(0);
                undelivered.Add(delivery);
            }
        }

        static bool Attempt(Action delivery)
        {
            try
            {
                delivery();
                return true;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                return false;
            }
        }
    }
}
