using System;
using System.IO;
using System.Reflection;

namespace StandIn.Host
{
    /// <summary>
    /// What Unity does natively: it owns the process, and loads and unloads the scripts' side. It is compiled
    /// twice, with the Runtime of the folder Mono or of the folder CoreClr.
    /// </summary>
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
            var runtime = new Runtime(options);
            if (!options.IsImportWorker && !ProjectLock.TryTake(options))
            {
                Console.WriteLine("It looks like another Unity instance is running with this project open.\n\n" +
                    $"Multiple Unity instances cannot open the same project.\n\nProject: {options.ProjectPath}");
                return 1;
            }

            for (var state = new byte[0]; state != null;) state = runtime.RunAndUnload(state);
            Environment.Exit(0);
            return 0;
        }

        /// <summary>Runs the Editor until it reloads, giving the state for the next run, or quits, giving null.</summary>
        public static byte[] RunEditor(Func<string, Assembly> load, byte[] state)
        {
            try
            {
                var managed = AppDomain.CurrentDomain.GetData("StandIn.ToolsFolder") + "/Managed/UnityEngine";
                load(managed + "/UnityEngine.CoreModule.dll");
                var run = load(managed + "/UnityEditor.CoreModule.dll").GetType("StandIn.EditorDomain", throwOnError: true).GetMethod("Run");
                return ((Func<byte[], byte[]>)run.CreateDelegate(typeof(Func<byte[], byte[]>)))(state);
            }
            catch (Exception crash)
            {
                Console.WriteLine($"The stand-in crashed: {crash}");
                Os.Crash(134);
                throw;
            }
        }
    }
}
