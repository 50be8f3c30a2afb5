using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>The parts of one run, in the order in which they were asked for.</summary>
    sealed class PlayParts
    {
        readonly List<PlayPart> parts = new List<PlayPart>();
        readonly PlayRun run;
        int begun;
        bool isLive;

        public PlayParts(PlayRun run) => this.run = run;

        public T Find<T>() where T : PlayPart => parts.OfType<T>().FirstOrDefault();

        public T Get<T>() where T : PlayPart, new()
        {
            if (Find<T>() is T known) return known;
            var part = new T();
            parts.Add(part);
            if (isLive) Begin();
            return part;
        }

        public void BeforePlay() => parts.ForEach(part => part.BeforePlay());

        public void Begin()
        {
            isLive = true;
            while (begun < parts.Count) parts[begun++].Begin(run);
        }

        public void FrameEnded()
        {
            for (var index = 0; index < begun; index++) parts[index].FrameEnded(run);
        }

        public void Report(JsonObject answer)
        {
            for (var index = 0; index < begun; index++) parts[index].Report(answer);
        }

        public void End()
        {
            isLive = false;
            while (begun > 0) Surely(parts[--begun].End);
        }

        /// <summary>One thing that cannot be put back must not keep the others from it.</summary>
        public static void Surely(Action restore)
        {
            try
            {
                restore();
            }
            catch (Exception error)
            {
                Debug.LogException(error);
            }
        }
    }
}
