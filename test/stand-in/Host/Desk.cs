using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace StandIn.Host
{
    /// <summary>
    /// The user's hands: SIGTERM and SIGINT quit, SIGUSR1 gives focus, SIGUSR2 takes it. The scripts' side reads
    /// them from two unmanaged cells (see Desktop.cs), as a call across domains would allocate on every tick.
    /// </summary>
    sealed class Desk
    {
        const int QuitCell = 0;
        const int FocusCell = 4;
        const int OwnerCheckMs = 1000;
        const int OrphanGraceMs = 3000;

        readonly EventWaitHandle wake;

        public Desk(Options options, EventWaitHandle wake)
        {
            this.wake = wake;
            Set(QuitCell, false);
            SetFocus(Environment.GetEnvironmentVariable("STAND_IN_UNFOCUSED") != "1");
            if (options.Owner != 0) new Thread(() => QuitAfter(options.Owner)) { IsBackground = true }.Start();
        }

        public IntPtr Cells { get; } = Marshal.AllocHGlobal(8);

        public void Quit() => Set(QuitCell, true);

        public void SetFocus(bool hasFocus) => Set(FocusCell, hasFocus);

        void QuitAfter(int owner)
        {
            while (Os.IsParentAlive(owner)) Thread.Sleep(OwnerCheckMs);
            Quit();
            Thread.Sleep(OrphanGraceMs);
            Os.Crash(1);
        }

        void Set(int cell, bool value)
        {
            Marshal.WriteInt32(Cells, cell, value ? 1 : 0);
            wake.Set();
        }
    }
}
