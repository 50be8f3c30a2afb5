using System.IO;
using System.Reflection.PortableExecutable;

namespace DSH.UnityBridge.Compiler;

/// <summary>Reads the metadata that the checker keeps of an assembly.</summary>
static class ReferenceCache
{
    // Copied into memory: on Windows an open handle would fail Unity's next compilation.
    public static MetadataReference Read(string path)
    {
        try
        {
            using var file =
                new FileStream(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
            var module =
                ModuleMetadata.CreateFromStream(file, PEStreamOptions.PrefetchMetadata | PEStreamOptions.LeaveOpen);
            // A native plug-in has the same extension.
            return module.GetMetadataReader().IsAssembly ? AssemblyMetadata.Create(module).GetReference(filePath: path) : null;
        }
        catch (BadImageFormatException)
        {
            return null;
        }
    }
}
