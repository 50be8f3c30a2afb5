using System;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Keeps the game playing until Unity has written the Game view, or has had the time to.</summary>
    sealed class GameViewCapture : Continuation
    {
        readonly GameViewFile file = new GameViewFile();
        readonly Patience forFile = new Patience(2);
        readonly bool ranInBackground = Application.runInBackground;
        readonly Func<Picture, object> finish;

        /// <param name="finish">Is given null if no picture came.</param>
        public GameViewCapture(Func<Picture, object> finish)
        {
            this.finish = finish;
            if (!ranInBackground) Application.runInBackground = true;
        }

        public override bool Poll(TaskContext task, out object result)
        {
            var picture = file.Read();
            var isOver = picture != null || forFile.HasRunOut();
            result = isOver ? finish(picture) : null;
            return isOver;
        }

        public override bool TryStop() => true;

        public override void Release()
        {
            if (!ranInBackground) Application.runInBackground = false;
            file.Discard();
        }
    }
}
