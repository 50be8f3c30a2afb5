using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace StandIn
{
    /// <summary>What the user does to the Editor's window, as the host's Desk.cs reports it.</summary>
    static class Desktop
    {
        const int QuitCell = 0;
        const int FocusCell = 4;

        static readonly IntPtr Cells = new(Launch.FromHost<long>("SignalCells"));

        public static readonly EventWaitHandle Wake = Launch.FromHost<EventWaitHandle>("Wake");

        public static bool HasFocus => !Launch.IsBatchMode && Marshal.ReadInt32(Cells, FocusCell) != 0;

        public static bool QuitRequested
        {
            get => Marshal.ReadInt32(Cells, QuitCell) != 0;
            set => Marshal.WriteInt32(Cells, QuitCell, value ? 1 : 0);
        }
    }
}
