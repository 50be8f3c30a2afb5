using System;
using System.Threading;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>While it lives, the Editor plays one frame straight after another, with or without focus.</summary>
    sealed class FastFrames : IDisposable
    {
        const int LongestRestMs = 20, NoLimit = -1;

        readonly bool ranInBackground = Application.runInBackground;
        readonly AutoResetEvent isPlayingFrame = new AutoResetEvent(false);
        readonly LoopHook hook;
        volatile bool isOver;
        int liftedRate;

        public FastFrames()
        {
            hook = new LoopHook(AskForNextTick, frameStart: StartFrame, timeAdvanced: RestoreRate);
            new Thread(Signal) { Name = "DSH Unity Bridge frames", IsBackground = true }.Start();
            Keep();
        }

        /// <summary>Call it each tick, in case the game has undone what this needs.</summary>
        public void Keep()
        {
            hook.Keep();
            if (!Application.runInBackground) Application.runInBackground = true;
        }

        public void Dispose()
        {
            if (isOver) return;
            isOver = true;
            hook.Dispose();
            isPlayingFrame.Set();
            if (!ranInBackground) Application.runInBackground = false;
        }

        void AskForNextTick() => isPlayingFrame.Set();

        // Unity waits out targetFrameRate as it advances time. Lifted only for that, the game never sees another than its own.
        void StartFrame()
        {
            AskForNextTick();
            liftedRate = Application.targetFrameRate;
            if (liftedRate > 0) Application.targetFrameRate = NoLimit;
        }

        void RestoreRate()
        {
            if (liftedRate > 0) Application.targetFrameRate = liftedRate;
            liftedRate = 0;
        }

        // Only another thread than the main one can cut the Editor's rest short.
        void Signal()
        {
            while (!isOver)
                if (isPlayingFrame.WaitOne(LongestRestMs)) EditorActivity.Wake();
        }
    }
}
