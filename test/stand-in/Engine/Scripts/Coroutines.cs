using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;

namespace UnityEngine
{
    public class YieldInstruction { }

    public sealed class WaitForEndOfFrame : YieldInstruction { }

    public sealed class WaitForFixedUpdate : YieldInstruction { }

    public sealed class WaitForSeconds : YieldInstruction
    {
        internal float m_Seconds;

        public WaitForSeconds(float seconds) => m_Seconds = seconds;
    }

    public sealed class Coroutine : YieldInstruction
    {
        internal readonly Stack<IEnumerator> stack = new();
        internal MonoBehaviour script;
        internal IEnumerator routine;
        internal string method;
        internal object awaited;
        internal double due;
        internal int frame;

        internal Coroutine() { }

        internal bool IsOver => stack.Count == 0 || !script;
    }

    public abstract class CustomYieldInstruction : IEnumerator
    {
        public abstract bool keepWaiting { get; }
        public object Current => null;

        public bool MoveNext() => keepWaiting;
        public virtual void Reset() { }
    }

    public sealed class WaitUntil : CustomYieldInstruction
    {
        readonly Func<bool> predicate;

        public WaitUntil(Func<bool> predicate) => this.predicate = predicate;

        public override bool keepWaiting => !predicate();
    }

    public sealed class WaitWhile : CustomYieldInstruction
    {
        readonly Func<bool> predicate;

        public WaitWhile(Func<bool> predicate) => this.predicate = predicate;

        public override bool keepWaiting => predicate();
    }

    public class WaitForSecondsRealtime : CustomYieldInstruction
    {
        float? end;

        public WaitForSecondsRealtime(float time) => waitTime = time;

        public float waitTime { get; set; }

        public override bool keepWaiting
        {
            get
            {
                if (Time.realtimeSinceStartup >= (end ??= Time.realtimeSinceStartup + waitTime)) end = null;
                return end != null;
            }
        }
    }
}

namespace StandIn
{
    static class Coroutines
    {
        static readonly List<Coroutine> Runs = new();

        public static Coroutine Start(MonoBehaviour script, IEnumerator routine, string method)
        {
            if (!script.owner.activeInHierarchy)
            {
                Debug.LogError(
                    $"Coroutine couldn't be started because the the game object '{script.name}' is inactive!");
                return null;
            }
            var run = new Coroutine { script = script, routine = routine, method = method };
            run.stack.Push(routine);
            Runs.Add(run);
            Step(run);
            return run;
        }

        public static void Stop(MonoBehaviour script, Predicate<Coroutine> matches)
        {
            script.Use("StopCoroutine");
            foreach (var run in Runs)
                if (run.script == script && matches(run)) run.stack.Clear();
        }

        public static void Clear() => Runs.Clear();

        /// <param name="phase">The instruction that names this point of the frame, or null for after Update.</param>
        public static void Resume(Type phase)
        {
            Runs.RemoveAll(run => run.IsOver);
            for (int index = 0, count = Runs.Count; index < count; index++)
                if (!Runs[index].IsOver && IsDue(Runs[index], phase)) Step(Runs[index]);
        }

        static bool IsDue(Coroutine run, Type phase) => run.awaited switch
        {
            WaitForEndOfFrame or WaitForFixedUpdate => run.awaited.GetType() == phase,
            Coroutine other => other.IsOver,
            AsyncOperation operation => operation.isDone,
            _ => phase == null && run.frame < Time.Clock.Frame && run.due <= Time.Clock.Now,
        };

        static void Step(Coroutine run)
        {
            Sampler.Begin(null, run.routine.GetType());
            try
            {
                while (!run.IsOver)
                {
                    var routine = run.stack.Peek();
                    if (!routine.MoveNext()) run.stack.TryPop(out _);
                    else if (routine.Current is IEnumerator inner && !run.IsOver) run.stack.Push(inner);
                    else
                    {
                        (run.awaited, run.frame) = (routine.Current, Time.Clock.Frame);
                        run.due = Time.Clock.Now + ((run.awaited as WaitForSeconds)?.m_Seconds ?? 0);
                        return;
                    }
                }
            }
            catch (Exception error)
            {
                run.stack.Clear();
                Debug.LogException(error, run.script);
            }
            finally
            {
                Sampler.End();
            }
        }
    }
}
