using System.Diagnostics;
using System.IO;
using System.Runtime.InteropServices;
using System.Text.Json;
using System.Threading;

namespace DSH.UnityBridge.Compiler;

/// <summary>Ends the process when the Editor has died or replaced it, or when one script takes too long.</summary>
sealed class Lifetime
{
    const int CheckMs = 250, MostChecksUnrecorded = 8;
    static readonly TimeSpan MostTimeForOneScript = TimeSpan.FromSeconds(60);

    readonly string folder;
    readonly int editorId;
    readonly Process editor;

    public Lifetime(string folder, int editorId)
    {
        (this.folder, this.editorId) = (folder, editorId);
        if (OperatingSystem.IsWindows()) editor = Process.GetProcessById(editorId);
    }

    // Elsewhere a dead Editor keeps its pid until someone collects it, but its children change parent at once.
    bool EditorIsAlive => editor == null ? getppid() == editorId : !editor.HasExited;

    public void WaitForEnd()
    {
        for (var unrecorded = 0; EditorIsAlive && unrecorded < MostChecksUnrecorded; Thread.Sleep(CheckMs))
            unrecorded = IsRecorded() ? 0 : unrecorded + 1;
    }

    public IDisposable TimeLimit() => new Timer(_ =>
    {
        File.WriteAllText(Path.Combine(folder, "error.log"),
            $"Compiling took over {MostTimeForOneScript.TotalSeconds} s.");
        Environment.Exit(1);
    }, null, MostTimeForOneScript, Timeout.InfiniteTimeSpan);

    bool IsRecorded()
    {
        try
        {
            using var file = new FileStream(Path.Combine(folder, "process.json"),
                FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
            using var record = JsonDocument.Parse(file);
            return record.RootElement.GetProperty("pid").GetInt32() == Environment.ProcessId;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException)
        {
            return false;
        }
    }

    [DllImport("libc")]
    static extern int getppid();
}
