using System;
using System.Collections.Generic;
using System.Threading;
using StandIn;

namespace UnityEditor
{
    class LogEntry
    {
        public string message;
        public string file;
        public int line;
        public int column;
        public int mode;
        public int instanceID;
        public int identifier;
        public int globalLineIndex;
        public int callstackTextStartUTF8;
        public int callstackTextStartUTF16;

        internal static void RemoveLogEntriesByMode(int mode) => ConsoleWindow.RemoveByMode(mode);
    }

    /// <summary>The rows that the Console shows. Other threads cannot log between Start and End.</summary>
    sealed class LogEntries
    {
        sealed class Row
        {
            public int Index;
            public LogEntry Entry;
            public int Repeats = 1;
        }

        static List<Row> rows;

        public static int consoleFlags
        {
            get => MainThread.Checked((int)ConsoleWindow.Flags);
            set => ConsoleWindow.Flags = (ConsoleFlags)MainThread.Checked(value);
        }

        static List<Row> OpenRows => MainThread.Checked(rows) ??
            throw new InvalidOperationException("Console rows can only be read after StartGettingEntries.");

        public static void SetConsoleFlag(int bit, bool value) =>
            consoleFlags = value ? consoleFlags | bit : consoleFlags & ~bit;

        public static string GetFilteringText() => MainThread.Checked(ConsoleWindow.FilterText);

        public static void SetFilteringText(string filteringText) =>
            ConsoleWindow.FilterText = MainThread.Checked(filteringText) ?? "";

        public static int GetCount() => VisibleRows().Count;
        public static int GetEntryCount(int row) => OpenRows[row].Repeats;

        public static void Clear()
        {
            MainThread.Check();
            ConsoleWindow.Clear();
        }

        public static int StartGettingEntries()
        {
            rows = VisibleRows();
            Monitor.Enter(ConsoleWindow.Entries);
            return rows.Count;
        }

        public static void EndGettingEntries()
        {
            rows = null;
            Monitor.Exit(ConsoleWindow.Entries);
        }

        public static bool GetEntryInternal(int row, LogEntry outputEntry)
        {
            if (row < 0 || row >= OpenRows.Count) return false;
            var entry = rows[row].Entry;
            outputEntry.message = entry.message;
            outputEntry.file = entry.file;
            outputEntry.line = entry.line;
            outputEntry.column = entry.column;
            outputEntry.mode = entry.mode;
            outputEntry.instanceID = entry.instanceID;
            outputEntry.identifier = 0;
            outputEntry.globalLineIndex = rows[row].Index;
            outputEntry.callstackTextStartUTF8 = entry.callstackTextStartUTF8;
            outputEntry.callstackTextStartUTF16 = entry.callstackTextStartUTF16;
            return true;
        }

        /// <summary>The toolbar's counters: they count hidden levels, but obey Collapse and the filter.</summary>
        public static void GetCountsByType(ref int errorCount, ref int warningCount, ref int logCount)
        {
            errorCount = RowsOf(ConsoleFlags.ShowErrors).Count;
            warningCount = RowsOf(ConsoleFlags.ShowWarnings).Count;
            logCount = RowsOf(ConsoleFlags.ShowLogs).Count;
        }

        static List<Row> VisibleRows() => RowsOf(ConsoleWindow.Flags);

        static List<Row> RowsOf(ConsoleFlags levels)
        {
            MainThread.Check(nameof(LogEntries));
            var found = new List<Row>();
            var collapsed = ConsoleWindow.Flags.HasFlag(ConsoleFlags.Collapse) ? new Dictionary<string, Row>() : null;
            lock (ConsoleWindow.Entries)
            {
                for (var index = 0; index < ConsoleWindow.Entries.Count; index++)
                {
                    var entry = ConsoleWindow.Entries[index];
                    if ((levels & ConsoleWindow.LevelOf(entry)) == 0 || !MatchesFilter(entry)) continue;
                    var row = new Row { Index = index, Entry = entry };
                    if (collapsed == null || collapsed.TryAdd(entry.message, row)) found.Add(row);
                    else collapsed[entry.message].Repeats++;
                }
            }

            return found;
        }

        static bool MatchesFilter(LogEntry entry) => entry.message.IndexOf(
            ConsoleWindow.FilterText, 0, entry.callstackTextStartUTF16, StringComparison.OrdinalIgnoreCase) >= 0;
    }
}
