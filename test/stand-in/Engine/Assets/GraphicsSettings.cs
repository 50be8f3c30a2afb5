using StandIn;

namespace UnityEngine.Rendering
{
    /// <summary>The stand-in has the built-in render pipeline only.</summary>
    public sealed class GraphicsSettings
    {
        public static RenderPipelineAsset currentRenderPipeline => MainThread.Checked<RenderPipelineAsset>(null);
    }

    public abstract class RenderPipelineAsset : ScriptableObject
    {
        public virtual Shader defaultShader => null;
    }
}
