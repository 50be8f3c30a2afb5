using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>The parts that serve the queue in this domain, and what they hand on to the next.</summary>
    sealed class Services
    {
        const string HandoverKey = "DSHUnityBridge.Handover";

        sealed class Handover
        {
            public long tick;
            public Delivery[] undelivered = new Delivery[0];
            public DateTime lastScan = DateTime.UtcNow;
            public string journalSegment;
            public List<Place> line = new List<Place>();
            public SuspendedTask running;
            public Approval[] approvals = new Approval[0];
            public List<Grant> grants = new List<Grant>();
            public List<string> secrets = new List<string>(), reported = new List<string>();
        }

        sealed class Place
        {
            public string fileName;
            public DateTime arrived;
        }

        public readonly WaitingLine Line = new WaitingLine();
        public readonly ResultFolder Results = new ResultFolder();
        public readonly EditorActivity Activity = new EditorActivity();
        public readonly ScriptCompiler Compiler = new ScriptCompiler();
        public readonly SettingsStore Settings = new SettingsStore();
        public readonly Grants Grants;
        public readonly Approvals Approvals;
        public readonly UserTasks UserTasks;
        public readonly Journal Journal;
        public readonly Outbox Outbox;
        public readonly QueueScanner Scanner;
        public readonly TaskRunner Runner;
        public readonly Heartbeat Heartbeat;

        public Services()
        {
            var saved = SessionState.GetString(HandoverKey, "");
            SessionState.EraseString(HandoverKey);
            var handover = saved == "" ? new Handover() : Shape.Bind<Handover>(JsonReader.Parse(saved), "");

            Journal = new Journal(handover.journalSegment);
            Outbox = new Outbox(Journal, Results, handover.undelivered);
            Grants = new Grants(handover.grants);
            Outbox.Answered += task => Grants.Take(task);
            Approvals = new Approvals(Outbox, Grants, handover.approvals);
            UserTasks = new UserTasks(Grants, Outbox, handover.reported);
            Secrets.Remember(handover.secrets);
            Scanner = new QueueScanner(Line, handover.lastScan);
            var gate = new Gate(Settings, Approvals, Grants);
            Runner = new TaskRunner(Line, Journal, Outbox, Activity, gate, handover.running);
            Heartbeat = new Heartbeat(Line, Runner, Activity, Settings, handover.tick);
            foreach (var place in handover.line) Line.Join(new WaitingTask(place.fileName, place.arrived));
        }

        /// <summary>Ends tasks that have not started. Safe on any thread.</summary>
        /// <returns>How many there were.</returns>
        public int AnswerWaiting(WaitingTask[] tasks, Func<Outcome> outcome)
        {
            var answered = 0;
            foreach (var task in tasks.Select(Line.Claim).Where(task => task != null))
            {
                Outbox.Answer(task, outcome());
                answered++;
            }
            return answered;
        }

        public void HandOver()
        {
            var running = Runner.Suspend();
            Outbox.Retry();
            try
            {
                Heartbeat.AnnounceReload();
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // editor.json is only advice.
            }
            var handover = new Handover
            {
                running = running,
                approvals = Approvals.Open,
                grants = Grants.Suspend(),
                secrets = Secrets.Suspend(),
                reported = UserTasks.Unreported,
                tick = Heartbeat.Tick,
                lastScan = Scanner.LastScan,
                journalSegment = Journal.Close(),
                undelivered = Outbox.Undelivered(),
                line = Line.All().Select(task => new Place { fileName = task.FileName, arrived = task.Arrived })
                    .ToList(),
            };
            SessionState.SetString(HandoverKey, JsonWriter.Write(JsonValues.From(handover)));
            Session.Suspend();
            Compiler.Suspend();
        }

        public void ShutDown()
        {
            Heartbeat.Remove();
            Compiler.ShutDown();
            Runner.Interrupt("The Editor quit");
            var closed = Outcome.Unfinished("no_editor", "no", "The Editor quit before the task's turn came.");
            AnswerWaiting(Line.All(), () => closed);
            Approvals.EndAll(closed);
            Outbox.Retry();
            Journal.Close();
        }
    }
}
