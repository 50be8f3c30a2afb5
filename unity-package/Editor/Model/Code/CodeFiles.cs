using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Threading.Tasks;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The project's code files as they are on disk, by their paths from the project's folder. A scan lists only the
    /// folders and reads only the files whose time or length has changed, so other assets cost it nothing.
    /// </summary>
    sealed class CodeFiles
    {
        /// <summary>Unity copies its files into a player as they are.</summary>
        public const string Uncompiled = "Assets/StreamingAssets";

        const int LargestHashed = 16 << 20, LargestRecent = 100000, MostRecent = 8, MostLinksDeep = 2, WorthThreads = 500;
        const StringComparison AnyCase = StringComparison.OrdinalIgnoreCase;

        // Some file systems keep times to two seconds, and show no second change within them.
        const long CoarsestTicks = 2 * TimeSpan.TicksPerSecond;

        static readonly string[] Extensions = { ".cs", ".asmdef", ".asmref", ".dll", ".rsp" };
        static readonly string[] None = new string[0];

        readonly Dictionary<string, Entry> files = new Dictionary<string, Entry>(), folders = new Dictionary<string, Entry>();

        // Read at each scan, since a tool may put an edited file's time back.
        List<string> recent = new List<string>();

        readonly List<string> changed = new List<string>();
        Dictionary<string, string> hashes;
        int pass;
        long now;

        sealed class Entry
        {
            public long Written, Length;

            /// <summary>A further change would alter its time.</summary>
            public bool IsSettled;

            /// <summary>Its content has changed, and its time and length have not.</summary>
            public bool IsDisguised;

            public string Hash = "";
            public string[] Files = None, Folders = None;

            /// <summary>Of a link's target, if it is a link.</summary>
            public FileSystemInfo Info;

            public bool IsLink;
            public int Pass;
        }

        /// <summary>It has learnt something that is worth keeping over a reload.</summary>
        public bool HasNews { get; private set; }

        /// <summary>As of the last scan. It is the same object until a file differs, and must not be changed.</summary>
        public Dictionary<string, string> Hashes => hashes ??= files.ToDictionary(file => file.Key, file => file.Value.Hash);

        public static bool IsCode(string path) => Array.Exists(Extensions, extension => path.EndsWith(extension, AnyCase));

        public void Scan(IEnumerable<string> roots)
        {
            (pass, now) = (pass + 1, DateTime.UtcNow.Ticks);
            foreach (var path in recent)
                if (files.TryGetValue(path, out var file)) file.IsSettled = false;
            AskTheDisk();
            foreach (var root in roots) VisitFolder(root, linksDeep: 0);
            ForgetUnseen(folders);
            if (ForgetUnseen(files)) hashes = null;
            if (changed.Count == 0) return;
            recent = changed.Where(path => files.TryGetValue(path, out var file) && file.Length <= LargestRecent)
                .OrderByDescending(path => files[path].Written).Union(recent).Take(MostRecent).ToList();
            changed.Clear();
        }

        public IEnumerable<string> WrittenSince(DateTime time) =>
            files.Where(file => file.Value.Written > time.Ticks && file.Value.Written <= now + CoarsestTicks).Select(file => file.Key);

        /// <summary>Unity goes by a file's time, so it would pass over such an edit.</summary>
        public void TouchDisguised()
        {
            foreach (var (path, file) in files.Where(one => one.Value.IsDisguised))
                try
                {
                    File.SetLastWriteTimeUtc(FullOf(path), DateTime.UtcNow);
                    file.IsDisguised = false;
                }
                catch (Exception error) when (Files.IsFault(error))
                {
                    // The next refresh tries again.
                }
        }

        public void Save(BinaryWriter to)
        {
            foreach (var entries in new[] { files, folders })
                to.WriteAll(entries, one =>
                {
                    to.Write(one.Key);
                    to.Write(one.Value.Written);
                    to.Write(one.Value.Length);
                    to.Write(one.Value.IsSettled);
                    to.Write(one.Value.IsDisguised);
                    to.Write(one.Value.Hash);
                    to.WriteAll(one.Value.Files, to.Write);
                    to.WriteAll(one.Value.Folders, to.Write);
                });
            to.WriteAll(recent, to.Write);
            HasNews = false;
        }

        public void Restore(BinaryReader from)
        {
            foreach (var entries in new[] { files, folders })
                from.ReadAll(() => entries[from.ReadString()] = new Entry
                {
                    Written = from.ReadInt64(),
                    Length = from.ReadInt64(),
                    IsSettled = from.ReadBoolean(),
                    IsDisguised = from.ReadBoolean(),
                    Hash = from.ReadString(),
                    Files = from.ReadAll(from.ReadString).ToArray(),
                    Folders = from.ReadAll(from.ReadString).ToArray(),
                });
            recent = from.ReadAll(from.ReadString);
        }

        // This is most of a scan's time.
        void AskTheDisk()
        {
            var known = files.Values.Concat(folders.Values).ToList();
            if (known.Count < WorthThreads) known.ForEach(entry => entry.Info?.Refresh());
            else Parallel.ForEach(known, entry => entry.Info?.Refresh());
        }

        void VisitFolder(string path, int linksDeep)
        {
            if (!folders.TryGetValue(path, out var folder)) folders[path] = folder = new Entry();
            try
            {
                var info = folder.Info ?? Locate(folder, path, full => new DirectoryInfo(full));
                // Links may lead in a circle.
                if (folder.Pass == pass || !info.Exists || folder.IsLink && ++linksDeep > MostLinksDeep) return;
                if (!Restamp(folder, info, length: 0)) List(folder, path);
                folder.Pass = pass;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // It is gone or cannot be read, for Unity too.
                return;
            }
            foreach (var file in folder.Files) VisitFile(file);
            foreach (var inner in folder.Folders) VisitFolder(inner, linksDeep);
        }

        void List(Entry folder, string path)
        {
            string[] Visible(IEnumerable<string> found) => found.Select(Path.GetFileName)
                .Where(name => !ProjectPath.IsHiddenName(name)).Select(name => $"{path}/{name}").ToArray();
            folder.Files = Visible(Directory.GetFiles(folder.Info.FullName).Where(IsCode));
            folder.Folders = Visible(((DirectoryInfo)folder.Info).GetDirectories()
                    .Where(inner => (inner.Attributes & FileAttributes.Hidden) == 0).Select(inner => inner.Name))
                .Where(inner => !inner.Equals(Uncompiled, AnyCase)).ToArray();
            // A name may have become a link, or lead elsewhere.
            foreach (var inner in folder.Files.Concat(folder.Folders))
                if (files.TryGetValue(inner, out var entry) || folders.TryGetValue(inner, out entry)) entry.Info = null;
        }

        void VisitFile(string path)
        {
            if (!files.TryGetValue(path, out var file)) files[path] = file = new Entry();
            try
            {
                var info = (FileInfo)(file.Info ?? Locate(file, path, full => new FileInfo(full)));
                if (!info.Exists) return;
                file.Pass = pass;
                var before = (file.Written, file.Length);
                if (Restamp(file, info, info.Length)) return;
                var hash = file.Length > LargestHashed ? $"{file.Written} {file.Length}" : Files.Sha256(Files.Read(info.FullName));
                file.IsDisguised = before == (file.Written, file.Length) && (file.IsDisguised || hash != file.Hash);
                if (hash == file.Hash) return;
                (file.Hash, hashes, HasNews) = (hash, null, true);
                changed.Add(path);
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // A file that is held open for writing has changed, to whatever it may be.
                if (file.Hash != "") hashes = null;
                (file.Hash, file.Written, file.IsSettled) = ("", 0, false);
            }
        }

        /// <returns>Whether it is surely as it was.</returns>
        bool Restamp(Entry entry, FileSystemInfo info, long length)
        {
            var written = info.LastWriteTimeUtc.Ticks;
            var hasSameStamp = entry.Written == written && entry.Length == length;
            if (hasSameStamp && entry.IsSettled) return true;
            HasNews |= !hasSameStamp;
            (entry.Written, entry.Length, entry.IsSettled) = (written, length, Math.Abs(now - written) > CoarsestTicks);
            return false;
        }

        bool ForgetUnseen(Dictionary<string, Entry> entries)
        {
            var unseen = new List<string>();
            foreach (var one in entries)
                if (one.Value.Pass != pass) unseen.Add(one.Key);
            unseen.ForEach(path => entries.Remove(path));
            return unseen.Count > 0;
        }

        // A link has a time of its own.
        static FileSystemInfo Locate(Entry entry, string path, Func<string, FileSystemInfo> describe)
        {
            var info = describe(FullOf(path));
            entry.IsLink = info.Exists && (info.Attributes & FileAttributes.ReparsePoint) != 0 && Links.IsLink(info.FullName);
            return entry.Info = entry.IsLink ? describe(Links.Resolve(info.FullName) ?? info.FullName) : info;
        }

        static string FullOf(string path) => Path.Combine(Folders.Project, path);
    }
}
