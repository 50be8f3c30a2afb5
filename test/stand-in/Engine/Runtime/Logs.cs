using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>Sends a message to the log file, the Console and scripts' callbacks, from any thread.</summary>
    static class Logs
    {
        [ThreadStatic] static bool insideCallback;

        public static Action<LogType, string, string, Object> ToConsole;

        public static void Write(LogType type, string message, string stackTrace, Object context)
        {
            ToConsole(type, message, stackTrace, context);
            Announce(type, message, stackTrace);
        }

        public static void Announce(LogType type, string message, string stackTrace)
        {
            Console.Out.Write(stackTrace == "" ? message + "\n" : $"{message}\n{stackTrace}\n");
            if (insideCallback) return;
            insideCallback = true;
            try
            {
                Callbacks.Raise(() => Application.RaiseLog(message, stackTrace, type));
            }
            finally
            {
                insideCallback = false;
            }
        }
    }
}
