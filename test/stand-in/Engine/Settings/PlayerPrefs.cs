using System;
using System.Globalization;
using System.IO;
using System.Text;
using StandIn;

namespace UnityEngine
{
    /// <summary>One file for each key, beside EditorPrefs. A key read as another type gives the fallback.</summary>
    public class PlayerPrefs
    {
        static string Folder => Directory.CreateDirectory(MainThread.Checked(Launch.Home) + "/PlayerPrefs").FullName;

        public static bool HasKey(string key) => File.Exists(FileOf(key));
        public static int GetInt(string key) => GetInt(key, 0);
        public static int GetInt(string key, int defaultValue) => Read(key, defaultValue);
        public static float GetFloat(string key) => GetFloat(key, 0);
        public static float GetFloat(string key, float defaultValue) => Read(key, defaultValue);
        public static string GetString(string key) => GetString(key, "");
        public static string GetString(string key, string defaultValue) => Read(key, defaultValue);
        public static void SetInt(string key, int value) => Write(key, value);
        public static void SetFloat(string key, float value) => Write(key, value);
        public static void SetString(string key, string value) => Write(key, value);
        public static void DeleteKey(string key) => File.Delete(FileOf(key));
        public static void DeleteAll() => Directory.Delete(Folder, recursive: true);
        public static void Save() => MainThread.Check();

        static string FileOf(string key) => $"{Folder}/key-{BitConverter.ToString(Encoding.UTF8.GetBytes(key))}";

        static void Write<T>(string key, T value) =>
            File.WriteAllText(FileOf(key), FormattableString.Invariant($"{typeof(T).Name} {value}"));

        static T Read<T>(string key, T fallback) =>
            HasKey(key) && File.ReadAllText(FileOf(key)).Split(' ', 2) is var parts && parts[0] == typeof(T).Name
                ? (T)Convert.ChangeType(parts[1], typeof(T), CultureInfo.InvariantCulture)
                : fallback;
    }
}
