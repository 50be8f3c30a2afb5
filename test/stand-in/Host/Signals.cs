using System;
using System.Runtime.InteropServices;
using System.Threading;
using Mono.Unix;
using Mono.Unix.Native;

namespace StandIn.Host
{
    /// <summary>
    /// The user's hands: SIGTERM and SIGINT quit, SIGUSR1 gives focus, SIGUSR2 takes it. The scripting domain reads
    /// them from two unmanaged cells (see Desktop.cs), as a call across domains would allocate on every tick.
    /// </summary>
    sealed class Signals
    {
        const int QuitCell = 0;
        const int FocusCell = 4;
        const int OwnerCheckMs = 1000;
        const int OrphanGraceMs = 3000;

        readonly EventWaitHandle wake = new(false, EventResetMode.AutoReset, "StandIn.Wake");
        readonly UnixSignal terminate = new(Signum.SIGTERM);
        readonly UnixSignal interrupt = new(Signum.SIGINT);
        readonly UnixSignal focus = new(Signum.SIGUSR1);
        readonly UnixSignal blur = new(Signum.SIGUSR2);
        readonly int owner;

        public Signals(Options options)
        {
            owner = options.Owner;
            Set(QuitCell, 0);
            Set(FocusCell, Environment.GetEnvironmentVariable("STAND_IN_UNFOCUSED") == "1" ? 0 : 1);
            new Thread(Listen) { IsBackground = true }.Start();
        }

        public IntPtr Cells { get; } = Marshal.AllocHGlobal(8);

        void Listen()
        {
            var signals = new[] { terminate, interrupt, focus, blur };
            while (owner == 0 || Syscall.getppid() == owner)
            {
                UnixSignal.WaitAny(signals, OwnerCheckMs);
                if (terminate.Reset() | interrupt.Reset()) Set(QuitCell, 1);
                if (focus.Reset()) Set(FocusCell, 1);
                if (blur.Reset()) Set(FocusCell, 0);
            }

            Set(QuitCell, 1);
            Thread.Sleep(OrphanGraceMs);
            Libc._exit(1);
        }

        void Set(int cell, int value)
        {
            Marshal.WriteInt32(Cells, cell, value);
            wake.Set();
        }
    }
}
