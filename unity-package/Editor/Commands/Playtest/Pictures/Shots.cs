using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;
using UnityEngine.Rendering;

namespace DSH.UnityBridge
{
    /// <summary>The pictures of a run. Unity writes the Game view when it likes, so each has the camera's picture to fall back on.</summary>
    sealed class Shots : PlayPart
    {
        public const int Most = 16;

        static readonly Vector2Int CameraSize = new Vector2Int(960, 540);

        readonly List<Shot> shots = new List<Shot>();
        readonly Patience forFiles = new Patience(1);
        int reserved;

        public static bool CanRender => SystemInfo.graphicsDeviceType != GraphicsDeviceType.Null && EngineModules.CanEncode;

        /// <summary>Ask each tick, once the run is over.</summary>
        public bool AreIn => shots.TrueForAll(shot => shot.IsIn) || forFiles.HasRunOut();

        public void Reserve()
        {
            if (++reserved > Most) throw new CommandException("too_large", $"A playtest takes at most {Most} screenshots. For motion, pass gif: true.");
        }

        public Shot Order(string label)
        {
            shots.Add(new Shot(label));
            return shots[shots.Count - 1];
        }

        /// <summary>Adds the contact sheet to the answer, if there is one, and gives what should be said about it.</summary>
        public string Deliver(JsonObject answer)
        {
            var taken = shots.Where(shot => shot.Frame > 0).ToList();
            var hasGaps = taken.Exists(shot => !shot.ShowsGameView);
            var cells = taken.Select(shot => (shot.Picture, label: $"frame {shot.Frame} {shot.Label}".Trim())).Where(cell => cell.Picture != null).ToList();
            if (cells.Count == 0) return taken.Count == 0 ? null : "No picture was taken: the Game view was not drawn, and no camera is enabled.";

            var sheet = ContactSheet.Of(cells);
            var file = Path.GetFullPath(Attachments.PathOf(Attachments.Store(sheet.ToPng(), ".png")));
            answer["sheet"] = new JsonObject { ["path"] = file, ["width"] = sheet.Width, ["height"] = sheet.Height }
                .With("file", OwnFiles.InProject(file)).With("labels", cells.ConvertAll<object>(cell => cell.label));
            return hasGaps ? "The Game view was not drawn, so pictures show only the camera: overlay UI is missing." : null;
        }

        public void Discard() => shots.ForEach(shot => shot.Discard());

        public sealed class Shot
        {
            readonly GameViewFile file = GameViewFile.IsPossible ? new GameViewFile() : null;
            Picture ofGameView, ofCamera;

            public Shot(string label) => Label = Bounded.Text(label, 40);

            public string Label { get; }
            public int Frame { get; private set; }
            public bool IsIn => file == null || Frame == 0 || ShowsGameView;
            public bool ShowsGameView => (ofGameView ??= file?.Read()) != null;
            public Picture Picture => ShowsGameView ? ofGameView : ofCamera;

            public void TakeByCamera(int frame)
            {
                Frame = frame;
                if (!ShowsGameView && CameraShot.GameCamera is Camera camera) ofCamera = CameraShot.Take(camera, CameraShot.GameSizeWithin(CameraSize));
            }

            public void Discard() => file?.Discard();
        }
    }
}
