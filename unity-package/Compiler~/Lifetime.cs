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
    const int WorkSeconds = 10, CharsPerSecond = 20_000, MostWorkSeconds = 60, MostWaitSeconds = 120;

    readonly string folder;
    readonly int editorId;
    readonly Process editor;

    /// <param name="editorId">0 for a process that a host has started, and that outlives it.</param>
    public Lifetime(string folder, int editorId)
    {
        (this.folder, this.editorId) = (folder, editorId);
        if (editorId != 0 && OperatingSystem.IsWindows()) editor = Process.GetProcessById(editorId);
    }

    // Elsewhere a dead Editor keeps its pid until someone collects it, but its children change parent at once.
    bool EditorIsAlive => editorId == 0 || (editor == null ? getppid() == editorId : !editor.HasExited);

    public void WaitForEnd(Func<bool> isIdle)
    {
        for (var unrecorded = 0; EditorIsAlive && unrecorded < MostChecksUnrecorded && !isIdle(); Thread.Sleep(CheckMs))
            unrecorded = IsRecorded() ? 0 : unrecorded + 1;
    }

    /// <summary>
    /// Roslyn cannot be interrupted while it binds lambdas, so past the limit the process answers and ends. The limit
    /// is on processor time, which a busy machine does not use up.
    /// </summary>
    /// <param name="isFirst">The references have yet to be read.</param>
    public IDisposable Limit(int chars, bool isFirst, Action<Failure> answer)
    {
        var most = Math.Min(WorkSeconds * (isFirst ? 2 : 1) + chars / CharsPerSecond, MostWorkSeconds);
        var waited = Stopwatch.StartNew();
        double? start = null;
        return new Timer(_ =>
        {
            using var own = Process.GetCurrentProcess();
            var used = own.TotalProcessorTime.TotalSeconds;
            var isSlow = used - (start ??= used) >= most;
            if (!isSlow && waited.Elapsed.TotalSeconds < MostWaitSeconds) return;
            lock (waited)
            {
                answer(isSlow
                    ? new Failure("too_large", $"Compiling took over {most} s, so the script was not run, and the " +
                        "same text will not be tried again. The usual cause is lambdas that are nested deep in " +
                        "calls with many overloads, such as Sum. Move the inner ones into functions of their own.")
                    : new Failure("compiler_unavailable",
                        $"The compiler made no progress for {MostWaitSeconds} s. Send the script again."));
                Environment.Exit(1);
            }
        }, null, CheckMs, CheckMs);
    }

    bool IsRecorded()
    {
        try
        {
            using var file = new FileStream(Path.Combine(folder, "process.json"),
                FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete);
            using var record = JsonDocument.Parse(file);
            var isOwn = record.RootElement.GetProperty("pid").GetInt32() == Environment.ProcessId;
            // A host cannot ask which program has a pid, so it looks at the record's age.
            if (isOwn && editorId == 0) File.SetLastWriteTimeUtc(file.Name, DateTime.UtcNow);
            return isOwn;
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or JsonException)
        {
            return false;
        }
    }

    [DllImport("libc")]
    static extern int getppid();
}
