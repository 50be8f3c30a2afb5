using System;
using System.IO;
using System.Text.RegularExpressions;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>The project's files in the per-user folder. Made on the main thread, then safe on any.</summary>
    sealed class SettingsStore
    {
        const string PathKey = "DSHUnityBridge.SettingsPath";

        readonly object gate = new object();
        readonly string path, stopMarker;
        string text;
        Settings mirrored;
        volatile Settings known;
        volatile bool isStopped;

        public SettingsStore()
        {
            // Working it out would double the package's share of each reload.
            path = SessionState.GetString(PathKey, "");
            if (path == "") SessionState.SetString(PathKey, path = FindPath());
            stopMarker = Path.ChangeExtension(path, ".stopped");
            isStopped = File.Exists(stopMarker);
        }

        static string FindPath()
        {
            // Spelled as Node's realpath does.
            var real = (Links.Resolve(Folders.Project) ?? Folders.Project).Replace('\\', '/');
            real = Regex.Replace(Regex.Replace(real, @"^//\?/UNC/", "//"), @"^//\?/", "");
            return Path.Combine(UserFolder.Find(), "modes", Files.Sha256(Files.Utf8.GetBytes(real))[..32] + ".json");
        }

        /// <summary>As of the latest heartbeat or task. It is the same object until the file changes.</summary>
        public Settings Known => known ?? Read();

        public bool IsStopped => isStopped;

        public Settings Read()
        {
            lock (gate)
            {
                if (known != Settings.Default || File.Exists(path)) Load();
                if (known != mirrored) Mirror();
                return known;
            }
        }

        /// <summary>The file is never half written meanwhile. One that could not be used is kept as a .bak.</summary>
        public void Write(Settings settings)
        {
            lock (gate)
            {
                Directory.CreateDirectory(Path.GetDirectoryName(path));
                if (Read().Fault != null) File.Copy(path, path + ".bak", overwrite: true);
                var draft = $"{path}.{Session.ProcessId}.draft";
                Files.Write(draft, Files.JsonBytes(settings.ToJson()));
                if (File.Exists(path)) File.Replace(draft, path, null);
                else File.Move(draft, path);
                Read();
            }
        }

        /// <summary>It takes effect even if it cannot be remembered.</summary>
        public void SetStopped(bool stopped)
        {
            isStopped = stopped;
            if (stopped == File.Exists(stopMarker)) return;
            Directory.CreateDirectory(Path.GetDirectoryName(path));
            if (stopped) Files.Write(stopMarker, Array.Empty<byte>());
            else File.Delete(stopMarker);
        }

        void Load()
        {
            var before = text;
            text = null;
            try
            {
                text = new StreamReader(new MemoryStream(Files.Read(path))).ReadToEnd();
                if (text != before) known = Settings.Parse(text);
            }
            catch (Exception error) when (error is FileNotFoundException || error is DirectoryNotFoundException)
            {
                known = Settings.Default;
            }
            catch (Exception error) when (Files.IsFault(error) || error is FormatException)
            {
                var why = error is FormatException ? error.Message : $"cannot be read: {error.Message}";
                known = Settings.Strictest($"{path} {why}");
            }
        }

        // For offline edits from a sandbox, which sees only the project (src/policy/offline.ts).
        void Mirror()
        {
            try
            {
                var copy = Path.Combine(Folders.Cache, "mode.json");
                if (known != Settings.Default)
                {
                    Directory.CreateDirectory(Folders.Cache);
                    Files.Write(copy, Files.JsonBytes(known.ToJson().With("of", path)));
                }
                else if (File.Exists(copy)) File.Delete(copy);
                mirrored = known;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // The next heartbeat tries again.
            }
        }
    }
}
