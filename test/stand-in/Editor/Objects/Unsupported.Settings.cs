using System;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public static partial class Unsupported
    {
        public static Object GetRenderSettings() => RenderSettings.Active;

        public static Object GetSerializedAssetInterfaceSingleton(string className) =>
            Array.Find(MainThread.Checked(SettingsAsset.All), one => one.Type.Name == className) is { } settings
                ? Registry.Resolve(settings.Id)
                : null;
    }
}
