using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using UnityEditor;
using UnityEditor.Compilation;
using UnityEngine;

namespace StandIn
{
    [Flags]
    enum ConsoleFlags
    {
        Collapse = 1 << 0,
        ClearOnPlay = 1 << 1,
        ErrorPause = 1 << 2,
        ShowLogs = 1 << 7,
        ShowWarnings = 1 << 8,
        ShowErrors = 1 << 9,
        ClearOnBuild = 1 << 11,
        ClearOnRecompile = 1 << 12,
    }

    /// <summary>The Console's entries and the user's filters. Any thread may add to it.</summary>
    static class ConsoleWindow
    {
        const int ScriptingError = 1 << 8;
        const int ScriptingWarning = 1 << 9;
        const int ScriptingLog = 1 << 10;
        const int CompileError = 1 << 11;
        const int CompileWarning = 1 << 12;
        const int Sticky = 1 << 13;
        const int ScriptingException = 1 << 17;
        const int ScriptingAssertion = 1 << 21;
        const int FromScript = 1 << 14 | 1 << 18 | 1 << 23;

        public static readonly List<LogEntry> Entries = new();

        public static ConsoleFlags Flags = ConsoleFlags.ShowLogs | ConsoleFlags.ShowWarnings | ConsoleFlags.ShowErrors |
            ConsoleFlags.ClearOnPlay | ConsoleFlags.ClearOnBuild;

        public static string FilterText = "";

        public static void Add(LogType type, string message, string stackTrace, UnityEngine.Object context)
        {
            var (file, line) = FirstLocation(stackTrace);
            var mode = FromScript | type switch
            {
                LogType.Log => ScriptingLog,
                LogType.Warning => ScriptingWarning,
                LogType.Assert => ScriptingAssertion,
                LogType.Exception => ScriptingException | ScriptingError,
                _ => ScriptingError,
            };
            var entry = new LogEntry { file = file, line = line, column = -1, mode = mode };
            entry.instanceID = context?.GetHashCode() ?? 0;
            Append(entry, message, stackTrace);
            var isError = type is not (LogType.Log or LogType.Warning);
            if (isError && Flags.HasFlag(ConsoleFlags.ErrorPause) && MainThread.IsCurrent && Application.Playing) PlayMode.SetPaused(true);
        }

        /// <summary>Each compilation's messages replace those of the one before.</summary>
        public static void ShowCompilerMessages(IEnumerable<CompilerMessage> messages)
        {
            RemoveByMode(CompileError | CompileWarning);
            foreach (var message in messages)
            {
                var isError = message.type == CompilerMessageType.Error;
                var entry = new LogEntry { file = message.file, line = message.line, column = message.column };
                entry.mode = isError ? CompileError | Sticky : CompileWarning;
                Append(entry, message.message, "");
                Logs.Announce(isError ? LogType.Error : LogType.Warning, message.message, "");
            }
        }

        public static void Clear() => Remove(entry => (entry.mode & Sticky) == 0);

        public static void ClearIf(ConsoleFlags option)
        {
            if (Flags.HasFlag(option)) Clear();
        }

        public static void RemoveByMode(int mode) => Remove(entry => (entry.mode & mode) != 0);

        public static ConsoleFlags LevelOf(LogEntry entry) =>
            (entry.mode & ScriptingLog) != 0 ? ConsoleFlags.ShowLogs
            : (entry.mode & (ScriptingWarning | CompileWarning)) != 0 ? ConsoleFlags.ShowWarnings
            : ConsoleFlags.ShowErrors;

        public static void Save(BinaryWriter state)
        {
            state.Write((int)Flags);
            state.Write(FilterText);
            lock (Entries)
            {
                state.WriteList(Entries, entry =>
                {
                    state.Write(entry.message);
                    state.Write(entry.file);
                    state.Write(entry.line);
                    state.Write(entry.column);
                    state.Write(entry.mode);
                    state.Write(entry.instanceID);
                    state.Write(entry.callstackTextStartUTF8);
                    state.Write(entry.callstackTextStartUTF16);
                });
            }
        }

        public static void Restore(BinaryReader state)
        {
            Flags = (ConsoleFlags)state.ReadInt32();
            FilterText = state.ReadString();
            Entries.AddRange(state.ReadList(() => new LogEntry
            {
                message = state.ReadString(),
                file = state.ReadString(),
                line = state.ReadInt32(),
                column = state.ReadInt32(),
                mode = state.ReadInt32(),
                instanceID = state.ReadInt32(),
                callstackTextStartUTF8 = state.ReadInt32(),
                callstackTextStartUTF16 = state.ReadInt32(),
            }));
        }

        static void Append(LogEntry entry, string message, string stackTrace)
        {
            var head = stackTrace == "" ? message : message + "\n";
            entry.message = head + stackTrace;
            entry.callstackTextStartUTF16 = head.Length;
            entry.callstackTextStartUTF8 = Encoding.UTF8.GetByteCount(head);
            lock (Entries) Entries.Add(entry);
        }

        static void Remove(Predicate<LogEntry> match)
        {
            lock (Entries) Entries.RemoveAll(match);
        }

        static (string file, int line) FirstLocation(string stackTrace)
        {
            const string marker = " (at ";
            var start = stackTrace.IndexOf(marker, StringComparison.Ordinal) + marker.Length;
            var end = start < marker.Length ? -1 : stackTrace.IndexOf(")\n", start, StringComparison.Ordinal);
            var colon = end < 0 ? -1 : stackTrace.LastIndexOf(':', end);
            return colon > start && int.TryParse(stackTrace[(colon + 1)..end], out var line)
                ? (stackTrace[start..colon], line)
                : ("", 0);
        }
    }
}
