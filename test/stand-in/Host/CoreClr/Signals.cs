using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;

namespace StandIn.Host
{
    /// <summary>Brings signals to the desk. Windows has none, so there a file of the signal's name stands for each.</summary>
    static class Signals
    {
        const int LookMs = 20;
        const PosixSignal User1 = (PosixSignal)10;
        const PosixSignal User2 = (PosixSignal)12;

        // One that is collected stops listening.
        static readonly List<PosixSignalRegistration> Registrations = new();

        public static void Listen(Desk desk, string folder)
        {
            var signals = new (string name, PosixSignal number, Action act)[]
            {
                ("SIGTERM", PosixSignal.SIGTERM, desk.Quit),
                ("SIGINT", PosixSignal.SIGINT, desk.Quit),
                ("SIGUSR1", User1, () => desk.SetFocus(true)),
                ("SIGUSR2", User2, () => desk.SetFocus(false)),
            };
            foreach (var (name, number, act) in signals)
            {
                if (Os.IsWindows) new Thread(() => Watch($"{folder}/{name}", act)) { IsBackground = true }.Start();
                else Registrations.Add(PosixSignalRegistration.Create(number, signal => Handle(signal, act)));
            }
        }

        static void Handle(PosixSignalContext signal, Action act)
        {
            signal.Cancel = true;
            act();
        }

        static void Watch(string file, Action act)
        {
            for (; ; Thread.Sleep(LookMs))
            {
                if (!File.Exists(file)) continue;
                File.Delete(file);
                act();
            }
        }
    }
}
