using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.Compilation;

namespace DSH.UnityBridge
{
    /// <summary>
    /// Knows which code files differ from the code that runs, by following Unity's imports, compilations and reloads.
    /// Main thread only. Its answers are as of the last <see cref="Scan"/>.
    /// </summary>
    static class LoadedCode
    {
        const string BegunKey = "DSHUnityBridge.FollowsCode";

        static CodeRecord record;
        static DateTime compilationStart = DateTime.MaxValue;

        /// <summary>In order, by their paths from the project's folder. A deleted file is among them.</summary>
        public static List<string> Stale => DifferingFrom(Record.Loaded).Union(DifferingFrom(Record.Imported))
            .OrderBy(path => path, StringComparer.Ordinal).ToList();

        public static bool HasUnimported => DifferingFrom(Record.Imported).Any();

        /// <summary>Unity has compiled just these files, and failed. Another try would change nothing.</summary>
        public static bool HasFailedAsItIs => EditorUtility.scriptCompilationFailed && !EditorApplication.isCompiling &&
            !HasUnimported && !DifferingFrom(Record.Compiled).Any();

        public static IEnumerable<string> Paths => Record.Loaded.Keys;

        /// <summary>The SHA-256 of each .asmdef as Unity has imported it.</summary>
        public static List<string> ImportedDefinitions =>
            Record.Imported.Where(file => file.Key.EndsWith(".asmdef", StringComparison.OrdinalIgnoreCase)).Select(file => file.Value).ToList();

        // Until the first tick Unity is still importing and compiling what it found at launch.
        static bool IsFollowing => SessionState.GetBool(BegunKey, false);

        static CodeRecord Record
        {
            get
            {
                record ??= CodeRecord.Read();
                if (record.SessionId != Session.Id) TakeOverFromLaunch();
                return record;
            }
        }

        public static void Scan() => Record.Disk.Scan(CodeRoots.All());

        /// <summary>Around AssetDatabase.Refresh, after which Unity has or will have compiled all that is on disk now.</summary>
        public static void During(Action refresh)
        {
            Scan();
            record.Disk.TouchDisguised();
            record.Imported = record.Disk.Hashes;
            refresh();
            CodeRoots.Forget();
            if (!EditorApplication.isCompiling && DifferingFrom(record.Compiled).Any()) CompilationPipeline.RequestScriptCompilation();
        }

        /// <summary>Unity has nothing left to compile or to load.</summary>
        public static void NoteSettled()
        {
            if (Record.HasCompiled) record.Loaded = record.Compiled;
        }

        static IEnumerable<string> DifferingFrom(Dictionary<string, string> table) => CodeRecord.Differences(Record.Disk.Hashes, table);

        // Unity refreshes as it starts, so only what happened to the files since then is in doubt.
        static void TakeOverFromLaunch()
        {
            record.SessionId = Session.Id;
            SessionState.SetBool(BegunKey, true);
            var roots = CodeRoots.All();
            record.Disk.Scan(roots);
            var disk = record.Disk.Hashes;
            var launch = DateTime.UtcNow.AddSeconds(-EditorApplication.timeSinceStartup);
            var known = new HashSet<string>(OnDisk(AssetDatabase.GetAllAssetPaths())
                .Where(path => IsUnder(roots, path) && !ProjectPath.IsWithin(path, CodeFiles.Uncompiled)));
            known.SymmetricExceptWith(disk.Keys);
            // Unity does not list what lies inside a native plugin's folder.
            record.Imported = CodeRecord.Doubting(disk, known.Where(path => !path.EndsWith(".dll", StringComparison.OrdinalIgnoreCase)));
            record.Compiled = CodeRecord.Doubting(disk, record.Disk.WrittenSince(launch));
            record.HasCompiled = !EditorUtility.scriptCompilationFailed;
            if (record.HasCompiled && !EditorApplication.isCompiling) record.Loaded = record.Compiled;
            record.Save();
        }

        static bool IsUnder(List<string> roots, string path) => roots.Exists(root => ProjectPath.IsWithin(path, root));

        static IEnumerable<string> OnDisk(IEnumerable<string> assetPaths) => assetPaths.Where(CodeFiles.IsCode)
            .Select(path => ProjectPath.IsWithin(path, "Packages") ? Folders.RelativeToProject(PackageFolders.FileOf(path).FullName) : path);

        [InitializeOnLoadMethod]
        static void Watch()
        {
            if (AssetDatabase.IsAssetImportWorkerProcess()) return;
            if (!IsFollowing) EditorApplication.update += Begin;
            CompilationPipeline.compilationStarted += _ => NoteCompiling();
            CompilationPipeline.compilationFinished += _ => NoteCompiled();
            AssemblyReloadEvents.beforeAssemblyReload += () => record?.Save();
            EditorApplication.quitting += () => record?.Save();
        }

        static void Begin()
        {
            EditorApplication.update -= Begin;
            // Only the Editor that serves the queue has a session.
            if (Session.Id != null) _ = Record;
        }

        static void NoteCompiling()
        {
            if (!IsFollowing) return;
            compilationStart = DateTime.UtcNow;
            CodeRoots.Forget();
            Scan();
            (record.Compiled, record.HasCompiled) = (record.Disk.Hashes, false);
            // The paths by which Unity tells of a removed package's files no longer lead to its folder.
            var roots = CodeRoots.All();
            var removed = DifferingFrom(record.Imported).Where(path => !IsUnder(roots, path));
            record.Imported = CodeRecord.Taking(record.Imported, removed, record.Disk.Hashes);
        }

        // Nothing tells which version the compiler read of a file that was saved while it ran.
        static void NoteCompiled()
        {
            if (!IsFollowing) return;
            Scan();
            record.Compiled = CodeRecord.Doubting(record.Compiled, record.Disk.WrittenSince(compilationStart));
            record.HasCompiled = ProjectCompilation.Errors.Count == 0;
        }

        sealed class Imports : AssetPostprocessor
        {
            static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
            {
                var paths = OnDisk(imported.Concat(deleted).Concat(moved).Concat(movedFrom)).ToList();
                if (paths.Count == 0 || !IsFollowing || Session.Id == null) return;
                CodeRoots.Forget();
                Scan();
                record.Imported = CodeRecord.Taking(record.Imported, paths, record.Disk.Hashes);
            }
        }
    }
}
