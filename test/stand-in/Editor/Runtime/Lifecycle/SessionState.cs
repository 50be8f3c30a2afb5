using StandIn;

namespace UnityEditor
{
    public class SessionState
    {
        internal static readonly KeyValues Values = new();

        public static bool GetBool(string key, bool defaultValue) => Values.Get(key, defaultValue);
        public static int GetInt(string key, int defaultValue) => Values.Get(key, defaultValue);
        public static float GetFloat(string key, float defaultValue) => Values.Get(key, defaultValue);
        public static string GetString(string key, string defaultValue) => Values.Get(key, defaultValue ?? "");
        public static int[] GetIntArray(string key, int[] defaultValue) =>
            (int[])Values.Get(key, defaultValue)?.Clone();

        public static void SetBool(string key, bool value) => Values.Set(key, value);
        public static void SetInt(string key, int value) => Values.Set(key, value);
        public static void SetFloat(string key, float value) => Values.Set(key, value);
        public static void SetString(string key, string value) => Values.Set(key, value ?? "");
        public static void SetIntArray(string key, int[] value) => Values.Set(key, value.Clone());

        public static void EraseBool(string key) => Values.Set(key, null);
        public static void EraseInt(string key) => Values.Set(key, null);
        public static void EraseFloat(string key) => Values.Set(key, null);
        public static void EraseString(string key) => Values.Set(key, null);
        public static void EraseIntArray(string key) => Values.Set(key, null);
    }
}
