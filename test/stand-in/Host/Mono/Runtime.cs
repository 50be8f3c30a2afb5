using System;
using System.Runtime.InteropServices;
using System.Threading;
using Mono.Unix;
using Mono.Unix.Native;

namespace StandIn.Host
{
    /// <summary>Unity up to 6: the scripts' side is an AppDomain.</summary>
    sealed class Runtime
    {
        public const string WayToEditorFolder = "../..";

        const int LockExclusiveWithoutWaiting = 2 | 4;
        const int FirstRealTimeSignal = 34;
        const int LastRealTimeSignal = 64;

        readonly Options options;
        readonly Desk desk;

        public Runtime(Options options)
        {
            this.options = options;
            desk = new Desk(options, OpenWake());
            var signals = Array.ConvertAll(new[] { Signum.SIGTERM, Signum.SIGINT, Signum.SIGUSR1, Signum.SIGUSR2 }, name => new UnixSignal(name));
            new Thread(() => Listen(signals)) { IsBackground = true }.Start();
            KeepBlockedThreadsBlocked();
        }

        /// <summary>By its name, every domain gets the same one.</summary>
        public static EventWaitHandle OpenWake() => new(false, EventResetMode.AutoReset, "StandIn.Wake");

        /// <summary>Null if another process has it. Mono's own FileShare holds only within a process.</summary>
        public static IDisposable TryLock(string file)
        {
            var descriptor = Syscall.open(file, OpenFlags.O_RDWR | OpenFlags.O_CREAT | OpenFlags.O_CLOEXEC, FilePermissions.DEFFILEMODE);
            return flock(descriptor, LockExclusiveWithoutWaiting) == 0 ? new UnixStream(descriptor) : null;
        }

        public byte[] RunAndUnload(byte[] state)
        {
            var domain = AppDomain.CreateDomain("Unity Child Domain");
            options.Publish(domain);
            domain.SetData("StandIn.SignalCells", desk.Cells.ToInt64());
            var entry = (DomainEntry)domain.CreateInstanceAndUnwrap(typeof(DomainEntry).Assembly.FullName, typeof(DomainEntry).FullName);
            state = entry.Run(state);

            // Mono aborts the domain's threads and waits for them without a limit, here as in Unity.
            AppDomain.Unload(domain);
            return state;
        }

        /// <summary>
        /// Mono on Linux frees a thread from a blocking read with a real-time signal. In Unity such a thread hangs
        /// the reload, so here the read is restarted instead.
        /// </summary>
        static void KeepBlockedThreadsBlocked()
        {
            for (var signal = FirstRealTimeSignal; signal <= LastRealTimeSignal; signal++) siginterrupt(signal, 0);
        }

        void Listen(UnixSignal[] signals)
        {
            const int patienceMs = 1000;
            while (true)
            {
                UnixSignal.WaitAny(signals, patienceMs);
                foreach (var signal in Array.FindAll(signals, signal => signal.Reset()))
                {
                    if (signal.Signum is Signum.SIGTERM or Signum.SIGINT) desk.Quit();
                    else desk.SetFocus(signal.Signum == Signum.SIGUSR1);
                }
            }
        }

        [DllImport("libc")] static extern int flock(int descriptor, int operation);
        [DllImport("libc")] static extern int siginterrupt(int signal, int interrupts);
    }
}
