using System.IO;
using System.Reflection.PortableExecutable;

namespace DSH.UnityBridge.Compiler;

/// <summary>
/// Keeps each assembly's metadata until its file changes, so that a reload costs only what it rebuilt.
/// </summary>
static class ReferenceCache
{
    static Dictionary<(string path, DateTime written, long length), MetadataReference> known = new();

    public static MetadataReference[] Load(string[] paths)
    {
        known = paths.Select(path => new FileInfo(path))
            .Where(file => file.Exists)
            .Select(file => (file.FullName, file.LastWriteTimeUtc, file.Length))
            .ToDictionary(key => key, key => known.GetValueOrDefault(key) ?? Read(key.FullName));
        return known.Values.Where(reference => reference != null).ToArray();
    }

    // Copied into memory: on Windows an open handle would fail Unity's next compilation.
    public static MetadataReference Read(string path)
    {
        try
        {
            using var file =
                new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
            var module =
                ModuleMetadata.CreateFromStream(file, PEStreamOptions.PrefetchMetadata | PEStreamOptions.LeaveOpen);
            return AssemblyMetadata.Create(module).GetReference(filePath: path);
        }
        catch (BadImageFormatException)
        {
            return null;
        }
    }
}
