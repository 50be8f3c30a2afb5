using System.Collections.Generic;

namespace DSH.UnityBridge
{
    [PlayStep("wait", "{\"wait\":10}")]
    sealed class WaitStep : PlayStep
    {
        [Param("In frames.", Required = true, Min = 0, Max = PlaytestParams.MostFrames)] public int wait = 0;

        public override bool NeedsLoop => false;

        public override IEnumerable<Moment> Play(PlayRun run)
        {
            // The frame in which the game starts counts too.
            var end = (Index == 0 ? 0 : run.Frame) + wait;
            while (run.Frame < end) yield return Moment.FrameEnd;
        }
    }
}
