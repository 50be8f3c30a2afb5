using System.Diagnostics;
using System.IO;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Threading;

namespace DSH.UnityBridge.Compiler;

/// <summary>The folder in which each NAME.request is answered with NAME.reply.</summary>
static class Exchange
{
    // macOS delivers file events late, so for a while after work the folder is polled too.
    const int BusyPollMs = 1, UnwatchedPollMs = 10, IdlePollMs = 200, StaysBusyMs = 1000, StackBytes = 64 << 20;

    public static readonly JsonSerializerOptions Json = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
    };

    static readonly AutoResetEvent Changed = new(false);

    /// <summary>Returns at once. Requests are answered one at a time, and `answer` deletes each.</summary>
    public static void Serve(string folder, Action<string> answer) => Start(() => Loop(folder, answer));

    /// <summary>With room for Roslyn's recursion.</summary>
    public static Thread Start(ThreadStart work)
    {
        var thread = new Thread(work, StackBytes) { IsBackground = true };
        thread.Start();
        return thread;
    }

    public static T Read<T>(string path) => JsonSerializer.Deserialize<T>(File.ReadAllBytes(path), Json);

    public static void Publish(string request, object reply) =>
        Publish(request, JsonSerializer.SerializeToUtf8Bytes(reply, Json));

    public static void Publish(string request, byte[] reply)
    {
        var draft = Path.ChangeExtension(request, ".draft");
        File.WriteAllBytes(draft, reply);
        File.Move(draft, Path.ChangeExtension(request, ".reply"), overwrite: true);
    }

    static void Loop(string folder, Action<string> answer)
    {
        using var watcher = Watch(folder);
        var sinceWork = Stopwatch.StartNew();
        while (true)
        {
            try
            {
                foreach (var request in Directory.GetFiles(folder, "*.request"))
                {
                    answer(request);
                    sinceWork.Restart();
                }
            }
            catch (Exception error) when (error is IOException or UnauthorizedAccessException)
            {
                // A held file is read on the next round, and without its folder the process ends soon.
            }
            var idleMs = watcher == null ? UnwatchedPollMs : IdlePollMs;
            Changed.WaitOne(sinceWork.ElapsedMilliseconds < StaysBusyMs ? BusyPollMs : idleMs);
        }
    }

    static FileSystemWatcher Watch(string folder)
    {
        try
        {
            var watcher = new FileSystemWatcher(folder, "*.request") { NotifyFilter = NotifyFilters.FileName };
            watcher.Created += (_, _) => Changed.Set();
            watcher.Renamed += (_, _) => Changed.Set();
            watcher.EnableRaisingEvents = true;
            return watcher;
        }
        catch (IOException)
        {
            // Linux limits the watchers of one user.
            return null;
        }
    }
}
