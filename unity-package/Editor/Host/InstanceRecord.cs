using System;
using System.IO;
using UnityEditor;

namespace DSH.UnityBridge
{
    /// <summary>Tells hosts that name no project which one this Editor has open.</summary>
    static class InstanceRecord
    {
        public static void Publish()
        {
            try
            {
                var folder = Directory.CreateDirectory(Path.Combine(UserFolder.Find(), "instances")).FullName;
                // Named for the session, so that a host which clears a dead record cannot hit a new Editor's.
                var path = Path.Combine(folder, Session.Id + ".json");
                EditorApplication.quitting += () => Files.TryDelete(path);
                if (File.Exists(path)) return;
                Files.Write(path + ".draft", Files.JsonBytes(new JsonObject
                {
                    ["projectPath"] = Folders.Project,
                    ["session"] = Session.Id,
                    ["pid"] = Session.ProcessId,
                }));
                File.Move(path + ".draft", path);
            }
            catch (Exception error) when (Files.IsFault(error) || error is ArgumentException or NotSupportedException)
            {
                // The queue works without the record, and "unity-bridge doctor" reports that it is missing.
            }
        }
    }
}
