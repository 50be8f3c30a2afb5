using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>A sound's import settings, with the default sample settings among them.</summary>
    sealed class AudioPage : ImporterPage
    {
        public AudioPage(string path) : base(path)
        {
            Settings.AddRange(Setting.OfParts(() => Importer.defaultSampleSettings,
                settings => Importer.defaultSampleSettings = settings));
            foreach (var setting in Setting.OfParts(() => Importer.defaultSampleSettings,
                         settings => Importer.defaultSampleSettings = settings, "defaultSampleSettings."))
            {
                setting.IsListed = () => false;
                Settings.Add(setting);
            }
            Settings.AddRange(PlatformOverrides.Of(
                platform => Importer.ContainsSampleSettingsOverride(platform)
                    ? Importer.GetOverrideSampleSettings(platform)
                    : Importer.defaultSampleSettings,
                (platform, settings) => Importer.SetOverrideSampleSettings(platform, settings),
                platform => Importer.ContainsSampleSettingsOverride(platform),
                platform => Importer.ClearSampleSettingOverride(platform)));
        }

        AudioImporter Importer => (AudioImporter)Owner();
    }
}
