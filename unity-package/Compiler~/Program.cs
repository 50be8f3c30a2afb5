using System.IO;
using System.Text.Json;

namespace DSH.UnityBridge.Compiler;

/// <summary>
/// The resident compiler: of scripts or, in a folder named "checker", of the project. It is built and run with the
/// .NET and the Roslyn that ship with the Editor, so it keeps to .NET 6 and to the API of Roslyn 4.1.
/// </summary>
static class Program
{
    static (string file, ScriptBuilder builder) current;

    static void Main(string[] arguments)
    {
        var folder = arguments[0];
        AppDomain.CurrentDomain.UnhandledException += (_, crash) =>
            File.WriteAllText(Path.Combine(folder, "error.log"), crash.ExceptionObject.ToString());
        var lifetime = new Lifetime(folder, int.Parse(arguments[1]));
        if (Path.GetFileName(folder) == "checker")
        {
            Checker.Run(folder, lifetime);
            return;
        }
        Exchange.Serve(folder, request => Answer(request, lifetime));
        lifetime.WaitForEnd(() => false);
    }

    static void Answer(string path, Lifetime lifetime)
    {
        var request = Exchange.Read<Request>(path);
        var environment = Path.Combine(Path.GetDirectoryName(path), request.Environment);
        // A request whose environment is gone was left by a domain that has been reloaded.
        if (File.Exists(environment))
        {
            var isFirst = current.file != environment;
            byte[] reply;
            using (lifetime.Limit(request.Source.Length, isFirst, error => GiveUp(path, error)))
            {
                if (isFirst) current = (environment, new ScriptBuilder(Exchange.Read<Surroundings>(environment)));
                reply = JsonSerializer.SerializeToUtf8Bytes(current.builder.Build(request), Exchange.Json);
            }
            Exchange.Publish(path, reply);
        }
        File.Delete(path);
    }

    static void GiveUp(string path, Failure error) =>
        Exchange.Publish(path, new { error, isLast = true });
}
