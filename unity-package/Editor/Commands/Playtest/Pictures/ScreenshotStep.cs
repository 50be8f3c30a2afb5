using System.Collections.Generic;

namespace DSH.UnityBridge
{
    [PlayStep("screenshot", "{\"screenshot\":true}")]
    sealed class ScreenshotStep : PlayStep
    {
        [Param("True, or a label.", Required = true)] public object screenshot = null;

        Shots shots;

        public override bool NeedsLoop => false;

        public override void Prepare(PlayRun run)
        {
            if (!(screenshot is true or string)) throw new CommandException("invalid_param", "'screenshot' must be true, or a label for the picture.");
            shots = run.Part<Shots>();
            shots.Reserve();
        }

        public override IEnumerable<Moment> Play(PlayRun run)
        {
            var shot = Shots.CanRender ? shots.Order(screenshot is "true" ? null : screenshot as string) : null;
            if (shot == null) run.Note("No picture was taken: this Editor cannot render (-nographics), or lacks com.unity.modules.imageconversion.");
            // Unity draws the Game view in one frame, and may need another to write it. Both are played anyway, so that a headless run is the same.
            yield return Moment.FrameEnd;
            shot?.TakeByCamera(run.Frame);
            yield return Moment.FrameEnd;
        }
    }
}
