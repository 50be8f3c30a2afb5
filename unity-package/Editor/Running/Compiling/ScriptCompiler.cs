using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Hands scripts to the compiler process through files, one at a time, and remembers its answers by content.
    /// It runs on the polling thread and never waits.
    /// </summary>
    sealed class ScriptCompiler
    {
        public const string AssemblyPrefix = "DSHScript_";

        const int MostAttempts = 3, MostRemembered = 4096;

        readonly Dictionary<string, Compilation> byContent = new Dictionary<string, Compilation>();
        readonly Queue<Compilation> pending = new Queue<Compilation>();
        readonly CompilerProcess process = new CompilerProcess();
        readonly ConcurrentQueue<Action> orders = new ConcurrentQueue<Action>();
        volatile bool wantsEnvironment;
        volatile ScriptEnvironment environment;
        string job;
        int attempts;

        public Compilation Compile(ScriptSource source)
        {
            var key = source.Key;
            if (byContent.TryGetValue(key, out var known) && !known.IsSpoiled) return known;
            if (byContent.Count >= MostRemembered) byContent.Clear();
            pending.Enqueue(byContent[key] = new Compilation(source));
            return byContent[key];
        }

        /// <summary>For other threads: the polling thread will hand over the compilation.</summary>
        public void Order(ScriptSource source, Action<Compilation> take) => orders.Enqueue(() => take(Compile(source)));

        /// <summary>The main thread's part: only it may ask Unity for assemblies.</summary>
        public void Update()
        {
            if (wantsEnvironment && environment == null) environment = ScriptEnvironment.Gather();
        }

        /// <summary>Whether a compilation has just ended.</summary>
        public bool Advance()
        {
            while (orders.TryDequeue(out var order)) order();
            if (pending.Count == 0) return false;
            wantsEnvironment = true;
            if (environment == null) return false;
            var script = pending.Peek();
            try
            {
                if (!TryFinish(script)) return false;
            }
            catch (Exception error) when (!(error is System.Threading.ThreadAbortException))
            {
                job = null;
                if (Files.IsFault(error) && ++attempts < MostAttempts) return false;
                script.Fail(
                    new CommandException("compiler_unavailable", $"The script was not compiled. {error.Message}"));
                // The fault is not the script's, so it may be tried again.
                byContent.Remove(byContent.FirstOrDefault(known => known.Value == script).Key ?? "");
            }
            pending.Dequeue();
            (job, attempts) = (null, 0);
            return true;
        }

        public void Suspend() => process.StopBuilding();

        public void ShutDown() => process.Stop();

        bool TryFinish(Compilation script)
        {
            if (job == null)
            {
                if (process.TryStart(environment)) Send(script.Source);
                return false;
            }
            var reply = Path.Combine(CompilerProcess.Exchange, job + ".reply");
            if (File.Exists(reply))
            {
                script.Complete(Files.ReadJson(reply));
                Files.TryDelete(reply);
                return true;
            }
            if (process.IsRunning) return false;
            throw new IOException(
                "The compiler process keeps ending, which a very deeply nested script can cause. " + process.LastWords);
        }

        void Send(ScriptSource source)
        {
            var name = Guid.NewGuid().ToString("N");
            Folders.Publish(Path.Combine(CompilerProcess.Exchange, name + ".request"), Files.JsonBytes(new JsonObject
            {
                ["environment"] = environment.Publish(CompilerProcess.Exchange),
                ["assemblyName"] = AssemblyPrefix + name,
                ["source"] = source.Text,
                ["file"] = source.File,
                ["isSnippet"] = source.IsSnippet,
            }));
            job = name;
        }
    }
}
