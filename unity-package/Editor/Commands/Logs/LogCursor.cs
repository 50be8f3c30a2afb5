using System;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using System.Threading;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A place in the Console. Rows have no ids, and a clear or a compilation shifts them, so a cursor holds two
    /// clues: the last row before it that no compilation removes, and how many messages had been logged by then.
    /// The second tells a cleared Console that has filled with the same text from an unchanged one.
    /// </summary>
    static class LogCursor
    {
        public const string Start = "start";

        const string LoggedKey = "DSHUnityBridge.Logged";

        static int logged;

        /// <summary>Take it before the Console is opened.</summary>
        public static int Logged => logged;

        [InitializeOnLoadMethod]
        static void CountMessages()
        {
            logged = SessionState.GetInt(LoggedKey, 0);
            Application.logMessageReceivedThreaded += (text, stack, type) => Interlocked.Increment(ref logged);
            AssemblyReloadEvents.beforeAssemblyReload += () => SessionState.SetInt(LoggedKey, logged);
        }

        /// <summary>The cursor from which reading goes on with this row.</summary>
        public static string Before(int row, ConsoleReader console, int loggedNow)
        {
            var anchor = row;
            while (anchor > 0 && console[anchor - 1].IsFromCompiler) anchor--;
            var hash = anchor == 0 ? 0 : Hash(console[anchor - 1]);
            var parts = new[] { anchor, hash, row - anchor, loggedNow - (console.Count - row) };
            return SessionTag + string.Concat(parts.Select(part => $".{part:x}"));
        }

        public static int RowOf(string cursor, ConsoleReader console, int loggedNow)
        {
            if (cursor == Start) return 0;
            if (!Regex.IsMatch(cursor, @"^[0-9a-f]{4}(\.[0-9a-f]{1,8}){4}\z"))
                throw new CommandException("invalid_param",
                    $"cursor must be the 'cursor' of an earlier reply, or '{Start}'.");
            if (!cursor.StartsWith(SessionTag, StringComparison.Ordinal)) return 0;
            var parts = cursor.Split('.').Select(part => int.Parse(part, NumberStyles.HexNumber)).ToArray();
            var (anchor, hash, compilerRows, loggedThen) = (parts[1], parts[2], parts[3], parts[4]);

            var row = Mathf.Clamp(anchor, 0, console.Count);
            while (row > 0 && Hash(console[row - 1]) != hash) row--;
            while (compilerRows-- > 0 && row < console.Count && console[row].IsFromCompiler) row++;
            return Mathf.Clamp(console.Count - (loggedNow - loggedThen), 0, row);
        }

        static string SessionTag => Session.Id[..4];

        // Not GetHashCode, which a runtime may vary between domains.
        static int Hash(ConsoleRow row) => row.Text.Aggregate(17, (hash, c) => unchecked(hash * 31 + c)) & 0xffffff;
    }
}
