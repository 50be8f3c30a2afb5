using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.LowLevel;
using UnityEngine.PlayerLoop;

namespace StandIn
{
    /// <summary>The engine's own systems in the player loop. Other parts of the engine supply the partial methods.</summary>
    static partial class NativeSystems
    {
        static readonly List<Action> Functions = new() { null };

        public static readonly PlayerLoopSystem DefaultLoop = new()
        {
            subSystemList = new[]
            {
                Phase<TimeUpdate>(Native<TimeUpdate.WaitForLastPresentationAndUpdateTime>(() => Time.Clock.Advance())),
                Phase<Initialization>(Native<Initialization.ProfilerStartFrame>(() => ProfilerStartFrame())),
                Phase<EarlyUpdate>(
                    Native<EarlyUpdate.UpdatePreloading>(PlayLoop.FinishLoading),
                    Native<EarlyUpdate.UpdateInputManager>(() => UpdateInputManager()),
                    Native<EarlyUpdate.ScriptRunDelayedStartupFrame>(PlayLoop.StartScripts),
                    Native<EarlyUpdate.UpdateCanvasRectTransform>(() => UpdateCanvasRectTransform())),
                Phase<FixedUpdate>(
                    Native<FixedUpdate.NewInputFixedUpdate>(() => NewInputFixedUpdate()),
                    Native<FixedUpdate.ScriptRunBehaviourFixedUpdate>(() => PlayLoop.Broadcast("FixedUpdate")),
                    Native<FixedUpdate.PhysicsFixedUpdate>(() => Flight.StepAll()),
                    Native<FixedUpdate.ScriptRunDelayedFixedFrameRate>(() => Coroutines.Resume(typeof(WaitForFixedUpdate)))),
                Phase<PreUpdate>(
                    Native<PreUpdate.NewInputUpdate>(() => NewInputUpdate()),
                    Native<PreUpdate.SendMouseEvents>(() => SendMouseEvents())),
                Phase<Update>(
                    Native<Update.ScriptRunBehaviourUpdate>(() => PlayLoop.Broadcast("Update")),
                    Native<Update.ScriptRunDelayedDynamicFrameRate>(RunDelayed)),
                Phase<PreLateUpdate>(
                    Native<PreLateUpdate.DirectorUpdateAnimationBegin>(() => Animator.AdvanceAll()),
                    Native<PreLateUpdate.UIElementsUpdatePanels>(() => UIElementsUpdatePanels()),
                    Native<PreLateUpdate.ScriptRunBehaviourLateUpdate>(() => PlayLoop.Broadcast("LateUpdate"))),
                Phase<PostLateUpdate>(
                    Native<PostLateUpdate.PlayerUpdateCanvases>(() => PlayerUpdateCanvases()),
                    Native<PostLateUpdate.PlayerSendFrameComplete>(CompleteFrame),
                    Native<PostLateUpdate.UpdateCaptureScreenshot>(ScreenCapture.EndFrame),
                    Native<PostLateUpdate.ScriptRunDelayedDynamicFrameRate>(PlayLoop.DestroyDue),
                    Native<PostLateUpdate.InputEndFrame>(() => InputEndFrame()),
                    Native<PostLateUpdate.ProfilerEndFrame>(() => ProfilerEndFrame())),
            },
        };

        public static void Run(PlayerLoopSystem system)
        {
            if (system.loopConditionFunction == IntPtr.Zero) RunOnce(system);
            else
                while (Time.Clock.TryBeginFixedStep()) RunOnce(system);
        }

        static void RunOnce(PlayerLoopSystem system)
        {
            if (system.type != null) EnterSystem(system.type);
            try
            {
                Functions[(int)system.updateFunction]?.Invoke();
                system.updateDelegate?.Invoke();
            }
            catch (Exception error)
            {
                Debug.LogException(error);
            }
            foreach (var part in system.subSystemList ?? Array.Empty<PlayerLoopSystem>()) Run(part);
            if (system.type != null) LeaveSystem(system.type);
        }

        static PlayerLoopSystem Phase<T>(params PlayerLoopSystem[] systems) => new()
        {
            type = typeof(T),
            subSystemList = systems,
            loopConditionFunction = (IntPtr)(typeof(T) == typeof(FixedUpdate) ? 1 : 0),
        };

        static PlayerLoopSystem Native<T>(Action function)
        {
            Functions.Add(function);
            return new() { type = typeof(T), updateFunction = (IntPtr)(Functions.Count - 1) };
        }

        static void RunDelayed()
        {
            DelayedCalls.RunDue();
            Coroutines.Resume(null);
        }

        // Nothing is drawn in batch mode, so the end of a frame never comes.
        static void CompleteFrame()
        {
            if (!Launch.IsBatchMode) Coroutines.Resume(typeof(WaitForEndOfFrame));
        }

        static partial void EnterSystem(Type system);
        static partial void LeaveSystem(Type system);
        static partial void ProfilerStartFrame();
        static partial void ProfilerEndFrame();
        static partial void UpdateInputManager();
        static partial void NewInputFixedUpdate();
        static partial void NewInputUpdate();
        static partial void InputEndFrame();
        static partial void UpdateCanvasRectTransform();
        static partial void SendMouseEvents();
        static partial void UIElementsUpdatePanels();
        static partial void PlayerUpdateCanvases();
    }
}
