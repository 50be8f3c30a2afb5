const player = `public class Game : UnityEngine.MonoBehaviour
{
    public static readonly string loading = System.Guid.NewGuid().ToString();
    public static int score;
    void Start() => score = 0;
    void Update() => score++;
}`;

// Children inherit the sockets of Unity's Mono. One of .NET has to be made so.
const server = `using System;
using System.Diagnostics;
using System.Net;
using System.Net.Sockets;
using System.Runtime.InteropServices;

public static class Server
{
    const uint Inherit = 1;
    static TcpListener listener;
    static Process child;

    public static int Listen()
    {
        listener = new TcpListener(IPAddress.Loopback, 0);
        listener.Start();
        SetHandleInformation(listener.Server.Handle, Inherit, Inherit);
        return ((IPEndPoint)listener.LocalEndpoint).Port;
    }

    public static void Close() => listener.Stop();

    // It waits for input until the Editor ends.
    public static void StartChild() =>
        child = Process.Start(new ProcessStartInfo("cmd.exe") { RedirectStandardInput = true, CreateNoWindow = true });

    [DllImport("kernel32")] static extern bool SetHandleInformation(IntPtr handle, uint mask, uint flags);
}`;

export const game = {
  'Assets/Game.cs': player,
  'Assets/Editor/Server.cs': server,
  'Assets/Notes.txt': 'first',
  'Packages/manifest.json': '{"dependencies":{}}',
};
