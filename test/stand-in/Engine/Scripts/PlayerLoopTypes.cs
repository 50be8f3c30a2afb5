namespace UnityEngine.PlayerLoop
{
    public struct TimeUpdate
    {
        public struct WaitForLastPresentationAndUpdateTime { }
    }

    public struct Initialization
    {
        public struct ProfilerStartFrame { }
    }

    public struct EarlyUpdate
    {
        public struct UpdatePreloading { }
        public struct UpdateInputManager { }
        public struct ScriptRunDelayedStartupFrame { }
        public struct UpdateCanvasRectTransform { }
    }

    public struct FixedUpdate
    {
        public struct NewInputFixedUpdate { }
        public struct ScriptRunBehaviourFixedUpdate { }
        public struct PhysicsFixedUpdate { }
        public struct ScriptRunDelayedFixedFrameRate { }
    }

    public struct PreUpdate
    {
        public struct NewInputUpdate { }
        public struct SendMouseEvents { }
    }

    public struct Update
    {
        public struct ScriptRunBehaviourUpdate { }
        public struct ScriptRunDelayedDynamicFrameRate { }
    }

    public struct PreLateUpdate
    {
        public struct DirectorUpdateAnimationBegin { }
        public struct UIElementsUpdatePanels { }
        public struct ScriptRunBehaviourLateUpdate { }
    }

    public struct PostLateUpdate
    {
        public struct PlayerUpdateCanvases { }
        public struct PlayerSendFrameComplete { }
        public struct UpdateCaptureScreenshot { }
        public struct ScriptRunDelayedDynamicFrameRate { }
        public struct InputEndFrame { }
        public struct ProfilerEndFrame { }
    }
}
