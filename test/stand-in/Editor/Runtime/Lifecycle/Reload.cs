using System;
using System.IO;
using System.Text;
using UnityEditor;

namespace StandIn
{
    /// <summary>Decides when the domain is replaced, and carries over what Unity keeps in native memory.</summary>
    static class Reload
    {
        static readonly (Action<BinaryWriter> save, Action<BinaryReader> restore)[] Survivors =
        {
            (Clock.Save, Clock.Restore),
            (SessionState.Values.Save, SessionState.Values.Restore),
            (ConsoleWindow.Save, ConsoleWindow.Restore),
            (AssetIndex.Save, AssetIndex.Restore),
            (ScriptCompilation.Save, ScriptCompilation.Restore),
            (PlayMode.Save, PlayMode.Restore),
            (UnityEditorInternal.ProfilerDriver.Save, UnityEditorInternal.ProfilerDriver.Restore),
            (state => state.Write(Locks), state => Locks = state.ReadInt32()),
            (state => state.Write(AssetDatabase.AutoRefreshLocks),
                state => AssetDatabase.AutoRefreshLocks = state.ReadInt32()),
        };

        public static bool Requested;
        public static int Locks;

        public static bool IsDue =>
            PlayMode.AwaitsReload || (Requested && Locks == 0 && ScriptCompilation.AllowsReload);

        public static byte[] Suspend()
        {
            Console.WriteLine("Reloading assemblies.");
            AssemblyReloadEvents.RaiseBefore();
            var world = World.Suspend();
            UserFiles.StopWatching();
            var bytes = new MemoryStream();
            var state = new BinaryWriter(bytes, Encoding.UTF8);
            foreach (var survivor in Survivors) survivor.save(state);
            state.Write(world.Length);
            state.Write(world);
            return bytes.ToArray();
        }

        public static void Resume(BinaryReader state)
        {
            foreach (var survivor in Survivors) survivor.restore(state);
            Packages.Resolve();
            Scripts.Load();
            World.Resume(state.ReadBytes(state.ReadInt32()));
            Scripts.InitializeOnLoad();
            Scripts.DidReload();
        }
    }
}
