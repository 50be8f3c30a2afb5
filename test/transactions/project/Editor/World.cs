using System.IO;
using System.Linq;
using UnityEditor;
using UnityEditor.SceneManagement;
using UnityEditorInternal;
using UnityEngine;
using UnityEngine.SceneManagement;

/// <summary>The scenes and assets that every trial starts from.</summary>
static class World
{
    public const string Folder = "Assets/World";
    const string Pristine = "Library/PristineWorld", PackageFile = "Packages/com.example.data/Data.txt";

    public static void Build()
    {
        var stats = ScriptableObject.CreateInstance<Stats>();
        AssetDatabase.CreateAsset(stats, $"{Folder}/Stats.asset");
        AssetDatabase.CreateAsset(ScriptableObject.CreateInstance<Stats>(), $"{Folder}/Box/Spare.asset");
        AssetDatabase.CreateAsset(ScriptableObject.CreateInstance<Stats>(), $"{Folder}/Old.asset");
        AssetDatabase.CreateAsset(new Material(Shader.Find("Standard")), $"{Folder}/Paint.mat");
        var crate = Make("Crate");
        Make("Lid", crate);
        crate = PrefabUtility.SaveAsPrefabAsset(crate, $"{Folder}/Crate.prefab");
        var room = Make("Room");
        Make("Chair", Make("Table", room));
        Make("Lamp", room);
        PrefabUtility.InstantiatePrefab(crate, room.transform);
        PrefabUtility.SaveAsPrefabAsset(room, $"{Folder}/Room.prefab");

        MakeScene("Third", () => Make("Far"));
        MakeScene("Extra", () => Make("Pet", Make("Guest")));
        MakeScene("Main", () =>
        {
            var (hero, rock) = (Make("Hero"), Make("Rock"));
            Make("Gem", Make("Sword", hero));
            Make("Shield", hero).SetActive(false);
            hero.GetComponent<Unit>().friend = rock;
            rock.GetComponent<Unit>().friend = hero.transform.GetChild(0).gameObject;
            PrefabUtility.InstantiatePrefab(crate);
        });
        FileUtil.CopyFileOrDirectory(Folder, Pristine);
    }

    public static void Reset(string start)
    {
        CloseAll();
        AssetDatabase.DeleteAsset(Folder);
        FileUtil.DeleteFileOrDirectory(Folder);
        FileUtil.CopyFileOrDirectory(Pristine, Folder);
        File.WriteAllText(PackageFile, "data");
        File.Delete("ProjectSettings/Notes.txt");
        AssetDatabase.Refresh();
        ResetSettings();
        Open(start);
        Undo.ClearAll();
        if (start == "unsaved") EditAsAPerson();
        Undo.IncrementCurrentGroup();
    }

    /// <summary>Throws away all that is only in memory, and opens what the files hold.</summary>
    public static void Reopen(string start)
    {
        CloseAll();
        FileUtil.ReplaceDirectory(Folder, Pristine + ".saved");
        AssetDatabase.DeleteAsset(Folder);
        FileUtil.CopyFileOrDirectory(Pristine + ".saved", Folder);
        AssetDatabase.Refresh();
        Open(start);
    }

    static void CloseAll()
    {
        var stage = PrefabStageUtility.GetCurrentPrefabStage();
        if (stage != null) stage.ClearDirtiness();
        EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
    }

    static void Open(string start)
    {
        EditorSceneManager.OpenScene($"{Folder}/Main.unity");
        EditorSceneManager.OpenScene($"{Folder}/Extra.unity", OpenSceneMode.Additive);
        if (start == "stage") PrefabStageUtility.OpenPrefab($"{Folder}/Room.prefab");
    }

    static void ResetSettings()
    {
        (PlayerSettings.productName, Physics.gravity) = ("Proof", Vector3.down);
        (Time.fixedDeltaTime, QualitySettings.shadowDistance) = (0.02f, 40);
        EditorBuildSettings.scenes = new EditorBuildSettingsScene[0];
        foreach (var tag in InternalEditorUtility.tags.Where(tag => tag.StartsWith("Tag")))
            InternalEditorUtility.RemoveTag(tag);
        foreach (var name in new[] { "TagManager", "EditorBuildSettings" })
            EditorUtility.SetDirty(AssetDatabase.LoadAllAssetsAtPath($"ProjectSettings/{name}.asset")[0]);
        AssetDatabase.SaveAssets();
    }

    static void EditAsAPerson()
    {
        var hero = new SerializedObject(GameObject.Find("Hero").GetComponent<Unit>());
        hero.FindProperty("title").stringValue = "unsaved";
        hero.ApplyModifiedProperties();
        var stats = new SerializedObject(AssetDatabase.LoadMainAssetAtPath($"{Folder}/Stats.asset"));
        stats.FindProperty("note").stringValue = "unsaved";
        stats.ApplyModifiedProperties();
    }

    static void MakeScene(string name, System.Action fill)
    {
        EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
        fill();
        EditorSceneManager.SaveScene(SceneManager.GetActiveScene(), $"{Folder}/{name}.unity");
    }

    static GameObject Make(string name, GameObject parent = null)
    {
        var made = GameObject.CreatePrimitive(PrimitiveType.Cube);
        made.name = name;
        made.transform.SetParent(parent == null ? null : parent.transform);
        made.transform.localPosition = new Vector3(name.Length, 1, 0);
        made.AddComponent<Unit>().stats = AssetDatabase.LoadAssetAtPath<Stats>($"{Folder}/Stats.asset");
        made.AddComponent<ParticleSystem>();
        made.GetComponent<Renderer>().sharedMaterial = AssetDatabase.LoadAssetAtPath<Material>($"{Folder}/Paint.mat");
        return made;
    }
}
