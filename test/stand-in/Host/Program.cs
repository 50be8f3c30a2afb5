using System;
using System.IO;
using System.Reflection;

namespace StandIn.Host
{
    /// <summary>What Unity does natively: it owns the process and creates and unloads the scripting domain.</summary>
    static class Program
    {
        static int Main(string[] args)
        {
            var options = new Options(args);
            EditorLog.Open(options.LogPath);
            Console.WriteLine($"Stand-in Editor, as Unity {options.Version}\nCOMMAND LINE: {string.Join(" ", args)}");
            if (!Directory.Exists(Path.Combine(options.ProjectPath, "Assets")))
            {
                Console.WriteLine($"Couldn't set project path to: {options.ProjectPath}");
                return 1;
            }

            Directory.SetCurrentDirectory(options.ProjectPath);
            var signals = new Signals(options);
            if (!options.IsImportWorker && !ProjectLock.TryTake(options))
            {
                Console.WriteLine("It looks like another Unity instance is running with this project open.\n\n" +
                    $"Multiple Unity instances cannot open the same project.\n\nProject: {options.ProjectPath}");
                return 1;
            }

            KeepBlockedThreadsBlocked();
            for (var state = new byte[0]; state != null;) state = RunDomain(options, signals, state);
            Environment.Exit(0);
            return 0;
        }

        /// <summary>
        /// Mono on Linux frees a thread from a blocking read with a real-time signal. In Unity such a thread hangs
        /// the reload, so here the read is restarted instead.
        /// </summary>
        static void KeepBlockedThreadsBlocked()
        {
            for (var signal = Libc.FirstRealTimeSignal; signal <= Libc.LastRealTimeSignal; signal++)
            {
                Libc.siginterrupt(signal, 0);
            }
        }

        static byte[] RunDomain(Options options, Signals signals, byte[] state)
        {
            var domain = AppDomain.CreateDomain("Unity Child Domain");
            domain.SetData("StandIn.ProjectPath", options.ProjectPath);
            domain.SetData("StandIn.EditorFolder", options.EditorFolder);
            domain.SetData("StandIn.ToolsFolder", options.ToolsFolder);
            domain.SetData("StandIn.Version", options.Version);
            domain.SetData("StandIn.Home", options.Home);
            domain.SetData("StandIn.LogPath", options.LogPath);
            domain.SetData("StandIn.SignalCells", signals.Cells.ToInt64());
            var entry = (DomainEntry)domain.CreateInstanceAndUnwrap(
                typeof(DomainEntry).Assembly.FullName, typeof(DomainEntry).FullName);
            try
            {
                state = entry.Run(options.ToolsFolder, state);
            }
            catch (Exception crash)
            {
                Console.WriteLine($"The stand-in crashed: {crash}");
                Libc._exit(134);
            }

            // Mono aborts the domain's threads and waits for them without a limit, here as in Unity.
            AppDomain.Unload(domain);
            return state;
        }
    }

    sealed class DomainEntry : MarshalByRefObject
    {
        /// <summary>Runs the Editor until it reloads, giving the next domain's state, or quits, giving null.</summary>
        public byte[] Run(string toolsFolder, byte[] state)
        {
            var editor = Assembly.LoadFrom(Path.Combine(toolsFolder, "Managed/UnityEngine/UnityEditor.CoreModule.dll"));
            var run = editor.GetType("StandIn.EditorDomain", throwOnError: true).GetMethod("Run");
            return ((Func<byte[], byte[]>)run.CreateDelegate(typeof(Func<byte[], byte[]>)))(state);
        }
    }
}
