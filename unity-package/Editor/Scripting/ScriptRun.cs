using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading.Tasks;

namespace DSH.UnityBridge
{
    class ScriptParams
    {
        [Param("Cut the result at this size.", Min = 1000, Max = 64000000)]
        public int maxBytes = TaskContext.DefaultReplyBytes;
    }

    /// <summary>Calls a compiled script's Run(), and waits for it if it is async or a coroutine.</summary>
    static class ScriptRun
    {
        public static Change Plan(string summary, ScriptParams parameters, TaskContext task)
        {
            if (task.Script.Fault != null) throw task.Script.Fault;
            task.MaxReplyBytes = parameters.maxBytes;
            return new Change(summary, () =>
            {
                var run = task.Script.Entry();
                var returned = run.Invoke(null, null);
                if (run.ReturnType == typeof(IEnumerator) && returned != null)
                    return new Coroutine((IEnumerator)returned);
                if (!(returned is Task work)) return ResultOf(returned);
                return work.IsCompleted ? ResultOf(ValueOf(work)) : (object)new Awaited(work);
            });
        }

        static JsonObject ResultOf(object value) => new JsonObject { ["value"] = value };

        static object ValueOf(Task work)
        {
            work.GetAwaiter().GetResult();
            var result = work.GetType().GetProperty("Result");
            return result == null || result.PropertyType.Name == "VoidTaskResult" ? null : result.GetValue(work);
        }

        sealed class Awaited : Continuation
        {
            readonly Task work;

            public Awaited(Task work) => this.work = work;

            public override bool Poll(TaskContext task, out object result)
            {
                result = work.IsCompleted ? ResultOf(ValueOf(work)) : null;
                return result != null;
            }
        }

        sealed class Coroutine : Continuation
        {
            readonly Stack<IEnumerator> open = new Stack<IEnumerator>();

            public Coroutine(IEnumerator steps) => open.Push(steps);

            public override bool Poll(TaskContext task, out object result)
            {
                while (open.Count > 0 && !open.Peek().MoveNext()) open.Pop();
                if (open.Count > 0 && open.Peek().Current is IEnumerator inner) open.Push(inner);
                result = open.Count == 0 ? ResultOf(null) : null;
                return result != null;
            }

            public override bool TryStop()
            {
                while (open.Count > 0) (open.Pop() as IDisposable)?.Dispose();
                return true;
            }
        }
    }
}
