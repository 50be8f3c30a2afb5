using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEngine;
using UnityEngine.SceneManagement;
using Object = UnityEngine.Object;

/// <summary>Answers the test through files of its own, so that the bridge has no hand in what it sees.</summary>
[InitializeOnLoad]
static class Oracle
{
    const string Asked = "Library/oracle-request", Answered = "Library/oracle-answer";
    const BindingFlags Hidden = BindingFlags.Static | BindingFlags.NonPublic;

    static readonly List<string> Errors = new List<string>();
    static Request request;
    static Answer answer;

    [Serializable]
    sealed class Request
    {
        public string action = "", start = "";
        public int[] steps = { };
    }

    [Serializable]
    sealed class Answer
    {
        public string fault, thrown, said, activeScene, leftOpen;
        public List<string> scenes, dirtyScenes, undo = new List<string>(), errors;
        public List<Census.Entry> objects;
    }

    static Oracle()
    {
        EditorApplication.update += Tick;
        Application.logMessageReceived += (text, _, type) =>
        {
            if (type == LogType.Error || type == LogType.Assert) Errors.Add(text);
        };
    }

    // The answer comes a frame after the action, when Undo has been flushed and an open prefab saved.
    static void Tick()
    {
        if (request != null) Reply();
        else if (File.Exists(Asked))
        {
            (request, answer) = (JsonUtility.FromJson<Request>(File.ReadAllText(Asked)), new Answer());
            File.Delete(Asked);
            try
            {
                Act();
            }
            catch (Exception error)
            {
                answer.fault = error.ToString();
            }
        }
    }

    static void Act()
    {
        if (request.action == "build") World.Build();
        if (request.action == "reset" || request.action == "prepare") World.Reset(request.start);
        if (request.action == "run") RunAsProjectCode();
        if (request.action == "save") Save();
        if (request.action == "save" || request.action == "reopen") World.Reopen(request.start);
    }

    static void Save()
    {
        EditorSceneManager.SaveScenes(
            Census.OpenScenes().Where(one => !EditorSceneManager.IsPreviewScene(one)).ToArray());
        AssetDatabase.SaveAssets();
    }

    /// <summary>After each step it marks the C# fields that have changed, as a careful author would.</summary>
    static void RunAsProjectCode()
    {
        var (plain, fields) = (new Plain(), FieldsOfScripts());
        try
        {
            for (var at = 0; at < request.steps.Length; at += 4)
            {
                var before = fields;
                plain.Take(request.steps[at], request.steps[at + 1], request.steps[at + 2], request.steps[at + 3]);
                foreach (var (target, now) in fields = FieldsOfScripts())
                {
                    if (plain.HasImported || before.GetValueOrDefault(target) == now) continue;
                    EditorUtility.SetDirty(target);
                    if (target is Unit) PrefabUtility.RecordPrefabInstancePropertyModifications(target);
                }
                var stage = PrefabStageUtility.GetCurrentPrefabStage();
                if (stage != null) EditorSceneManager.MarkSceneDirty(stage.scene);
            }
            answer.said = string.Join(" ", plain.said);
        }
        catch (Exception error)
        {
            answer.thrown = error.GetType().Name;
        }
    }

    static Dictionary<Object, string> FieldsOfScripts() => Resources.FindObjectsOfTypeAll<Unit>()
        .Concat<Object>(Resources.FindObjectsOfTypeAll<Stats>()).ToDictionary(one => one, JsonUtility.ToJson);

    static void Reply()
    {
        if (request.action != "prepare") answer.objects = new Census().All;
        request = null;
        answer.scenes = Census.OpenScenes().Select(scene => scene.path).ToList();
        answer.dirtyScenes = Census.OpenScenes().Where(scene => scene.isDirty).Select(scene => scene.path).ToList();
        answer.activeScene = SceneManager.GetActiveScene().path;
        answer.leftOpen = LeftOpen();
        typeof(Undo).GetMethod("GetRecords", Hidden, null, new[] { typeof(List<string>), typeof(List<string>) }, null)
            .Invoke(null, new object[] { answer.undo, new List<string>() });
        answer.errors = Errors.ToList();
        Errors.Clear();
        File.WriteAllText(Answered + ".draft", JsonUtility.ToJson(answer));
        File.Move(Answered + ".draft", Answered);
    }

    // Unity tells nobody these two counts, so they are known only on the stand-in.
    static string LeftOpen() =>
        $"editing {typeof(AssetDatabase).GetField("editingDepth", Hidden)?.GetValue(null)}, " +
        $"refresh locks {typeof(AssetDatabase).GetField("AutoRefreshLocks", Hidden)?.GetValue(null)}, " +
        $"may reload {typeof(EditorApplication).GetMethod("CanReloadAssemblies", Hidden).Invoke(null, null)}, " +
        $"preview scenes {EditorSceneManager.previewSceneCount}, animating {AnimationMode.InAnimationMode()}";
}
