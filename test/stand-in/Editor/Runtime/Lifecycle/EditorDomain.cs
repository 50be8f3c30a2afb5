using System;
using System.Globalization;
using System.IO;
using System.Threading;
using UnityEditor;
using UnityEngine;

namespace StandIn
{
    /// <summary>The life of one scripting domain: start or resume, tick, then hand over or quit.</summary>
    static class EditorDomain
    {
        const int FocusedTickMs = 4;
        const int UnfocusedTickMs = 100;

        static readonly UnitySynchronizationContext Context = new();
        static bool hadFocus;

        /// <summary>Called by the host with the previous domain's state, which is empty at launch.</summary>
        public static byte[] Run(byte[] state)
        {
            PrepareRuntime();
            if (state.Length == 0) Startup.Run();
            else Reload.Resume(new BinaryReader(new MemoryStream(state)));

            Tick();
            UserFiles.ShowFocus(hadFocus);
            while (true)
            {
                if (Desktop.QuitRequested && EditorApplication.ConfirmQuit()) return Quit();
                if (Reload.IsDue) return Reload.Suspend();
                Desktop.Wake.WaitOne(hadFocus || Launch.IsBatchMode ? FocusedTickMs : UnfocusedTickMs);
                Tick();
            }
        }

        static void PrepareRuntime()
        {
            MainThread.Claim();
            SynchronizationContext.SetSynchronizationContext(Context);
            Logs.ToConsole = ConsoleWindow.Add;

            // Always set, because the main thread would otherwise keep what the previous domain left on it.
            var culture = CultureInfo.GetCultureInfo(Environment.GetEnvironmentVariable("STAND_IN_CULTURE") ?? "en-US");
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = culture;
            CultureInfo.DefaultThreadCurrentUICulture = CultureInfo.CurrentUICulture = culture;
            hadFocus = Desktop.HasFocus;
        }

        static void Tick()
        {
            if (hadFocus != Desktop.HasFocus) ChangeFocus();
            PlayMode.Advance();
            Context.Exec();
            EditorApplication.RaiseUpdate();
            AssetDatabase.ImportWaitingPackage();
            UnityEditor.PackageManager.Client.Tick();
            ScriptCompilation.Advance();
            PlayMode.RunFrame();
            Windows.Tick();
            World.EndTick();
        }

        static void ChangeFocus()
        {
            hadFocus = !hadFocus;
            UserFiles.ShowFocus(hadFocus);
            EditorApplication.RaiseFocusChanged(hadFocus);
            if (!hadFocus) return;
            PackageManifest.TakeIn();
            AssetDatabase.AutoRefresh();
        }

        static byte[] Quit()
        {
            EditorApplication.RaiseQuitting();
            return null;
        }
    }
}
