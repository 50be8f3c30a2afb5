using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace DSH.UnityBridge
{
    /// <summary>What one camera sees, in any render pipeline.</summary>
    static class CameraShot
    {
        /// <summary>The main camera, else the first that draws to the screen, else null.</summary>
        public static Camera GameCamera => Camera.main != null
            ? Camera.main
            : Camera.allCameras.Where(camera => camera.targetTexture == null)
                .OrderBy(camera => camera.depth).FirstOrDefault();

        /// <summary>The largest size that has the shape of the game's picture.</summary>
        public static Vector2Int GameSizeWithin(Vector2Int most)
        {
            var shape = GameCamera is Camera camera && camera.aspect > 0 ? camera.aspect : 16f / 9;
            var width = Mathf.Min(most.x, most.y * shape);
            return new Vector2Int(Mathf.Max(1, Mathf.RoundToInt(width)), Mathf.Max(1, Mathf.RoundToInt(width / shape)));
        }

        public static Picture Take(Camera camera, Vector2Int size)
        {
            var (wasTarget, wasActive) = (camera.targetTexture, RenderTexture.active);
            var texture = RenderTexture.GetTemporary(
                size.x, size.y, 24, RenderTextureFormat.ARGB32, RenderTextureReadWrite.sRGB);
            try
            {
                // A camera need not cover all of it, and a pooled texture holds an earlier picture.
                RenderTexture.active = texture;
                GL.Clear(true, true, Color.black);
                camera.targetTexture = texture;
                var request = new RenderPipeline.StandardRequest { destination = texture };
                if (RenderPipeline.SupportsRenderRequest(camera, request))
                    RenderPipeline.SubmitRenderRequest(camera, request);
                else camera.Render();
                RenderTexture.active = texture;
                return Picture.FromActiveTarget(size.x, size.y);
            }
            finally
            {
                camera.targetTexture = wasTarget;
                RenderTexture.active = wasActive;
                RenderTexture.ReleaseTemporary(texture);
            }
        }
    }
}
