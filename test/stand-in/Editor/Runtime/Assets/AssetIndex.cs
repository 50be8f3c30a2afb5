using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace StandIn
{
    sealed class AssetRecord
    {
        public string Path;
        public string Guid;
        public bool IsFolder;

        /// <summary>Size and write times of the file and its .meta, when they were last looked at.</summary>
        public string Stamp;

        /// <summary>Like Unity, the index imports a touched file only if its content differs.</summary>
        public string Hash, MetaHash;
    }

    sealed class AssetChanges
    {
        public List<string> Imported { get; } = new();
        public List<string> Deleted { get; } = new();

        /// <summary>The imported paths that were not known before.</summary>
        public HashSet<string> Added { get; } = new();

        public Dictionary<string, string> DeletedByGuid { get; } = new();

        public AssetChanges With(AssetChanges more)
        {
            Imported.AddRange(more.Imported);
            Deleted.AddRange(more.Deleted);
            Added.UnionWith(more.Added);
            foreach (var (guid, path) in more.DeletedByGuid) DeletedByGuid[guid] = path;
            return this;
        }
    }

    /// <summary>The files that have been imported. Until then, a file on disk does not exist for the Editor.</summary>
    static class AssetIndex
    {
        const long LargestHashedFile = 16 << 20;

        static readonly Dictionary<string, AssetRecord> ByPath = new(StringComparer.OrdinalIgnoreCase);

        // Deleted assets stay here, as Unity goes on resolving their GUIDs until it restarts.
        static readonly Dictionary<string, AssetRecord> ByGuid = new(StringComparer.OrdinalIgnoreCase);

        public static IEnumerable<AssetRecord> All => ByPath.Values;

        static IEnumerable<string> Roots => Packages.WithFiles.Select(package => package.assetPath).Prepend("Assets");

        public static AssetRecord At(string path) => ByPath.GetValueOrDefault(Normalize(path));
        public static AssetRecord WithGuid(string guid) => ByGuid.GetValueOrDefault(guid ?? "");
        public static string Normalize(string path) => (path ?? "").Replace('\\', '/').TrimEnd('/');
        public static string ParentOf(string path) => path.Substring(0, Math.Max(path.LastIndexOf('/'), 0));
        public static bool IsUnderRoot(string path) => Roots.Any(root => IsWithin(path, root)) && !IsHidden(path);

        public static bool IsWithin(string path, string folder) =>
            path.StartsWith(folder, StringComparison.OrdinalIgnoreCase) &&
            (path.Length == folder.Length || path[folder.Length] == '/');

        public static AssetRecord Deleted(string path) =>
            ByGuid.Values.LastOrDefault(record => record.Path == Normalize(path));

        public static List<string> WithExtension(string extension) => ByPath.Values
            .Where(record => !record.IsFolder && record.Path.EndsWith(extension, StringComparison.OrdinalIgnoreCase))
            .Select(record => record.Path)
            .OrderBy(path => path, StringComparer.Ordinal)
            .ToList();

        public static AssetChanges Scan()
        {
            var changes = new AssetChanges();
            ForgetMissing(ByPath.Values, changes);
            foreach (var root in Roots) Visit(root, recursive: true, changes);
            return changes;
        }

        /// <summary>Looks at one path, and at the folders above it that are not known yet.</summary>
        public static void Scan(string path, bool recursive, AssetChanges changes)
        {
            if (!IsUnderRoot(path)) return;
            if (!ExistsOnDisk(path))
            {
                ForgetMissing(ByPath.Values.Where(record => IsWithin(record.Path, path)), changes);
                return;
            }

            if (At(ParentOf(path)) == null) Scan(ParentOf(path), recursive: false, changes);
            Visit(path, recursive || At(path) == null, changes);
        }

        public static bool ExistsOnDisk(string path) =>
            File.Exists(Packages.FileOf(path)) || Directory.Exists(Packages.FileOf(path));

        public static void Save(BinaryWriter state) => state.WriteList(ByGuid.Values, record =>
        {
            foreach (var text in new[] { record.Path, record.Guid, record.Stamp, record.Hash, record.MetaHash })
                state.Write(text);
            state.Write(record.IsFolder);
            state.Write(At(record.Path) == record);
        });

        public static void Restore(BinaryReader state)
        {
            for (var left = state.ReadInt32(); left > 0; left--)
            {
                var record = new AssetRecord { Path = state.ReadString(), Guid = state.ReadString() };
                (record.Stamp, record.Hash, record.MetaHash, record.IsFolder) =
                    (state.ReadString(), state.ReadString(), state.ReadString(), state.ReadBoolean());
                ByGuid[record.Guid] = record;
                if (state.ReadBoolean()) ByPath[record.Path] = record;
            }
        }

        static bool IsHidden(string path) => path.Split('/').Any(name =>
            name == "" || name[0] == '.' || name[^1] == '~' || name == "cvs" ||
            name.EndsWith(".tmp", StringComparison.Ordinal) || name.EndsWith(".meta", StringComparison.Ordinal));

        static void ForgetMissing(IEnumerable<AssetRecord> records, AssetChanges changes)
        {
            var missing = records.Where(record => !IsUnderRoot(record.Path) || !ExistsOnDisk(record.Path)).ToList();
            foreach (var record in missing)
            {
                ByPath.Remove(record.Path);
                changes.Deleted.Add(record.Path);
                changes.DeletedByGuid[record.Guid] = record.Path;
                if (!ExistsOnDisk(record.Path)) MetaFile.Delete(Packages.FileOf(record.Path));
            }
        }

        static void Visit(string path, bool recursive, AssetChanges changes)
        {
            var file = Packages.FileOf(path);
            var isFolder = Directory.Exists(file);
            if (!isFolder && !File.Exists(file) || GitPackages.Ignores(path, file)) return;
            if (At(path) == null) changes.Added.Add(path);
            if (Record(path, file, isFolder)) changes.Imported.Add(path);
            if (!isFolder || !recursive) return;
            var names = Array.ConvertAll(Directory.GetFileSystemEntries(file), Path.GetFileName);
            Array.Sort(names, StringComparer.Ordinal);
            foreach (var name in names.Where(name => !IsHidden(name))) Visit($"{path}/{name}", recursive, changes);
        }

        static bool Record(string path, string file, bool isFolder)
        {
            var known = At(path);
            if (known != null && known.Stamp == StampOf(file, isFolder)) return false;

            var guid = Roots.Contains(path) ? MetaFile.RootGuid(path) : GuidFor(path, file, isFolder);
            var stamp = StampOf(file, isFolder);
            var hash = isFolder || new FileInfo(file).Length > LargestHashedFile ? stamp : WholeFile.Hash(file);
            var record = new AssetRecord { Path = path, Guid = guid, IsFolder = isFolder, Stamp = stamp, Hash = hash };
            record.MetaHash = File.Exists(file + ".meta") ? WholeFile.Hash(file + ".meta") : "";
            if (known != null) ByGuid.Remove(known.Guid);
            ByPath[path] = ByGuid[guid] = record;
            return known == null || known.Hash != hash || known.MetaHash != record.MetaHash || known.Guid != guid;
        }

        static string GuidFor(string path, string file, bool isFolder)
        {
            var guid = MetaFile.ReadGuid(file);
            var owner = WithGuid(guid);
            var taken = owner != null && owner != At(path) && owner == At(owner.Path) && ExistsOnDisk(owner.Path);
            if (guid != null && !taken) return guid;
            guid = At(path)?.Guid ?? Guid.NewGuid().ToString("N");
            if (!Launch.IsImportWorker) MetaFile.Write(file, guid, isFolder);
            return guid;
        }

        static string StampOf(string file, bool isFolder)
        {
            var meta = File.GetLastWriteTimeUtc(file + ".meta").Ticks;
            if (isFolder) return $"{meta}";
            var info = new FileInfo(file);
            return $"{meta} {info.LastWriteTimeUtc.Ticks} {info.Length}";
        }
    }
}
