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
            var end = run.StartOf(this) + wait;
            while (run.Frame < end) yield return Moment.FrameEnd;
        }
    }
}
