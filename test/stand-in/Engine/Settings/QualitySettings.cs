using System.Collections.Generic;
using StandIn;

namespace UnityEngine
{
    [Native(47, Version = 5)]
    public sealed class QualitySettings : Object
    {
        [BuiltInValue]
        sealed class Level
        {
            [Saved("name")] public string Name = "";
            [Saved("shadowDistance")] public float ShadowDistance = 40;
            [Saved("antiAliasing")] public int AntiAliasing;
            [Saved("vSyncCount")] public int VSyncCount = 1;
        }

        [Saved("m_CurrentQuality")] int _current = 1;
        [Saved("m_QualitySettings")] List<Level> _levels = new() { new() { Name = "Low" }, new() { Name = "High" } };

        QualitySettings() { }

        public static string[] names => Loaded._levels.ConvertAll(level => level.Name).ToArray();
        public static float shadowDistance { get => Current.ShadowDistance; set => Changed.ShadowDistance = value; }
        public static int antiAliasing { get => Current.AntiAliasing; set => Changed.AntiAliasing = value; }
        public static int vSyncCount { get => Current.VSyncCount; set => Changed.VSyncCount = value; }

        static QualitySettings Loaded => SettingsAsset.Load<QualitySettings>();
        static Level Current => Loaded._levels[GetQualityLevel()];
        static Level Changed => Changing(Loaded)._levels[GetQualityLevel()];

        public static Object GetQualitySettings() => Loaded;
        public static int GetQualityLevel() => Loaded._current;
        public static void SetQualityLevel(int index) => SetQualityLevel(index, true);

        public static void SetQualityLevel(int index, bool applyExpensiveChanges) =>
            Changing(Loaded)._current = Mathf.Clamp(index, 0, names.Length - 1);
    }
}
