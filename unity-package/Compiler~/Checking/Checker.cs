using System.Diagnostics;
using System.IO;
using System.Text.Json;
using System.Threading;

namespace DSH.UnityBridge.Compiler;

/// <summary>A command for the checker, from the Editor or from a host that found none.</summary>
/// <param name="Install">The Editor's own folder, whose source generators are not the project's code.</param>
sealed record CheckerRequest(
    string Command, JsonElement Params, string Project, string Install, bool EditorIsOpen, bool MayRunProjectCode)
{
    public T Bound<T>() => Params.Deserialize<T>(Exchange.Json);
}

/// <summary>An expected failure. Its message names the cause and the next step.</summary>
sealed class Refusal : Exception
{
    public Refusal(string code, string message) : base(message) => Code = code;

    public string Code { get; }
}

/// <summary>The process that keeps the project's assemblies as live compilations, and answers about them.</summary>
sealed class Checker
{
    const int IdleMinutes = 10, PauseBeforeExactMs = 300;

    readonly Stopwatch idle = Stopwatch.StartNew();
    readonly Dictionary<string, Workspace> workspaces = new();
    CancellationTokenSource interruption = new();
    Thread behind;

    public Usages.Orphans Orphans { get; } = new();

    public static void Run(string folder, Lifetime lifetime)
    {
        var checker = new Checker();
        Exchange.Serve(folder, checker.Answer);
        var idleMs = int.TryParse(Environment.GetEnvironmentVariable("UNITY_BRIDGE_CHECKER_IDLE_MS"), out var given)
            ? given
            : IdleMinutes * 60_000;
        lifetime.WaitForEnd(() => checker.idle.ElapsedMilliseconds > idleMs);
    }

    /// <param name="target">"editor" or "player".</param>
    public Workspace WorkspaceFor(string target) =>
        workspaces.GetValueOrDefault(target) ?? (workspaces[target] = new Workspace(target));

    /// <summary>Does work ahead for a later request. The next request interrupts it.</summary>
    public void Meanwhile(Action<CancellationToken> work)
    {
        var token = (interruption = new CancellationTokenSource()).Token;
        behind = Exchange.Start(() =>
        {
            try
            {
                if (!token.WaitHandle.WaitOne(PauseBeforeExactMs)) work(token);
            }
            catch (Exception error) when (error is OperationCanceledException or Refusal || Stamp.IsFault(error))
            {
                // The request that needs this work does it again.
            }
        });
    }

    object ResultOf(CheckerRequest request) => request.Command switch
    {
        "check_code" => CodeCheck.Answer(this, request),
        "find_usages" => Usages.FindUsages.Answer(this, request),
        _ => throw new Refusal("unknown_command", $"The checker has no command '{request.Command}'."),
    };

    void Answer(string path)
    {
        var request = Exchange.Read<CheckerRequest>(path);
        idle.Reset();
        interruption.Cancel();
        behind?.Join();
        try
        {
            Exchange.Publish(path, new { result = ResultOf(request) });
        }
        catch (Refusal refusal)
        {
            Exchange.Publish(path, new { error = new { refusal.Code, refusal.Message } });
        }
        catch (Exception error) when (Stamp.IsFault(error))
        {
            var message = $"Nothing was checked, because a file could not be read: {error.Message} Try again.";
            Exchange.Publish(path, new { error = new { code = "transport_error", message } });
        }
        finally
        {
            idle.Restart();
        }
        File.Delete(path);
    }
}
