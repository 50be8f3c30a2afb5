using System.Collections.Generic;
using System.Linq;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>A model's import settings and its animation clips.</summary>
    sealed class ModelPage : ImporterPage
    {
        const string ClipsName = "clipAnimations";

        public ModelPage(string path) : base(path)
        {
            Labels = "Scale Factor=globalScale, Convert Units=useFileScale, Read/Write=isReadable, " +
                "Generate Colliders=addCollider, addColliders=addCollider, Normals=importNormals, " +
                "Generate Lightmap UVs=generateSecondaryUV, Tangents=importTangents, Avatar Definition=avatarSetup, " +
                $"Material Creation Mode=materialImportMode, Clips={ClipsName}";
            Settings.Add(Setting.Of(ClipsName, () => Stored.Select(Clip.Of).ToList(), Write, Completed));
        }

        ModelImporter Importer => (ModelImporter)Owner();

        // The list is empty until someone has changed a clip.
        ModelImporterClipAnimation[] Stored =>
            Importer.clipAnimations is { Length: > 0 } own ? own : Importer.defaultClipAnimations;

        /// <summary>The clip whose events, masks and curves stay: that of this name, or else the whole take.</summary>
        ModelImporterClipAnimation Origin(Clip clip) =>
            Stored.FirstOrDefault(one => one.name == clip.name && (clip.takeName ?? one.takeName) == one.takeName) ??
            Importer.defaultClipAnimations.FirstOrDefault(one => (clip.takeName ?? one.takeName) == one.takeName) ??
            throw new CommandException("not_found", $"'{Path}' has no take for the clip '{clip.name}'. Its takes are " +
                $"[{string.Join(", ", Importer.defaultClipAnimations.Select(one => one.takeName))}].");

        List<Clip> Completed(object json)
        {
            var clips = Shape.Bind<List<Clip>>(json, ClipsName);
            if (clips.Count == 0 || clips.GroupBy(clip => clip.name).Any(same => same.Count() > 1))
                throw Shape.Mismatch(json, ClipsName, "one or more clips with different names");
            return clips.ConvertAll(clip => Clip.Of(clip.Onto(Origin(clip))));
        }

        void Write(List<Clip> clips) =>
            Importer.clipAnimations = clips.Select(clip => clip.Onto(Origin(clip))).ToArray();

        sealed class Clip
        {
            [Param(null, Required = true)] public string name;
            public string takeName;
            public float? firstFrame, lastFrame;
            public bool? loopTime, loopPose;

            public static Clip Of(ModelImporterClipAnimation clip) => new Clip
            {
                name = clip.name,
                takeName = clip.takeName,
                firstFrame = clip.firstFrame,
                lastFrame = clip.lastFrame,
                loopTime = clip.loopTime,
                loopPose = clip.loopPose,
            };

            public ModelImporterClipAnimation Onto(ModelImporterClipAnimation clip)
            {
                clip.name = name;
                (clip.firstFrame, clip.lastFrame) = (firstFrame ?? clip.firstFrame, lastFrame ?? clip.lastFrame);
                (clip.loopTime, clip.loopPose) = (loopTime ?? clip.loopTime, loopPose ?? clip.loopPose);
                return clip;
            }
        }
    }
}
