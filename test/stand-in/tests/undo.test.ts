import { expect, test } from 'vitest';
import { makeProject, runBatch, script } from './project.js';

const files = {
  'Assets/Unit.cs':
    'public class Unit : UnityEngine.MonoBehaviour { public int hp; public UnityEngine.Object friend; }',
  'Assets/Stats.cs': 'public class Stats : UnityEngine.ScriptableObject { public int hp; public bool[] flags; }',
  'Assets/Editor/Hooks.cs': `using UnityEditor; class Hooks : AssetModificationProcessor {
    public static string Heard = "";
    static string[] OnWillSaveAssets(string[] paths) { foreach (var one in paths) Heard += " save:" + one; return paths; }
    static AssetMoveResult OnWillMoveAsset(string from, string to) { Heard += " move:" + from; return 0; }
    static AssetDeleteResult OnWillDeleteAsset(string path, RemoveAssetOptions how) { Heard += " delete:" + path; return 0; }
  }`,
  'Assets/Icon.png': Buffer.from('89504e470d0a1a0a0000000d494844520000000400000004', 'hex'),
};

/** Each case starts in a new, saved scene, and says its value, or the error that it logged. */
const cases: [name: string, code: string, said: string][] = [
  [
    'a flush ends a record',
    'Undo.RecordObject(unit, ""); Undo.RegisterCreatedObjectUndo(new GameObject(), ""); unit.hp = 1; Undo.PerformUndo(); return unit.hp;',
    '1',
  ],
  [
    'a record without a change',
    'Undo.RecordObject(unit, ""); Undo.FlushUndoRecordObjects(); return scene.isDirty;',
    'False',
  ],
  ['a complete record', 'Undo.RegisterCompleteObjectUndo(unit, ""); return scene.isDirty;', 'True'],
  [
    'a hierarchy record',
    'Undo.RegisterFullObjectHierarchyUndo(go, ""); unit.hp = 1; go.AddComponent<Light>(); Undo.PerformUndo(); return (unit.hp, go.GetComponentCount());',
    '(0, 3)',
  ],
  [
    'no override from a flush',
    'PrefabUtility.SaveAsPrefabAssetAndConnect(go, "Assets/P.prefab", 0); Undo.RecordObject(unit, ""); unit.hp = 1; Undo.FlushUndoRecordObjects(); return PrefabUtility.HasPrefabInstanceAnyOverrides(go, false);',
    'False',
  ],
  [
    'an Apply is undone',
    'PrefabUtility.SaveAsPrefabAssetAndConnect(go, "Assets/Q.prefab", 0); unit.hp = 7; PrefabUtility.RecordPrefabInstancePropertyModifications(unit); PrefabUtility.ApplyPrefabInstance(go, InteractionMode.UserAction); Undo.PerformUndo(); return (unit.hp, File.ReadAllText("Assets/Q.prefab").Contains("hp: 0"));',
    '(7, True)',
  ],
  [
    'an asset needs SetDirty',
    'var stats = Make(); Undo.RegisterCompleteObjectUndo(stats, ""); stats.hp = 1; return EditorUtility.IsDirty(stats);',
    'False',
  ],
  ['a loose asset', 'Undo.RegisterCreatedObjectUndo(new Mesh(), ""); return scene.isDirty;', 'True'],
  [
    'a dangling child',
    'var top = new GameObject(); Undo.RegisterCreatedObjectUndo(top, ""); go.transform.parent = top.transform; Undo.PerformUndo(); return 0;',
    "GameObject 'Old' became dangling during an undo operation. Deleting it.",
  ],
  [
    'unrecorded parenting',
    'var low = new GameObject("Low"); Undo.RegisterCreatedObjectUndo(low, "Make"); low.transform.parent = go.transform; Undo.PerformUndo(); return 0;',
    "Assertion failed in the Undo step 'Make': 'Low' was given another parent without Undo.",
  ],
  [
    'redo of a creation',
    'var made = new GameObject("First"); Undo.RegisterCreatedObjectUndo(made, ""); made.name = "Second"; Undo.PerformUndo(); Undo.PerformRedo(); return made.name;',
    'First',
  ],
  [
    'a preview scene',
    'var root = PrefabUtility.LoadPrefabContents("Assets/P.prefab"); Undo.RegisterCompleteObjectUndo(root, "Edit"); PrefabUtility.UnloadPrefabContents(root); Undo.PerformUndo(); return 0;',
    "Assertion failed in the Undo step 'Edit': its scene has been closed.",
  ],
  [
    'the size cap',
    'Undo.RegisterCompleteObjectUndo(unit, ""); unit.hp = 1; var image = new Texture2D(1024, 1024); for (var i = 0; i < 65; i++) Undo.RegisterCompleteObjectUndo(image, ""); Undo.PerformUndo(); return unit.hp;',
    '1',
  ],
  [
    'hooks and their gaps',
    'var stats = Make(); Hooks.Heard = ""; EditorUtility.SetDirty(stats); AssetDatabase.SaveAssetIfDirty(stats); EditorUtility.SetDirty(stats); AssetDatabase.SaveAssets(); Make(); AssetDatabase.MoveAsset("Assets/S.asset", "Assets/T.asset"); AssetDatabase.DeleteAsset("Assets/T.asset"); return Hooks.Heard.Trim();',
    'save:Assets/S.asset move:Assets/S.asset delete:Assets/T.asset',
  ],
  [
    'one Allow too many',
    'AssetDatabase.AllowAutoRefresh(); return 0;',
    "Assertion failed on expression: 'm_DisallowAutoRefresh >= 0'",
  ],
  [
    'an importer',
    'var before = File.ReadAllText("Assets/Icon.png.meta"); var importer = (TextureImporter)AssetImporter.GetAtPath("Assets/Icon.png"); importer.textureType = TextureImporterType.Sprite; importer.spriteImportMode = SpriteImportMode.Single; importer.SaveAndReimport(); bool isSprite = AssetDatabase.LoadAssetAtPath<Sprite>(importer.assetPath); File.WriteAllText("Assets/Icon.png.meta", before); AssetDatabase.Refresh(); return (isSprite, importer.textureType);',
    '(True, Default)',
  ],
  [
    'settings',
    'Physics.gravity = Vector3.up; Time.fixedDeltaTime = 0.5f; AssetDatabase.SaveAssets(); var file = "ProjectSettings/DynamicsManager.asset"; File.WriteAllText(file, File.ReadAllText(file).Replace("y: 1", "y: 3")); AssetDatabase.Refresh(); return (Physics.gravity.y, File.ReadAllText("ProjectSettings/TimeManager.asset").Contains("Fixed Timestep: 0.5"));',
    '(3, True)',
  ],
  [
    'render settings',
    'RenderSettings.fog = true; var isDirty = scene.isDirty; Scenes.SaveScene(scene); Scenes.OpenScene(scene.path); return (isDirty, RenderSettings.fog);',
    '(False, True)',
  ],
  [
    'JSON',
    'var stats = Make(); JsonUtility.FromJsonOverwrite("{\\"hp\\": 4, \\"flags\\": [true]}", stats); return JsonUtility.ToJson(stats);',
    '{"hp":4,"flags":[true]}',
  ],
];

