using System.IO;
using System.Runtime.CompilerServices;
using System.Text;
using StandIn;

namespace UnityEditor
{
    /// <summary>Shared by every stand-in with the same home folder.</summary>
    public sealed class EditorPrefs
    {
        static readonly string Store = Launch.Home + "/EditorPrefs.bin";
        static KeyValues values = Read();

        public static bool HasKey(string key) => values.Get<object>(key, null) != null;
        public static bool GetBool(string key) => GetBool(key, false);
        public static bool GetBool(string key, bool defaultValue) => values.Get(key, defaultValue);
        public static int GetInt(string key) => GetInt(key, 0);
        public static int GetInt(string key, int defaultValue) => values.Get(key, defaultValue);
        public static float GetFloat(string key) => GetFloat(key, 0);
        public static float GetFloat(string key, float defaultValue) => values.Get(key, defaultValue);
        public static string GetString(string key) => GetString(key, "");
        public static string GetString(string key, string defaultValue) => values.Get(key, defaultValue ?? "");

        public static void SetBool(string key, bool value) => Write(key, value);
        public static void SetInt(string key, int value) => Write(key, value);
        public static void SetFloat(string key, float value) => Write(key, value);
        public static void SetString(string key, string value) => Write(key, value ?? "");
        public static void DeleteKey(string key) => Write(key, null);

        static KeyValues Read()
        {
            var stored = new KeyValues();
            if (!File.Exists(Store)) return stored;
            using var reader = new BinaryReader(File.OpenRead(Store));
            stored.Restore(reader);
            return stored;
        }

        static void Write(string key, object value, [CallerMemberName] string member = null)
        {
            MainThread.Check(member);
            values = Read();
            values.Set(key, value);
            var bytes = new MemoryStream();
            values.Save(new BinaryWriter(bytes, Encoding.UTF8));
            WholeFile.Write(Store, bytes.ToArray());
        }
    }
}
