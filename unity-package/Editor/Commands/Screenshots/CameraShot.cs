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
