using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Every row of the Console, which outlives reloads. Unity's rows obey the user's filters, so those are lifted
    /// until Dispose. Main thread only, and nothing may be logged meanwhile.
    /// </summary>
    sealed class ConsoleReader : IDisposable
    {
        const int Collapse = 1, ErrorPause = 4, AllLevels = 0x380;

        static readonly Type Entries = typeof(EditorApplication).Assembly.GetType("UnityEditor.LogEntries", true);
        static readonly Type Entry = Entries.Assembly.GetType("UnityEditor.LogEntry", true);
        static readonly PropertyInfo Flags = Entries.GetProperty("consoleFlags");
        static readonly MethodInfo GetEntry = Entries.GetMethod("GetEntryInternal");

        static readonly FieldInfo Message = Entry.GetField("message"), File = Entry.GetField("file"),
            Line = Entry.GetField("line"), Column = Entry.GetField("column"), Mode = Entry.GetField("mode"),
            StackStart = Entry.GetField("callstackTextStartUTF16");

        readonly int usersFlags = (int)Flags.GetValue(null);
        readonly string usersFilter = (string)Call("GetFilteringText");
        readonly object entry = Activator.CreateInstance(Entry);

        public ConsoleReader()
        {
            if (OpenFlags != usersFlags) Flags.SetValue(null, OpenFlags);
            if (!string.IsNullOrEmpty(usersFilter)) Call("SetFilteringText", "");
            var counts = new object[] { 0, 0, 0 };
            Call("GetCountsByType", counts);
            Totals = new JsonObject { ["error"] = counts[0], ["warning"] = counts[1], ["log"] = counts[2] };
            Count = (int)Call("StartGettingEntries");
        }

        /// <summary>The Console's Error Pause button.</summary>
        public static bool PausesOnErrors
        {
            get => ((int)Flags.GetValue(null) & ErrorPause) != 0;
            set => Flags.SetValue(null, (int)Flags.GetValue(null) & ~ErrorPause | (value ? ErrorPause : 0));
        }

        public int Count { get; }
        public JsonObject Totals { get; }

        int OpenFlags => (usersFlags | AllLevels) & ~Collapse;

        public ConsoleRow this[int row]
        {
            get
            {
                GetEntry.Invoke(null, new[] { row, entry });
                return new ConsoleRow
                {
                    Text = (string)Message.GetValue(entry) ?? "",
                    File = (string)File.GetValue(entry),
                    Line = (int)Line.GetValue(entry),
                    Column = (int)Column.GetValue(entry),
                    Mode = (int)Mode.GetValue(entry),
                    StackStart = (int)StackStart.GetValue(entry),
                };
            }
        }

        /// <summary>Compile errors stay.</summary>
        public static void Clear() => Call("Clear");

        /// <summary>The errors of the last compilation. They show a tick after compilationFinished.</summary>
        public static List<ConsoleRow> CompileErrors()
        {
            using var console = new ConsoleReader();
            return Enumerable.Range(0, console.Count).Select(row => console[row])
                .Where(row => row.IsCompileError).ToList();
        }

        public void Dispose()
        {
            Call("EndGettingEntries");
            if (OpenFlags != usersFlags) Flags.SetValue(null, usersFlags);
            if (!string.IsNullOrEmpty(usersFilter)) Call("SetFilteringText", usersFilter);
        }

        static object Call(string name, params object[] arguments) => Entries.GetMethod(name).Invoke(null, arguments);
    }
}
