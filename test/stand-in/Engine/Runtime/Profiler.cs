namespace UnityEngine.Profiling
{
    public sealed class Profiler
    {
        public static long GetRuntimeMemorySizeLong(Object o) => Object.Required(o, nameof(o)) switch
        {
            Mesh mesh => mesh.vertexCount * 48L,
            Texture texture => texture.width * 4L * texture.height,
            _ => 1024,
        };
    }
}
