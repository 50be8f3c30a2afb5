using System;
using System.IO;
using DSH.UnityBridge;
using UnityEditor;

/// <summary>Each task that runs leaves its key here, where the bridge never looks.</summary>
public static class Ledger
{
    public static string Mark(string key)
    {
        File.AppendAllText("ledger.txt", key + "\n");
        return key;
    }
}

[Command("mark", "Writes to the ledger.", Changes.Nothing)]
class Mark : Query<Mark.Params>
{
    public class Params
    {
        public string key;
        public int frames;
        public bool throws;
    }

    class Frames : Continuation
    {
        public int left;
        public object value;

        public override bool Poll(TaskContext task, out object result)
        {
            result = value;
            return --left <= 0;
        }

        public override bool TryStop() => true;
    }

    protected override object Read(Params p, TaskContext task)
    {
        var result = new JsonObject { ["value"] = Ledger.Mark(p.key) };
        if (p.throws) throw new InvalidOperationException(p.key);
        return p.frames == 0 ? (object)result : new Frames { left = p.frames, value = result };
    }
}

/// <summary>Does what a person at the Editor might, when a file of that name appears.</summary>
static class Person
{
    [InitializeOnLoadMethod]
    static void Sit() => EditorApplication.update += () =>
    {
        if (Takes("reload")) EditorUtility.RequestScriptReload();
        if (Takes("play")) EditorApplication.isPlaying = !EditorApplication.isPlaying;
        if (Takes("dialog")) EditorUtility.DisplayDialog("In the way", "", "OK");
    };

    static bool Takes(string wish)
    {
        if (!File.Exists(wish + ".wish")) return false;
        File.Delete(wish + ".wish");
        return true;
    }
}
