using StandIn;
using UnityEngine.Rendering;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
    public sealed partial class Camera
    {
        /// <summary>A preview scene to draw in place of the open ones.</summary>
        public Scene scene { get; set; }

        /// <summary>Under a render pipeline this draws nothing, as has been seen with URP in Unity 6.</summary>
        public void Render()
        {
            if (targetTexture && !GraphicsSettings.currentRenderPipeline && !Launch.Has("-nographics"))
                Rasteriser.Draw(this, targetTexture.Pixels, targetTexture.width, targetTexture.depth > 0);
        }

        internal bool Sees(Renderer renderer) =>
            renderer.enabled && renderer.gameObject.activeInHierarchy && renderer.owner.home is { } home &&
            (cullingMask & 1 << renderer.gameObject.layer) != 0 &&
            (scene.IsValid() ? home == scene.Data() : !home.IsPreview);
    }

    public sealed partial class SystemInfo
    {
        public static GraphicsDeviceType graphicsDeviceType =>
            MainThread.Checked(Launch.Has("-nographics")) ? GraphicsDeviceType.Null : GraphicsDeviceType.OpenGLCore;
    }
}

namespace UnityEngine.Rendering
{
    public enum GraphicsDeviceType { Null = 4, OpenGLCore = 17 }

    public struct ScriptableRenderContext { }

    public sealed partial class GraphicsSettings
    {
        public static RenderPipelineAsset currentRenderPipeline => MainThread.Checked(defaultRenderPipeline);
    }

    public abstract class RenderPipelineAsset : ScriptableObject
    {
        RenderPipeline pipeline;

        public virtual Shader defaultShader => null;

        internal RenderPipeline Pipeline => pipeline ??= CreatePipeline();

        protected abstract RenderPipeline CreatePipeline();
    }

    public abstract class RenderPipeline
    {
        public class StandardRequest
        {
            public RenderTexture destination = null;
        }

        public static bool SupportsRenderRequest<RequestData>(Camera camera, RequestData data) =>
            GraphicsSettings.currentRenderPipeline &&
            GraphicsSettings.currentRenderPipeline.Pipeline.IsRenderRequestSupported(camera, data);

        public static void SubmitRenderRequest<RequestData>(Camera camera, RequestData data)
        {
            if (GraphicsSettings.currentRenderPipeline)
                GraphicsSettings.currentRenderPipeline.Pipeline.ProcessRenderRequests(default, camera, data);
            else Debug.LogWarning("Trying to invoke 'SubmitRenderRequest' when no SRP is set.");
        }

        protected abstract void Render(ScriptableRenderContext context, Camera[] cameras);

        protected virtual bool IsRenderRequestSupported<RequestData>(Camera camera, RequestData data) => false;

        protected virtual void ProcessRenderRequests<RequestData>(
            ScriptableRenderContext context, Camera camera, RequestData renderRequest) { }
    }
}
