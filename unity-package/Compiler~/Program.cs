using System.Diagnostics;
using System.IO;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Threading;

namespace DSH.UnityBridge.Compiler;

/// <summary>
/// The resident compiler: it answers each NAME.request in its folder with NAME.reply. It is built and run with the
/// .NET and the Roslyn that ship with the Editor, so it keeps to .NET 6 and to the API of Roslyn 4.1.
/// </summary>
static class Program
{
    // macOS delivers file events late, so for a while after work the folder is polled too.
    const int BusyPollMs = 1, UnwatchedPollMs = 10, IdlePollMs = 200, StaysBusyMs = 1000, StackBytes = 64 << 20;

    static readonly JsonSerializerOptions Json = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.CamelCase,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
    };

    static readonly AutoResetEvent Changed = new(false);
    static (string file, ScriptBuilder builder) current;

    static void Main(string[] arguments)
    {
        var folder = arguments[0];
        AppDomain.CurrentDomain.UnhandledException += (_, crash) =>
            File.WriteAllText(Path.Combine(folder, "error.log"), crash.ExceptionObject.ToString());
        var lifetime = new Lifetime(folder, int.Parse(arguments[1]));
        new Thread(() => Serve(folder, lifetime), StackBytes) { IsBackground = true }.Start();
        lifetime.WaitForEnd();
    }

    static void Serve(string folder, Lifetime lifetime)
    {
        using var watcher = Watch(folder);
        var sinceWork = Stopwatch.StartNew();
        while (true)
        {
            try
            {
                foreach (var request in Directory.GetFiles(folder, "*.request"))
                {
                    Answer(request, lifetime);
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

    static void Answer(string path, Lifetime lifetime)
    {
        var request = Read<Request>(path);
        var environment = Path.Combine(Path.GetDirectoryName(path), request.Environment);
        // A request whose environment is gone was left by a domain that has been reloaded.
        if (File.Exists(environment))
        {
            var isFirst = current.file != environment;
            byte[] reply;
            using (lifetime.Limit(request.Source.Length, isFirst, error => GiveUp(path, error)))
            {
                if (isFirst) current = (environment, new ScriptBuilder(Read<Surroundings>(environment)));
                reply = JsonSerializer.SerializeToUtf8Bytes(current.builder.Build(request), Json);
            }
            Publish(path, reply);
        }
        File.Delete(path);
    }

    static void GiveUp(string path, Failure error) =>
        Publish(path, JsonSerializer.SerializeToUtf8Bytes(new { error, isLast = true }, Json));

    static void Publish(string request, byte[] reply)
    {
        var draft = Path.ChangeExtension(request, ".draft");
        File.WriteAllBytes(draft, reply);
        File.Move(draft, Path.ChangeExtension(request, ".reply"), overwrite: true);
    }

    static T Read<T>(string path) => JsonSerializer.Deserialize<T>(File.ReadAllBytes(path), Json);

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
