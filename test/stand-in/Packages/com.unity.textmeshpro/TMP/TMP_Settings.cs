using UnityEngine;

namespace TMPro
{
    /// <summary>The essential resources are present when a Resources folder holds "TMP Settings".</summary>
    public class TMP_Settings : ScriptableObject
    {
        static TMP_Settings loaded;

#if PART_OF_UGUI
        internal static string s_CurrentAssetVersion = "2";

        [SerializeField] internal string assetVersion;

        bool IsOutdated => assetVersion != s_CurrentAssetVersion;
#else
        bool IsOutdated => false;
#endif

        [SerializeField] TMP_FontAsset m_defaultFontAsset;
        [SerializeField] float m_defaultFontSize = 36;
        [SerializeField] Vector2 m_defaultTextMeshProUITextContainerSize = new(200, 50);

        public static TMP_FontAsset defaultFontAsset => instance.m_defaultFontAsset;
        public static float defaultFontSize => instance.m_defaultFontSize;
        public static Vector2 defaultTextMeshProUITextContainerSize => instance.m_defaultTextMeshProUITextContainerSize;

        /// <summary>For absent or old resources Unity opens its importer window. Here an error is logged.</summary>
        public static TMP_Settings instance
        {
            get
            {
                if (!LoadDefaultSettings() || loaded.IsOutdated)
                    Debug.LogError("TMP Importer: TextMesh Pro Essential Resources are missing.");
                return loaded;
            }
        }

        public static TMP_Settings LoadDefaultSettings() =>
            loaded ? loaded : loaded = Resources.Load<TMP_Settings>("TMP Settings");
    }
}
