using System;
using System.Threading;
using UnityEngine;

namespace StandIn
{
    static class Dialogs
    {
        const int CancelButton = 1;
        const int PollMs = 10;

        /// <summary>Blocks the main thread until the user picks a button. The second one is Cancel.</summary>
        public static int Show(string title, string message, params string[] buttons)
        {
            if (Launch.IsBatchMode)
            {
                Logs.Write(LogType.Assert, $"Cancelling DisplayDialog: {title} {message}\n" +
                    "This should not be called in batch mode.", StackTraces.OfCaller(), null);
                return CancelButton;
            }

            Console.WriteLine($"Dialog: {title} [{string.Join("] [", buttons)}]");
            UserFiles.Show("dialog", string.Join("\0", title, message, string.Join("\0", buttons)));
            string answer;
            while ((answer = UserFiles.Read("answer")) == null && !Desktop.QuitRequested) Thread.Sleep(PollMs);
            UserFiles.Hide("dialog");
            UserFiles.Hide("answer");
            return answer == null ? CancelButton : int.Parse(answer);
        }
    }
}