test('Undo, hooks, importers and settings have the traps that Unity has', async () => {
  const probe = script(`
    static Stats Make() { var stats = ScriptableObject.CreateInstance<Stats>(); AssetDatabase.CreateAsset(stats, "Assets/S.asset"); return stats; }
    static void Try(Func<UnityEngine.SceneManagement.Scene, GameObject, Unit, object> body) {
      var scene = Scenes.NewScene(0);
      var unit = new GameObject("Old").AddComponent<Unit>();
      Scenes.SaveScene(scene, "Assets/Main.unity");
      Undo.IncrementCurrentGroup();
      string error = null;
      Application.LogCallback listen = (text, _, type) => error = type == LogType.Error ? text : error;
      Application.logMessageReceived += listen;
      var value = body(scene, unit.gameObject, unit);
      Application.logMessageReceived -= listen;
      Say(error ?? value);
    }
    static void Run() { ${cases.map(([, code]) => `Try((scene, go, unit) => { ${code} });`).join('\n')} }`);
  const alias = 'using Scenes = UnityEditor.SceneManagement.EditorSceneManager;';
  const lines = await runBatch(await makeProject({ ...files, 'Assets/Editor/Probe.cs': alias + probe }));
  expect(cases.map(([name], index) => [name, lines[index]])).toEqual(cases.map(([name, , said]) => [name, said]));
});
