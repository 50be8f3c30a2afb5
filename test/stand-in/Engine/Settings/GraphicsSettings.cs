using StandIn;

namespace UnityEngine
{
    public enum ColorSpace { Uninitialized = -1, Gamma = 0, Linear = 1 }

    public enum TransparencySortMode { Default = 0, Perspective = 1, Orthographic = 2, CustomAxis = 3 }
}

namespace UnityEngine.Rendering
{
    public enum AmbientMode { Skybox = 0, Trilight = 1, Flat = 3, Custom = 4 }

    [Native(30)]
    public sealed partial class GraphicsSettings : Object
    {
        [Saved("m_CustomRenderPipeline")] Link<RenderPipelineAsset> _pipeline;
        [Saved("m_TransparencySortMode")] TransparencySortMode _sorting;
        [Saved("m_TransparencySortAxis")] Vector3 _axis = Vector3.forward;

        GraphicsSettings() { }

        public static TransparencySortMode transparencySortMode
        {
            get => Loaded._sorting;
            set => Changed._sorting = value;
        }

        public static Vector3 transparencySortAxis { get => Loaded._axis; set => Changed._axis = value; }

        public static RenderPipelineAsset defaultRenderPipeline
        {
            get => Loaded._pipeline.Target;
            set => Changed._pipeline = value;
        }

        static GraphicsSettings Loaded => SettingsAsset.Load<GraphicsSettings>();
        static GraphicsSettings Changed => SettingsAsset.Change<GraphicsSettings>();

        public static Object GetGraphicsSettings() => Loaded;
    }
}
