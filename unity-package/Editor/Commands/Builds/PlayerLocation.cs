using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Where a player is built, and which of the files there Unity may replace or delete.</summary>
    sealed class PlayerLocation
    {
        // What a desktop player puts beside its executable, apart from the files that are named after it.
        const string Companions = @"Unity.*|MonoBleedingEdge|D3D12|GameAssembly.*|.*\.(dll|pdb|so[.\d]*|debug)";

        static readonly string[] Reserved = { "Assets", "Packages", "ProjectSettings", "Library" };
        static readonly string[] DesktopLitter = { ".DS_Store", "Thumbs.db", "desktop.ini" };

        readonly string folder;
        readonly bool isWholeFolder;

        public PlayerLocation(string outputPath, BuildTarget target)
        {
            var extension = ExtensionOf(target);
            var given = outputPath ?? $"Builds/{target}/";
            var full = OwnFiles.Resolve(given, "outputPath");
            isWholeFolder = extension == null;
            var namesFolder = !isWholeFolder && !full.EndsWith(extension, StringComparison.OrdinalIgnoreCase) &&
                (Directory.Exists(full) || "/\\".Contains(given[^1]) || !File.Exists(full) && !Path.HasExtension(full));
            Output = namesFolder ? Path.Combine(full, ProductFileName + extension) : full;
            folder = isWholeFolder ? Output : Path.GetDirectoryName(Output);

            var top = OwnFiles.InProject(folder)?.Split('/')[0];
            if (top == "." || Reserved.Contains(top, StringComparer.OrdinalIgnoreCase))
                throw new CommandException("invalid_param",
                    $"A player cannot be built at '{given}', among the project's own files. Use a folder in Builds/.");
            OwnFiles.Require(folder, FilesAtRisk(), "build");
        }

        public string Output { get; }

        static string ProductFileName => Regex.Replace(PlayerSettings.productName, @"[\x00-\x1f<>:""/\\|?*]", "_");

        /// <summary>Also after a failure, so that what it left does not stand in the way of the next attempt.</summary>
        public void RecordAsOwn() => OwnFiles.Record(folder, FilesAtRisk());

        IEnumerable<string> FilesAtRisk()
        {
            if (File.Exists(folder)) return new[] { folder };
            if (!Directory.Exists(folder)) return Array.Empty<string>();
            var stem = Regex.Escape(Path.GetFileNameWithoutExtension(Output));
            var names = new Regex(isWholeFolder ? "" : $"^({stem}([._-].*)?|{Companions})$",
                RegexOptions.IgnoreCase | RegexOptions.CultureInvariant);
            return Directory.EnumerateFileSystemEntries(folder)
                .Where(entry => names.IsMatch(Path.GetFileName(entry)))
                .SelectMany(entry => Directory.Exists(entry)
                    ? Directory.EnumerateFiles(entry, "*", SearchOption.AllDirectories)
                    : new[] { entry })
                .Where(file => !DesktopLitter.Contains(Path.GetFileName(file)));
        }

        /// <summary>Null where the player is a folder.</summary>
        static string ExtensionOf(BuildTarget target) => target switch
        {
            BuildTarget.StandaloneWindows or BuildTarget.StandaloneWindows64 => ".exe",
            BuildTarget.StandaloneOSX => ".app",
            BuildTarget.StandaloneLinux64 => ".x86_64",
            BuildTarget.Android when !EditorUserBuildSettings.exportAsGoogleAndroidProject =>
                EditorUserBuildSettings.buildAppBundle ? ".aab" : ".apk",
            _ => null,
        };
    }
}
