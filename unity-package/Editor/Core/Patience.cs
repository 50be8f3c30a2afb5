using System.Diagnostics;

namespace DSH.UnityBridge
{
    /// <summary>
    /// A limit on waiting, asked once a tick. It takes ticks as well as time to run out, so that one long import or
    /// frame does not use it up. It starts afresh after a reload.
    /// </summary>
    sealed class Patience
    {
        const int FewestTicks = 10;

        readonly Stopwatch clock = new Stopwatch();
        readonly double seconds;
        int ticks;

        public Patience(double seconds) => this.seconds = seconds;

        public bool HasRunOut()
        {
            clock.Start();
            return ++ticks > FewestTicks && clock.Elapsed.TotalSeconds > seconds;
        }

        public void Renew()
        {
            clock.Reset();
            ticks = 0;
        }
    }
}
