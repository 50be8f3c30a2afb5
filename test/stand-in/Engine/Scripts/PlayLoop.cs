using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    /// <summary>One frame of Play mode. There are no collisions or audio.</summary>
    static class PlayLoop
    {
        static readonly HashSet<MonoBehaviour> Running = new();
        static readonly List<(Object Target, double Time)> Doomed = new();
        static MonoBehaviour[] ordered;

        /// <summary>Set while the scenes are torn down, when scripts still count as playing.</summary>
        public static bool IsEnding;

        /// <summary>Work for the start of the next frame, such as loading a scene.</summary>
        public static Action NextFrame;

        /// <summary>Inside the player loop, as against a tick of the Editor.</summary>
        public static bool IsInFrame;

        /// <summary>The frame comes from EditorApplication.Step(), so the Editor counts as paused in it.</summary>
        public static bool IsStepped;

        public static bool IsPlaying => Application.Playing || IsEnding;

        static MonoBehaviour[] Scripts => ordered ??= Running.OrderBy(Lifecycle.OrderOf).ToArray();

        public static void Track(MonoBehaviour script)
        {
            if (script.isRunning) Running.Add(script);
            else Running.Remove(script);
            ordered = null;
        }

        public static void DestroyLater(Object target, float delay) => Doomed.Add((target, Time.Clock.Now + delay));

        public static void Frame()
        {
            IsInFrame = true;
            NativeSystems.Run(UnityEngine.LowLevel.PlayerLoop.Current);
            IsInFrame = false;
        }

        public static void FinishLoading()
        {
            var work = NextFrame;
            NextFrame = null;
            Callbacks.Raise(work);
        }

        public static void StartScripts()
        {
            foreach (var script in Scripts) Start(script);
        }

        public static void Stop()
        {
            (IsEnding, NextFrame) = (false, null);
            Doomed.Clear();
            Coroutines.Clear();
            DelayedCalls.Clear();
            Animator.StopAll();
            Flight.StopAll();
        }

        static void Start(MonoBehaviour script)
        {
            if (!script.isRunning || script.progress == ScriptProgress.Started) return;
            script.progress = ScriptProgress.Started;
            if (Messages.Ask(script, "Start") is IEnumerator routine) Coroutines.Start(script, routine, "Start");
        }

        public static void Broadcast(string message)
        {
            foreach (var script in Scripts)
                if (script.isRunning && script.progress == ScriptProgress.Started) Messages.Send(script, message);
        }

        public static void DestroyDue()
        {
            if (Doomed.Count == 0) return;
            var due = Doomed.Where(entry => entry.Time <= Time.Clock.Now).Select(entry => entry.Target).ToList();
            Doomed.RemoveAll(entry => entry.Time <= Time.Clock.Now);
            Destruction.DestroyAll(due);
        }
    }

    /// <summary>MonoBehaviour.Invoke and its relatives.</summary>
    static class DelayedCalls
    {
        sealed class Call
        {
            public MonoBehaviour Script;
            public string Method;
            public double Due, Interval;

            public bool Is(MonoBehaviour script, string method) => Script == script && (method ?? Method) == Method;
        }

        static readonly List<Call> Calls = new();

        public static void Add(MonoBehaviour script, string method, float delay, float interval) =>
            Calls.Add(new() { Script = script, Method = method, Due = Time.Clock.Now + delay, Interval = interval });

        public static bool Has(MonoBehaviour script, string method) => Calls.Exists(call => call.Is(script, method));
        public static void Cancel(MonoBehaviour script, string method) => Calls.RemoveAll(c => c.Is(script, method));
        public static void Clear() => Calls.Clear();

        public static void RunDue()
        {
            foreach (var call in Calls.FindAll(call => call.Due <= Time.Clock.Now))
            {
                if (!Calls.Contains(call)) continue;
                call.Due += call.Interval;
                if (call.Interval == 0 || !call.Script) Calls.Remove(call);
                if (call.Script && !Messages.Send(call.Script, call.Method))
                    Debug.Log(
                        $"Trying to Invoke method: {call.Script.GetType().Name}.{call.Method} couldn't be called.");
            }
        }
    }
}
