using System;
using System.Collections.Generic;
using System.Globalization;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>What one domain leaves for the next. Main thread only.</summary>
    sealed class Handover
    {
        const string Key = "DSHUnityBridge.Handover.";

        public readonly long Tick;
        public readonly DateTime LastScan;
        public readonly string JournalSegment;
        public readonly OpenWork Work;

        public Handover(long tick, DateTime lastScan, string journalSegment, OpenWork work)
        {
            Tick = tick;
            LastScan = lastScan;
            JournalSegment = journalSegment;
            Work = work;
        }

        // Most reloads find the bridge idle. They are spared the JSON code, which takes Mono 25 ms to compile.
        public void Leave()
        {
            SessionState.SetString(Key + "tick", Tick.ToString(CultureInfo.InvariantCulture));
            SessionState.SetString(Key + "lastScan", LastScan.Ticks.ToString(CultureInfo.InvariantCulture));
            SessionState.SetString(Key + "segment", JournalSegment ?? "");
            if (!Work.IsEmpty) SessionState.SetString(Key + "work", JsonWriter.Write(JsonValues.State(Work)));
        }

        public static Handover Take() => new Handover(
            TakeNumber("tick", 0),
            new DateTime(TakeNumber("lastScan", DateTime.UtcNow.Ticks), DateTimeKind.Utc),
            Take("segment"),
            Take("work") is string json ? Read(json) : new OpenWork());

        // The reload may have brought another version of this package.
        static OpenWork Read(string json)
        {
            try
            {
                return Shape.Bind<OpenWork>(JsonReader.Parse(json), "");
            }
            catch (CommandException)
            {
                return new OpenWork { IsLost = true };
            }
        }

        static long TakeNumber(string name, long otherwise) =>
            Take(name) is string digits ? long.Parse(digits, CultureInfo.InvariantCulture) : otherwise;

        static string Take(string name)
        {
            var text = SessionState.GetString(Key + name, "");
            SessionState.EraseString(Key + name);
            return text == "" ? null : text;
        }
    }

    sealed class OpenWork
    {
        public sealed class Place
        {
            public string fileName;
            public DateTime arrived;
        }

        public Delivery[] undelivered = new Delivery[0];
        public Place[] line = new Place[0];
        public SuspendedTask running;
        public SuspendedTask[] aside = new SuspendedTask[0];
        public Approval[] approvals = new Approval[0];
        public List<Grant> grants = new List<Grant>();
        public List<string> secrets = new List<string>(), reported = new List<string>();

        /// <summary>What was open must be found in the history, as after a crash.</summary>
        internal bool IsLost;

        internal bool IsEmpty => running == null && aside.Length == 0 &&
            undelivered.Length + line.Length + approvals.Length + grants.Count + secrets.Count + reported.Count == 0;
    }
}
