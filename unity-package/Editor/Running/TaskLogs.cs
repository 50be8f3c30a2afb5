using System;
using System.Collections.Generic;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Collects what any thread logs while a task runs. Repeats are counted, and the size is bounded.
    /// </summary>
    sealed class TaskLogs
    {
        // Errors get room of their own, so that chatter cannot push them out.
        const int RoomForAny = 8000, RoomForErrors = 12000, MostMessageChars = 2000, CostOfEntry = 30;

        readonly List<object> entries;
        int used, omitted;

        public TaskLogs(List<object> earlier = null)
        {
            entries = earlier ?? new List<object>();
            used = earlier == null ? 0 : JsonWriter.ByteCount(earlier);
            Application.logMessageReceivedThreaded += Add;
        }

        public static string NameOf(LogType type) =>
            type == LogType.Log ? "log" : type == LogType.Warning ? "warning" : "error";

        public List<object> Close()
        {
            Application.logMessageReceivedThreaded -= Add;
            lock (entries)
            {
                var all = new List<object>(entries);
                if (omitted > 0) all.Add(Entry("warning", $"{omitted} more messages are in the Console only."));
                return all;
            }
        }

        void Add(string text, string stack, LogType type)
        {
            var name = NameOf(type);
            var message = Bounded.Text(text ?? "", MostMessageChars);
            lock (entries)
            {
                var last = entries.Count == 0 ? null : (JsonObject)entries[entries.Count - 1];
                if (last?.Text("message") == message && last.Text("type") == name)
                    last["count"] = Convert.ToInt64(last.Get("count") ?? 1) + 1;
                else if (used >= (name == "error" ? RoomForErrors : RoomForAny))
                    omitted++;
                else
                {
                    var frames = name == "error" ? StackTraces.Tidy(stack) : null;
                    entries.Add(Entry(name, message).With("stack", frames));
                    used += message.Length + (frames?.Length ?? 0) + CostOfEntry;
                }
            }
        }

        static JsonObject Entry(string type, string message) =>
            new JsonObject { ["type"] = type, ["message"] = message };
    }
}
