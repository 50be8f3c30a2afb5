using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;
using UnityEngine.Rendering;

namespace DSH.UnityBridge
{
    /// <summary>The project's settings and the active scene's lighting, under the names that people use.</summary>
    static class ProjectPages
    {
        public const string Lighting = "RenderSettings";

        const string Folder = "ProjectSettings/";

        // The first name is the page's own.
        static readonly (string[] names, string file, Action<SettingsPage> fill)[] Pages =
        {
            Page("PlayerSettings Player", "ProjectSettings", PlayerPage.Fill),
            Page("Physics PhysicsSettings PhysicsManager DynamicsManager", "DynamicsManager", FillPhysics),
            Page("Physics2D Physics2DSettings", "Physics2DSettings", FillPhysics),
            Page("Time TimeManager TimeSettings", "TimeManager", FillTime),
            Page("QualitySettings Quality", "QualitySettings", FillQuality),
            Page("GraphicsSettings Graphics", "GraphicsSettings", FillGraphics),
            Page("AudioSettings Audio AudioManager", "AudioManager", FillAudio),
            Page("EditorSettings Editor", "EditorSettings", FillEditor),
            Page("TagsAndLayers TagManager Tags Layers", "TagManager", TagsPage.Fill),
            Page("EditorBuildSettings BuildSettings", "EditorBuildSettings", BuildScenes.Fill),
            Page(Lighting + " Lighting", null, FillLighting),
        };

        /// <summary>
        /// Null for any other target. A GameObject of the same name wins, unless the folder is named.
        /// </summary>
        /// <param name="properties">The file's own path means its fields, if it has all of these.</param>
        public static SettingsPage Find(string target, ICollection<string> properties)
        {
            var isInFolder = target.StartsWith(Folder, StringComparison.OrdinalIgnoreCase);
            var name = (isInFolder ? target[Folder.Length..] : target).Replace(" ", "");
            var (names, file, fill) = Array.Find(Pages, one =>
                one.names.Contains(name, StringComparer.OrdinalIgnoreCase) ||
                isInFolder && name == one.file + ".asset");
            if (names == null) return null;
            if (!isInFolder && Targets.Matching(SceneObjects.Walk(SceneObjects.Roots()), target).Count > 0) return null;
            var page = new SettingsPage { Name = names[0], Owner = () => OwnerOf(file) };
            fill(page);
            var meansFields = name.EndsWith(".asset", StringComparison.Ordinal) &&
                properties.All(one =>
                    page.HasField(one) && !one.StartsWith(BuildScenes.Name, StringComparison.Ordinal));
            return meansFields ? null : page;
        }

        static (string[], string, Action<SettingsPage>) Page(string names, string file, Action<SettingsPage> fill) =>
            (names.Split(' '), file, fill);

        static UnityEngine.Object OwnerOf(string file) => file == null
            ? Unsupported.GetRenderSettings()
            : AssetTargets.Find($"{Folder}{file}.asset", null);

        static void FillPhysics(SettingsPage page)
        {
            // By name, because a project may have switched the module off.
            var type = LoadedAssemblies.All()
                .Where(assembly => assembly.FullName.StartsWith("UnityEngine", StringComparison.Ordinal))
                .Select(assembly => assembly.GetType("UnityEngine." + page.Name)).FirstOrDefault(one => one != null);
            page.Settings.AddRange(Setting.OfStatics(type).Concat(LayerCollisions.Of(type)));
        }

        static void FillTime(SettingsPage page)
        {
            page.Settings.AddRange(Setting.OfStatics(typeof(Time)).Where(one => !one.Name.StartsWith("capture")));
            page.Labels = "Fixed Timestep=fixedDeltaTime, Maximum Allowed Timestep=maximumDeltaTime, " +
                "Maximum Particle Timestep=maximumParticleDeltaTime";
        }

        static void FillQuality(SettingsPage page)
        {
            var level = Setting.Of("level", () => QualitySettings.names[QualitySettings.GetQualityLevel()],
                name => QualitySettings.SetQualityLevel(Array.IndexOf(QualitySettings.names, name), true), LevelNamed);
            level.Turn = -1;
            page.Settings.AddRange(Setting.OfStatics(typeof(QualitySettings)).Prepend(level));
            page.Labels = "Current Quality=level, currentLevel=level, qualityLevel=level, " +
                "Render Pipeline Asset=renderPipeline, Anisotropic Textures=anisotropicFiltering";
            page.Caveat = names => names.All(name => name == level.Name || name.StartsWith("m_")) ? null
                : $"Only the quality level '{level.Get()}' has changed.";
        }

        static string LevelNamed(object json)
        {
            var (names, given) = (QualitySettings.names, Shape.Bind<string>(json, "level"));
            return PropertyNames.Match(given, names, name => name).FirstOrDefault() ??
                (int.TryParse(given, out var index) ? names.ElementAtOrDefault(index) : null) ??
                throw Shape.Mismatch(json, "level", "one of " + string.Join(", ", names));
        }

        static void FillGraphics(SettingsPage page)
        {
            page.Settings.AddRange(Setting.OfStatics(typeof(GraphicsSettings)));
            page.Labels = "Scriptable Render Pipeline Settings=defaultRenderPipeline, " +
                "renderPipelineAsset=defaultRenderPipeline";
        }

        // The properties of AudioSettings describe the running device, and are not stored.
        static void FillAudio(SettingsPage page) => page.Labels = "Global Volume=m_Volume, " +
            "Volume Rolloff Scale=Rolloff Scale, speakerMode=Default Speaker Mode, System Sample Rate=m_SampleRate, " +
            "DSP Buffer Size=m_RequestedDSPBufferSize, Max Virtual Voices=m_VirtualVoiceCount, " +
            "Max Real Voices=m_RealVoiceCount, Disable Unity Audio=m_DisableAudio";

        static void FillEditor(SettingsPage page)
        {
            page.Settings.AddRange(Setting.OfStatics(typeof(EditorSettings)));
            page.Labels = "Root Namespace=projectGenerationRootNamespace, Asset Serialization=serializationMode";
            page.Caveat = names => names.Contains("enterPlayModeOptions") && !EditorSettings.enterPlayModeOptionsEnabled
                ? "The options count only once enterPlayModeOptionsEnabled is true."
                : null;
        }

        static void FillLighting(SettingsPage page)
        {
            page.Settings.AddRange(Setting.OfStatics(typeof(RenderSettings)));
            page.Labels = "Skybox Material=skybox, Sun Source=sun, Ambient Color=ambientLight, Source=ambientMode, " +
                "Sky Color=ambientSkyColor, Equator Color=ambientEquatorColor, Ground Color=ambientGroundColor, " +
                "Intensity Multiplier=ambientIntensity, Density=fogDensity, Fog Start=fogStartDistance, " +
                "Fog End=fogEndDistance, Realtime Shadow Color=subtractiveShadowColor";
            page.Caveat = names =>
                names.Any(name => name.StartsWith("fog") && name != "fog") && !RenderSettings.fog
                    ? "The fog shows only once 'fog' is true."
                    : names.Any(name => name is "ambientLight" or "ambientSkyColor") &&
                    RenderSettings.ambientMode == AmbientMode.Skybox && RenderSettings.skybox != null
                        ? "The ambient light still comes from the skybox. Set ambientMode to Flat for this colour."
                        : null;
        }
    }
}
