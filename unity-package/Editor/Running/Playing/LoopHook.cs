using System;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.LowLevel;

namespace DSH.UnityBridge
{
    /// <summary>Calls back from inside the player loop, in each frame that the game plays, until it is disposed.</summary>
    sealed class LoopHook : IDisposable
    {
        readonly Action frameEnd, beforeUpdate, frameStart, timeAdvanced;
        int lastFrame = -1, keptAt = -1;
        bool isDisposed;

        /// <param name="frameStart">Called before the frame's time has advanced.</param>
        /// <param name="timeAdvanced">Follows each call of frameStart before any script runs, even once this is disposed.</param>
        public LoopHook(Action frameEnd, Action beforeUpdate = null, Action frameStart = null, Action timeAdvanced = null)
        {
            (this.frameEnd, this.beforeUpdate, this.frameStart, this.timeAdvanced) = (frameEnd, beforeUpdate, frameStart, timeAdvanced);
            Install();
        }

        // The Editor may also run the loop to redraw a paused game.
        bool IsNewFrame => !isDisposed && Application.isPlaying && Time.frameCount != lastFrame;

        /// <summary>Call it each tick: a game that sets a loop of its own may drop the hook.</summary>
        public void Keep()
        {
            if (IsNewFrame && Time.frameCount != keptAt) Install();
        }

        public void Install()
        {
            keptAt = Time.frameCount;
            var loop = WithoutThis(PlayerLoop.GetCurrentPlayerLoop());
            var phases = loop.subSystemList;
            int IndexOf<T>() => Array.FindIndex(phases, phase => phase.type == typeof(T)) is var at && at >= 0 ? at : phases.Length - 1;
            // Inside the phases, because some libraries find those by their position.
            if (frameStart != null) Add(ref phases[0], StartFrame, isFirst: true);
            if (timeAdvanced != null) Add(ref phases[0], FollowTime, isFirst: false);
            if (beforeUpdate != null) Add(ref phases[IndexOf<UnityEngine.PlayerLoop.Update>()], BeginUpdate, isFirst: true);
            if (frameEnd != null) Add(ref phases[IndexOf<UnityEngine.PlayerLoop.PostLateUpdate>()], EndFrame, isFirst: false);
            PlayerLoop.SetPlayerLoop(loop);
        }

        public void Dispose()
        {
            if (isDisposed) return;
            isDisposed = true;
            // Not at once, since the loop may be running.
            EditorApplication.update += Remove;
        }

        void Remove()
        {
            EditorApplication.update -= Remove;
            PlayerLoop.SetPlayerLoop(WithoutThis(PlayerLoop.GetCurrentPlayerLoop()));
        }

        void StartFrame()
        {
            if (!isDisposed && Application.isPlaying) frameStart();
        }

        void FollowTime() => timeAdvanced();

        void BeginUpdate()
        {
            if (IsNewFrame) beforeUpdate();
        }

        void EndFrame()
        {
            if (!IsNewFrame) return;
            lastFrame = Time.frameCount;
            frameEnd();
        }

        static void Add(ref PlayerLoopSystem phase, PlayerLoopSystem.UpdateFunction call, bool isFirst)
        {
            var own = new PlayerLoopSystem { type = typeof(LoopHook), updateDelegate = call };
            var others = phase.subSystemList ?? Array.Empty<PlayerLoopSystem>();
            phase.subSystemList = (isFirst ? others.Prepend(own) : others.Append(own)).ToArray();
        }

        PlayerLoopSystem WithoutThis(PlayerLoopSystem system)
        {
            system.subSystemList = system.subSystemList?.Where(part => part.updateDelegate?.Target != this).Select(WithoutThis).ToArray();
            return system;
        }
    }
}
