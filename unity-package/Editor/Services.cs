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
            public DateTime lastScan = DateTime.UtcNow;
            public string journalSegment;
            public List<Place> line = new List<Place>();
            public SuspendedTask running;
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
            Outbox = new Outbox(Journal, Results);
            Scanner = new QueueScanner(Line, handover.lastScan);
            Runner = new TaskRunner(Line, Journal, Outbox, Activity, handover.running);
            Heartbeat = new Heartbeat(Line, Runner, Activity, handover.tick);
            foreach (var place in handover.line) Line.Join(new WaitingTask(place.fileName, place.arrived));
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
                tick = Heartbeat.Tick,
                lastScan = Scanner.LastScan,
                journalSegment = Journal.Close(),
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
            foreach (var task in Line.All().Select(Line.Claim).Where(task => task != null)) Outbox.Answer(task, closed);
            Outbox.Retry();
            Journal.Close();
        }
    }
}
