using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using UnityEditor;
using UnityEngine;

namespace DSH.UnityBridge
{
    /// <summary>Steps an IEnumerator as Unity does in Play mode, and by the Editor's ticks in Edit mode.</summary>
    sealed class ScriptCoroutine : Continuation
    {
        const int MostNested = 10000;

        // A game may freeze its time for a moment, as after a hit.
        const int MostFrozenSeconds = 5;

        static readonly FieldInfo Seconds =
            typeof(WaitForSeconds).GetField("m_Seconds", BindingFlags.Instance | BindingFlags.NonPublic);

        readonly Stack<IEnumerator> open = new Stack<IEnumerator>();
        Func<bool> isDue = () => true;
        object lastValue;

        public ScriptCoroutine(IEnumerator steps) => open.Push(steps);

        static bool GameRuns => EditorApplication.isPlaying && !EditorApplication.isPaused;

        public override bool Poll(TaskContext task, out object result)
        {
            result = null;
            if (!isDue()) return false;
            while (open.Count > 0)
            {
                if (!open.Peek().MoveNext())
                {
                    open.Pop();
                    continue;
                }
                var yielded = open.Peek().Current;
                if (!(yielded is IEnumerator inner))
                {
                    isDue = WaitFor(yielded, task);
                    return false;
                }
                if (open.Count == MostNested)
                    throw new CommandException("runtime_error",
                        $"Coroutines nest over {MostNested} deep. Give the recursion an end, or make it a loop.");
                open.Push(inner);
            }
            result = lastValue;
            return true;
        }

        /// <summary>Runs the finally blocks of the steps that are still open.</summary>
        public override void Release()
        {
            while (open.Count > 0)
                try
                {
                    (open.Pop() as IDisposable)?.Dispose();
                }
                catch (Exception error)
                {
                    if (!(error is OperationCanceledException)) Debug.LogException(error);
                }
        }

        Func<bool> WaitFor(object yielded, TaskContext task)
        {
            switch (yielded)
            {
                case WaitForSeconds wait: return After((float)Seconds.GetValue(wait));
                case AsyncOperation operation: return () => operation.isDone;
                case WaitForFixedUpdate _: return NextChangeOf(() => Time.fixedTime);
                case Coroutine _:
                    throw new CommandException("runtime_error",
                        "Unity does not tell when a started Coroutine ends. Yield the IEnumerator itself, " +
                        "without StartCoroutine.");
            }
            if (Awaited.Of(yielded) is Awaited awaited) return () => awaited.Poll(task, out _);
            if (open.Count == 1) lastValue = yielded is YieldInstruction ? null : yielded;
            return NextChangeOf(() => Time.frameCount);
        }

        static Func<bool> After(float seconds)
        {
            var realEnd = EditorApplication.timeSinceStartup + seconds;
            var gameEnd = EditorApplication.isPlaying ? Time.timeAsDouble + seconds : (double?)null;
            var lastRunning = EditorApplication.timeSinceStartup;
            return () =>
            {
                var now = EditorApplication.timeSinceStartup;
                if (gameEnd == null || !EditorApplication.isPlaying) return now >= realEnd;
                if (Time.timeAsDouble >= gameEnd) return true;
                if (EditorApplication.isPaused) throw StandsStill("the game is paused", "Resume it with play");
                if (Time.timeScale > 0) lastRunning = now;
                if (now - lastRunning > MostFrozenSeconds) throw StandsStill("Time.timeScale is 0", "Set it to 1");
                return false;
            };
        }

        static CommandException StandsStill(string cause, string remedy) => new CommandException("invalid_state",
            $"WaitForSeconds cannot end, because {cause}. {remedy}, or yield a WaitForSecondsRealtime.");

        // The Editor can tick several times in one frame of the game.
        static Func<bool> NextChangeOf(Func<double> clock)
        {
            var start = clock();
            return () => !GameRuns || clock() != start;
        }
    }
}
