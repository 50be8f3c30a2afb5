using System;
using System.IO;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace DSH.UnityBridge
{
    [Command("screenshot", "Saves a PNG of the Game or Scene view, and gives its path.", Changes.Files,
        Example = "{\"view\":\"game\",\"width\":1280,\"height\":720}")]
    sealed class Screenshot : Command<Screenshot.Params>, IMayOnlyRead
    {
        const int MostPixels = 4096;

        static readonly Vector2Int DefaultSize = new Vector2Int(1280, 720);

        public enum View { game, scene }

        public sealed class Params
        {
            [Param("Overlay UI shows only in 'game', in Play mode.")] public View view = View.game;
            [Param("In pixels.", Min = 1, Max = MostPixels)] public int? width = null;
            [Param("In pixels.", Min = 1, Max = MostPixels)] public int? height = null;
            [Param("A GameObject to frame: id, path or name.")] public string target = null;
            [Param("A .png file to write; by default one in the history.")] public string path = null;
        }

        public bool OnlyReads(JsonObject parameters) => parameters.Get("path") == null;

        protected override Change Plan(Params p, TaskContext task)
        {
            RequireGraphics();
            var target = p.target == null ? null : Targets.GameObject(p.target);
            var file = p.path == null ? null : FileFor(p.path);
            var captures = p.view == View.game && target == null && GameViewFile.IsPossible;
            if (p.view == View.game && target == null && !captures) RequireCamera();
            return new Change($"Save a picture of the {p.view} view", () => captures
                ? new GameViewCapture(shown => shown == null ? Render(p, null, file) : Fit(shown, p, file))
                : (object)Render(p, target, file));
        }

        static JsonObject Render(Params p, GameObject target, string file)
        {
            var size = SizeOf(p, DefaultSize);
            var isGame = p.view == View.game;
            var picture = isGame && target == null
                ? CameraShot.Take(RequireCamera(), size)
                : Framing.Take(target, isGame ? CameraShot.GameCamera : null, size);
            var note = target != null && !target.activeInHierarchy ? $"'{target.name}' is inactive, so it is not drawn."
                : !isGame ? null
                : "Only the camera was rendered: overlay UI is missing. " + (target != null
                    ? "It shows in Play mode, without a target."
                    : "It shows while Play mode runs, unpaused, in a visible Game view.");
            return Save(picture, file).With("source", "camera").With("openPrefab",
                isGame && target == null ? null : SceneObjects.OpenPrefab).With("note", note);
        }

        static JsonObject Fit(Picture shown, Params p, string file) =>
            Save(shown.Fitted(SizeOf(p, new Vector2Int(shown.Width, shown.Height))), file).With("source", "gameView");

        /// <summary>A side that was left out follows from the other.</summary>
        static Vector2Int SizeOf(Params p, Vector2Int natural) => new Vector2Int(
            Mathf.Clamp(p.width ?? p.height * natural.x / natural.y ?? natural.x, 1, MostPixels),
            Mathf.Clamp(p.height ?? p.width * natural.y / natural.x ?? natural.y, 1, MostPixels));

        static JsonObject Save(Picture picture, string file)
        {
            var png = picture.ToPng();
            if (file != null) Write(file, png);
            var kept = Path.GetFullPath(Attachments.PathOf(Attachments.Store(png, ".png")));
            return new JsonObject { ["path"] = file ?? kept, ["width"] = picture.Width, ["height"] = picture.Height }
                .With("file", OwnFiles.InProject(file ?? kept))
                .With("copy", file == null ? null : OwnFiles.InProject(kept));
        }

        static void Write(string file, byte[] png)
        {
            Directory.CreateDirectory(Path.GetDirectoryName(file));
            Files.Write(file, png);
            OwnFiles.Record(file, new[] { file });
            var asset = OwnFiles.InProject(file);
            if (asset?.StartsWith("Assets/", StringComparison.Ordinal) == true) AssetDatabase.ImportAsset(asset);
        }

        static string FileFor(string path)
        {
            var file = OwnFiles.Resolve(path, "path");
            if (!file.EndsWith(".png", StringComparison.OrdinalIgnoreCase) || Directory.Exists(file))
                throw new CommandException("invalid_param", $"path must name a .png file, not '{path}'.");
            if (File.Exists(file)) OwnFiles.Require(file, new[] { file }, "screenshot");
            return file;
        }

        static Camera RequireCamera() => CameraShot.GameCamera is Camera camera
            ? camera
            : throw new CommandException("not_found",
                "The open scenes have no enabled camera. Add one, give a target, or use view 'scene'.");

        static void RequireGraphics()
        {
            if (SystemInfo.graphicsDeviceType == GraphicsDeviceType.Null)
                throw new CommandException("unsupported", "This Editor cannot render. Start it without -nographics.");
            if (!EngineModules.CanEncode)
                throw new CommandException("unsupported",
                    "PNG files need com.unity.modules.imageconversion. Add it to Packages/manifest.json.");
        }
    }
}
