using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The scripts among a batch's remaining steps. They are compiled before any runs, so that none has to wait, and
    /// again after a reload, which may have brought the types that they use.
    /// </summary>
    sealed class StepScripts
    {
        readonly ConcurrentDictionary<int, Compilation> byStep = new ConcurrentDictionary<int, Compilation>();
        readonly int count;

        public StepScripts(List<Batch.Step> steps, int first, ScriptCompiler compiler)
        {
            for (var index = first; index < steps.Count; index++)
            {
                if (!(ScriptSource.Of(steps[index].ToRequest()) is ScriptSource source)) continue;
                var step = index;
                compiler.Order(source, script => byStep[step] = script);
                count++;
            }
        }

        public bool AreCompiled => byStep.Count == count && byStep.Values.All(script => script.IsDone);

        public Compilation At(int step) => byStep.TryGetValue(step, out var script) ? script : null;
    }
}
