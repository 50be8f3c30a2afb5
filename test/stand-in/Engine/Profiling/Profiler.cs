using StandIn;

namespace UnityEngine.Profiling
{
    public enum ProfilerArea { CPU, GPU, Rendering, Memory }

    public sealed class Profiler
    {
        public static bool enabled { get => Sampler.IsEnabled; set => Sampler.IsEnabled = value; }

        public static void BeginSample(string name) => Sampler.Begin(name);
        public static void BeginSample(string name, Object targetObject) => Sampler.Begin(name);
        public static void EndSample() => Sampler.End();

        public static long GetRuntimeMemorySizeLong(Object o) => Object.Required(o, nameof(o)) switch
        {
            Mesh mesh => mesh.vertexCount * 48L,
            Texture texture => texture.width * 4L * texture.height,
            _ => 1024,
        };
    }
}
