using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Hashes = System.Collections.Generic.Dictionary<string, string>;

namespace DSH.UnityBridge
{
    /// <summary>
    /// The content of each code file at each step from the disk to the running code. It is kept in a file, as it must
    /// outlive reloads, and restarts of a project that does not compile. Equal steps share one table.
    /// </summary>
    sealed class CodeRecord
    {
        const string Format = "code 1", Absent = "absent", Unknown = "unknown";

        public readonly CodeFiles Disk = new CodeFiles();
        public Hashes Imported = new Hashes(), Compiled = new Hashes(), Loaded = new Hashes();

        /// <summary>The last compilation has ended without errors, so a reload loads what it compiled.</summary>
        public bool HasCompiled;

        public string SessionId = "";

        (Hashes, Hashes, Hashes, bool, string) saved;

        static string FilePath => Path.Combine(Folders.Cache, "code-files.bin");

        (Hashes, Hashes, Hashes, bool, string) State => (Imported, Compiled, Loaded, HasCompiled, SessionId);

        public static IEnumerable<string> Differences(Hashes one, Hashes other) => one == other
            ? Enumerable.Empty<string>()
            : one.Where(file => !other.TryGetValue(file.Key, out var hash) || hash != file.Value).Select(file => file.Key)
                .Concat(other.Keys.Where(path => !one.ContainsKey(path)));

        /// <summary>A copy in which these files equal nothing.</summary>
        public static Hashes Doubting(Hashes table, IEnumerable<string> paths) => With(table, paths.Select(path => (path, Unknown)));

        /// <summary>A copy in which these files are as in another table.</summary>
        public static Hashes Taking(Hashes table, IEnumerable<string> paths, Hashes from) =>
            With(table, paths.Select(path => (path, HashIn(from, path))));

        public static CodeRecord Read()
        {
            try
            {
                using var from = new BinaryReader(new MemoryStream(Files.Read(FilePath)));
                var record = new CodeRecord();
                if (from.ReadString() != Format) return record;
                record.Disk.Restore(from);
                Hashes Table() => With(record.Disk.Hashes, from.ReadAll(() => (from.ReadString(), from.ReadString())));
                (record.Imported, record.Compiled, record.Loaded, record.HasCompiled, record.SessionId) =
                    (Table(), Table(), Table(), from.ReadBoolean(), from.ReadString());
                if (record.HasCompiled) record.Loaded = record.Compiled;
                record.saved = record.State;
                return record;
            }
            catch (Exception error) when (Files.IsFault(error) || error is FormatException)
            {
                return new CodeRecord();
            }
        }

        public void Save()
        {
            if (!Disk.HasNews && saved.Equals(State)) return;
            using var bytes = new MemoryStream();
            using var to = new BinaryWriter(bytes, Files.Utf8);
            to.Write(Format);
            Disk.Save(to);
            foreach (var table in new[] { Imported, Compiled, Loaded })
                to.WriteAll(Differences(Disk.Hashes, table).ToList(), path =>
                {
                    to.Write(path);
                    to.Write(HashIn(table, path));
                });
            to.Write(HasCompiled);
            to.Write(SessionId);
            try
            {
                Directory.CreateDirectory(Folders.Cache);
                Files.Write(FilePath, bytes.ToArray());
                saved = State;
            }
            catch (Exception error) when (Files.IsFault(error))
            {
                // An older record takes more files for changed, which costs a compilation.
            }
        }

        static string HashIn(Hashes table, string path) => table.TryGetValue(path, out var hash) ? hash : Absent;

        static Hashes With(Hashes table, IEnumerable<(string path, string hash)> changes)
        {
            var copy = table;
            foreach (var (path, hash) in changes.Where(change => HashIn(table, change.path) != change.hash))
            {
                if (copy == table) copy = new Hashes(table);
                if (hash == Absent) copy.Remove(path);
                else copy[path] = hash;
            }
            return copy;
        }
    }
}
