using System;
using System.Linq;
using System.Reflection;
using StandIn;

namespace UnityEditor
{
    /// <summary>
    /// OnPostprocessAllAssets is called, and ImportAsset calls the OnPreprocess hook of its importer.
    /// </summary>
    public class AssetPostprocessor
    {
        static Type[] derived;

        public string assetPath { get; set; }
        public AssetImporter assetImporter => AssetImporter.GetAtPath(assetPath);

        internal static void Preprocess(string path)
        {
            const BindingFlags any = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;
            if (AssetImporter.LoadedAt(path) is not { } importer) return;
            derived ??= Scripts.Types.Where(type => type.IsSubclassOf(typeof(AssetPostprocessor))).ToArray();
            foreach (var type in derived)
            {
                if (type.GetMethod("OnPreprocess" + importer.GetType().Name.Replace("Importer", ""), any) is not
                    { } hook) continue;
                var processor = (AssetPostprocessor)Activator.CreateInstance(type, nonPublic: true);
                processor.assetPath = path;
                // The hook sees the settings of the .meta file, and what it changes is written there.
                importer.SaveIfDirty();
                importer.Read();
                var before = EditorJsonUtility.ToJson(importer);
                StandIn.Callbacks.Raise(() => hook.Invoke(processor, null));
                importer.needsSaving = EditorJsonUtility.ToJson(importer) != before;
            }
        }
    }
}
