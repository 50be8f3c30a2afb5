using System;
using System.IO;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;

namespace StandIn
{
    /// <summary>Entering and leaving Play mode. A change starts on the tick after it was asked for.</summary>
    static class PlayMode
    {
        enum Phase { Editing, AwaitingReload, Entering, Playing }

        static readonly RuntimeInitializeLoadType[] BeforeScene =
        {
            RuntimeInitializeLoadType.SubsystemRegistration, RuntimeInitializeLoadType.AfterAssembliesLoaded,
            RuntimeInitializeLoadType.BeforeSplashScreen, RuntimeInitializeLoadType.BeforeSceneLoad,
        };

        static Phase phase;
        static int steps;

        public static bool Wanted;

        public static bool Paused { get; private set; }
        public static bool AwaitsReload => phase == Phase.AwaitingReload;

        public static void Advance()
        {
            if (phase == Phase.Editing && Wanted && !ScriptCompilation.IsBusy) LeaveEditMode();
            else if (phase == Phase.Entering) Enter();
            else if (phase == Phase.Playing && !Wanted) Exit();
        }

        public static void RunFrame()
        {
            if (phase != Phase.Playing) return;
            var runs = !Paused && (Desktop.HasFocus || Application.RunsInBackground || Launch.IsBatchMode);
            PlayLoop.IsStepped = steps > 0;
            if (steps > 0) steps--;
            else if (!runs) return;
            World.PlayFrame();
            PlayLoop.IsStepped = false;
        }

        public static void SetPaused(bool paused)
        {
            if (Paused == paused) return;
            Paused = paused;
            EditorApplication.RaisePauseChanged(paused ? PauseState.Paused : PauseState.Unpaused);
        }

        public static void Step()
        {
            if (phase != Phase.Playing) return;
            SetPaused(true);
            steps++;
        }

        public static void Save(BinaryWriter state)
        {
            state.Write((int)(AwaitsReload ? Phase.Entering : phase));
            state.Write(Wanted);
            state.Write(Paused);
            state.Write(Application.RunsInBackground);
        }

        public static void Restore(BinaryReader state)
        {
            phase = (Phase)state.ReadInt32();
            Wanted = state.ReadBoolean();
            Paused = state.ReadBoolean();
            Application.RunsInBackground = state.ReadBoolean();
            Application.Playing = phase == Phase.Playing;
        }

        static void LeaveEditMode()
        {
            if (ScriptCompilation.Failed)
            {
                Console.WriteLine("All compiler errors have to be fixed before you can enter playmode!");
                Wanted = false;
                return;
            }

            StageUtility.BeforePlay();
            EditorApplication.RaisePlayModeChanged(PlayModeStateChange.ExitingEditMode);
            if (!Wanted)
            {
                EditorApplication.RaisePlayModeChanged(PlayModeStateChange.EnteredEditMode);
                return;
            }

            ConsoleWindow.ClearIf(ConsoleFlags.ClearOnPlay);
            World.BeginPlay();
            var keepsDomain = EditorSettings.ActiveOptions.HasFlag(EnterPlayModeOptions.DisableDomainReload);
            phase = keepsDomain ? Phase.Entering : Phase.AwaitingReload;
        }

        static void Enter()
        {
            foreach (var (method, _) in Scripts.StaticMethodsWith<InitializeOnEnterPlayModeAttribute>())
            {
                if (method.GetParameters().Length == 0) Scripts.Call(method);
                else Scripts.Call(method, EditorSettings.ActiveOptions);
            }

            phase = Phase.Playing;
            Application.Playing = true;
            foreach (var moment in BeforeScene) InitializeRuntime(moment);
            World.StartPlay();
            InitializeRuntime(RuntimeInitializeLoadType.AfterSceneLoad);
            EditorApplication.RaisePlayModeChanged(PlayModeStateChange.EnteredPlayMode);
        }

        static void InitializeRuntime(RuntimeInitializeLoadType moment)
        {
            foreach (var (method, attribute) in Scripts.StaticMethodsWith<RuntimeInitializeOnLoadMethodAttribute>())
            {
                if (attribute.loadType == moment) Scripts.Call(method);
            }
        }

        static void Exit()
        {
            EditorApplication.RaisePlayModeChanged(PlayModeStateChange.ExitingPlayMode);
            Application.RaiseQuitting();
            phase = Phase.Editing;
            steps = 0;
            Application.Playing = false;
            World.EndPlay();
            SetPaused(false);
            EditorApplication.RaisePlayModeChanged(PlayModeStateChange.EnteredEditMode);
        }
    }
}
