using System.IO;

namespace DSH.UnityBridge.Compiler;

/// <summary>A file as it was when it was looked at. All paths in the checker are full, with forward slashes.</summary>
readonly record struct Stamp(string Path, DateTime Written, long Length)
{
    // Some file systems keep times to two seconds, and show no second change within them.
    static readonly TimeSpan CoarsestTime = TimeSpan.FromSeconds(2);

    public bool Exists => Length >= 0;

    /// <summary>Any later change will show in the stamp.</summary>
    public bool IsSettled => (DateTime.UtcNow - Written).Duration() > CoarsestTime;

    public static bool IsFault(Exception error) => error is IOException or UnauthorizedAccessException;

    public static Stamp Of(string path)
    {
        var file = new FileInfo(path);
        if (file.Exists && file.Attributes.HasFlag(FileAttributes.ReparsePoint))
            file = file.ResolveLinkTarget(returnFinalTarget: true) as FileInfo ?? file;
        return file.Exists ? new Stamp(path, file.LastWriteTimeUtc, file.Length) : new Stamp(path, default, -1);
    }

    /// <summary>On Windows, any other way to read would fail an editor that saves meanwhile.</summary>
    public static FileStream Open(string path) =>
        new(path, FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);

    public static string ReadText(string path)
    {
        using var reader = new StreamReader(Open(path));
        return reader.ReadToEnd();
    }
}

/// <summary>What was made of each file, until the file changes.</summary>
sealed class FileCache<T>
{
    readonly Dictionary<string, (Stamp stamp, bool isSettled, T value)> known = new();

    /// <param name="read">Gets the earlier value, which it should give back if the content is the same.</param>
    public T Get(Stamp stamp, Func<T, T> read)
    {
        if (known.TryGetValue(stamp.Path, out var entry) && entry.stamp == stamp && entry.isSettled) return entry.value;
        var isSettled = stamp.IsSettled;
        return (known[stamp.Path] = (stamp, isSettled, read(entry.value))).value;
    }

    /// <summary>Each file is read once more, whatever its stamp.</summary>
    public void Doubt()
    {
        foreach (var (path, entry) in known.ToArray()) known[path] = entry with { isSettled = false };
    }
}

static class Paths
{
    public static string Full(string folder, string path) =>
        Path.GetFullPath(Path.Combine(folder, path.Replace('\\', '/'))).Replace('\\', '/').TrimEnd('/');

    public static string Relative(string folder, string path) => Path.GetRelativePath(folder, path).Replace('\\', '/');

    public static string Parent(string path) => path[..Math.Max(path.LastIndexOf('/'), 0)];

    public static IEnumerable<string> Parents(string path)
    {
        for (var folder = Parent(path); folder != ""; folder = Parent(folder)) yield return folder;
    }

    public static bool IsWithin(string path, string folder) =>
        path.StartsWith(folder, StringComparison.OrdinalIgnoreCase) &&
        (path.Length == folder.Length || path[folder.Length] == '/');

    public static bool Has(string path, string ending) => path.EndsWith(ending, StringComparison.OrdinalIgnoreCase);
}
