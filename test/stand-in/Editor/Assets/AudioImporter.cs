using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;

namespace UnityEngine
{
    public enum AudioClipLoadType { DecompressOnLoad = 0, CompressedInMemory = 1, Streaming = 2 }

    public enum AudioCompressionFormat { PCM = 0, Vorbis = 1, ADPCM = 2, MP3 = 3 }
}

namespace UnityEditor
{
    [BuiltInValue]
    public struct AudioImporterSampleSettings
    {
        [Saved("loadType")] public AudioClipLoadType loadType;
        [Saved("compressionFormat")] public AudioCompressionFormat compressionFormat;
        [Saved("quality")] public float quality;
        [Saved("preloadAudioData")] public bool preloadAudioData;
    }

    /// <summary>The sample settings are a struct, so a change to what the getter gave is lost.</summary>
    [Native(1020)]
    public sealed class AudioImporter : AssetImporter
    {
        [BuiltInValue]
        sealed class Override
        {
            [Saved("first")] public BuildTargetGroup Group;
            [Saved("second")] public AudioImporterSampleSettings Settings;
        }

        [Saved("m_DefaultSettings")]
        AudioImporterSampleSettings _defaults =
            new() { compressionFormat = AudioCompressionFormat.Vorbis, quality = 1 };
        [Saved("m_PlatformSettingOverrides")] List<Override> _overrides = new();
        [Saved("m_ForceToMono")] bool _isMono;
        [Saved("m_Normalize")] internal bool _normalizes = true;
        [Saved("m_LoadInBackground")] bool _loadsInBackground;

        public bool forceToMono { get => Get(_isMono); set => Set(ref _isMono, value); }
        public bool loadInBackground { get => Get(_loadsInBackground); set => Set(ref _loadsInBackground, value); }

        public AudioImporterSampleSettings defaultSampleSettings
        {
            get => Get(_defaults);
            set => Set(ref _defaults, value);
        }

        internal override IEnumerable<(string Property, string Key)> Keys => new[]
        {
            ("m_DefaultSettings", "defaultSettings"), ("m_PlatformSettingOverrides", "platformSettingOverrides"),
            ("m_ForceToMono", "forceToMono"), ("m_Normalize", "normalize"), ("m_LoadInBackground", "loadInBackground"),
        }.Concat(base.Keys);

        public bool ContainsSampleSettingsOverride(string platform) => OverrideFor(platform) != null;

        public AudioImporterSampleSettings GetOverrideSampleSettings(string platform) =>
            OverrideFor(platform)?.Settings ?? _defaults;

        public bool SetOverrideSampleSettings(string platform, AudioImporterSampleSettings settings)
        {
            if (!Enum.TryParse(platform, out BuildTargetGroup group)) return false;
            ClearSampleSettingOverride(platform);
            _overrides.Add(new() { Group = group, Settings = settings });
            return true;
        }

        public bool ClearSampleSettingOverride(string platform) =>
            Changing(this)._overrides.Remove(OverrideFor(platform));

        internal override void AfterWrite() => _defaults.quality = Mathf.Clamp01(_defaults.quality);

        Override OverrideFor(string platform) => Get(_overrides).Find(one => one.Group.ToString() == platform);
    }
}
