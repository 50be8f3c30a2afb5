import path from 'node:path';
import fs from 'fs-extra';
import { activeScene, after, folder, holds, probeType, root, scene, someFrames, type Step } from './step.js';

/** Steps for a script's transaction, and for saves. They need the probe script, and check what Unity then holds. */

const prefab = `${folder}/Tracked.prefab`;
const material = `${folder}/Tracked.mat`;
const text = `${folder}/Tracked.txt`;
const box = `${folder}/Box`;
const [boxed, made, spare] = [`${box}/Inside.txt`, `${folder}/Made.mat`, `${folder}/Spare.prefab`];
const [level, scenes] = [`${folder}/Level.unity`, 'UnityEditor.SceneManagement.EditorSceneManager'];
const paint = `AssetDatabase.LoadAssetAtPath<Material>("${material}")`;

export const probeSource = `using UnityEngine;
public class ${probeType} : MonoBehaviour
{
  [System.Serializable] public class Part { public int size; }
  [SerializeReference] public Part part;
  public int hp = 10;
  public System.Collections.Generic.List<int> marks = new System.Collections.Generic.List<int>();
  public int Health => hp;
  public void Hurt() => hp--;
  public static void HurtAll(int amount)
  {
    foreach (var one in Resources.FindObjectsOfTypeAll<${probeType}>())
      if (one.gameObject.scene.IsValid()) one.hp -= amount;
  }
#if UNITY_EDITOR
  public static void EditFiles(GameObject model)
  {
    UnityEditor.AssetDatabase.CreateAsset(new Material(Shader.Find("Sprites/Default")), "${made}");
    UnityEditor.PrefabUtility.SaveAsPrefabAsset(model, "${spare}");
    UnityEditor.AssetDatabase.RenameAsset("${text}", "Renamed");
    UnityEditor.AssetDatabase.DeleteAsset("${box}");
  }
#endif
}
`;

const finding = `using System.IO;
  var (top, old) = (GameObject.Find("${root}"), GameObject.Find("${root}/Old"));
  var linked = GameObject.Find("${root}/Tracked");
  var probe = linked.GetComponent<${probeType}>();`;

// Only values and places go in, so that it stays the same when Unity numbers or orders its records anew.
const state = `string.Join("\\n", top.GetComponentsInChildren<Component>(true)
    .Select(part => part is Transform place ? place.parent?.name + "/" + place.name + place.localPosition
      : part is ${probeType} script ? script.hp + " " + script.marks.Count
      : part is BoxCollider shape ? shape.size.ToString() : part.GetType().Name))
  + PrefabUtility.HasPrefabInstanceAnyOverrides(linked, false) + RenderSettings.fog + ${paint}.color
  + AssetImporter.GetAtPath("${text}").userData + File.Exists("${made}")
  + AssetDatabase.LoadAllAssetsAtPath("${material}").Length + ${scenes}.sceneCount
  + string.Concat(new[] { "${text}", "${text}.meta", "${material}", "${prefab}", "${spare}", "${level}", "${boxed}" }.Select(File.ReadAllText))`;

const script = (name: string, code: string): Step => ({ name, command: 'eval', params: { code: finding + code } });
const noting = (key: string): string => `SessionState.SetString("${root}.${key}", ${state});`;
const isAs = (key: string): string => `SessionState.GetString("${root}.${key}", "") == ${state}`;
const checks = (name: string, condition: string, step: string): Step => ({
  ...holds(name, `${finding} return ${condition};`),
  after: step,
});
const reverting = (step: string, name: string): Step => ({
  name,
  command: 'revert',
  params: (run) => ({ id: run.idOf(step) }),
  after: step,
});

// The list is fetched before calls that flush Undo, and written after them.
const editingObjects = `var marks = probe.marks;
  probe.marks.Add(1);
  var group = new GameObject("Group");
  group.transform.SetParent(top.transform);
  Undo.RegisterCreatedObjectUndo(new GameObject("Own") { transform = { parent = top.transform } }, "Own");
  marks.Add(2);
  probe.hp = 5;
  probe.Hurt();
  old.AddComponent<BoxCollider>().size = Vector3.up;
  old.transform.GetChild(0).SetParent(group.transform);
  Object.DestroyImmediate(old.transform.GetChild(0).gameObject);
  linked.transform.SetAsFirstSibling();
  old.transform.localPosition = Vector3.one;
  RenderSettings.fog = !RenderSettings.fog;`;

const editingFiles = `File.WriteAllText("${text}", "new");
  var importer = AssetImporter.GetAtPath("${text}");
  importer.userData = "new";
  importer.SaveAndReimport();
  ${paint}.color = Color.blue;
  AssetDatabase.AddObjectToAsset(new Material(${paint}), ${paint});
  AssetDatabase.SaveAssetIfDirty(${paint});
  AssetDatabase.CreateAsset(new Material(${paint}), "${made}");
  var contents = PrefabUtility.LoadPrefabContents("${prefab}");
  contents.layer = 4;
  PrefabUtility.SaveAsPrefabAsset(contents, "${prefab}");
  PrefabUtility.UnloadPrefabContents(contents);
  AssetDatabase.MoveAsset("${box}", "${box}2");
  AssetDatabase.DeleteAsset("${box}2");`;

const failing = (name: string, code: string): Step => ({
  ...script(name, `${code} throw new Exception("A planned failure.");`),
  refusal: 'runtime_error',
  shows: '"rolledBack"',
});

const preparing: Step = {
  name: 'things to track',
  command: 'eval',
  params: {
    code: `var top = GameObject.Find("${root}");
    UnityEngine.SceneManagement.SceneManager.SetActiveScene(top.scene);
    GameObject Make(string name, GameObject parent) => new GameObject(name) { transform = { parent = parent.transform } };
    var old = Make("Old", top);
    Make("First", old);
    Make("Second", old);
    var linked = Make("Tracked", top);
    linked.AddComponent<${probeType}>();
    PrefabUtility.SaveAsPrefabAssetAndConnect(linked, "${prefab}", InteractionMode.AutomatedAction);
    AssetDatabase.CreateAsset(new Material(Shader.Find("Sprites/Default")), "${material}");
    PrefabUtility.SaveAsPrefabAsset(old.transform.GetChild(0).gameObject, "${spare}");
    ${scenes}.SaveScene(top.scene, "${level}", true);
    AssetDatabase.CreateFolder("${folder}", "Box");
    foreach (var file in new[] { "${text}", "${boxed}" }) {
      System.IO.File.WriteAllText(file, string.Concat(Enumerable.Repeat("text that compresses ", 1000)));
      AssetDatabase.ImportAsset(file);
    }
    return ${activeScene} == top.scene;`,
  },
  shows: '"value":true',
};

const ofScripts: Step[] = [
  { name: 'save before scripts', command: 'save_scene', params: { scene } },
  script('reading script', `${noting('first')} var marks = probe.marks; return marks.Count + probe.Health;`),
  checks('stays clean', '!top.scene.isDirty', 'reading script'),
  failing('failing script', editingObjects),
  checks('objects rolled back', `${isAs('first')} && !top.scene.isDirty`, 'failing script'),
  failing('failing across frames', `${editingObjects} ${someFrames} probe.hp++;`),
  checks('frames rolled back', isAs('first'), 'failing across frames'),
  failing('failing with files', `${editingFiles} AssetDatabase.StartAssetEditing();`),
  checks('files rolled back', isAs('first'), 'failing with files'),
  failing('failing project code', `${probeType}.EditFiles(old);`),
  checks('hooks came first', isAs('first'), 'failing project code'),
  failing(
    'failing in another scene',
    `var other = ${scenes}.OpenScene("${level}", UnityEditor.SceneManagement.OpenSceneMode.Additive);
    other.GetRootGameObjects()[0].name = "Renamed";
    ${scenes}.SaveScene(other);`,
  ),
  checks('scene rolled back', isAs('first'), 'failing in another scene'),
  holds(
    'Auto Save is readable',
    'typeof(UnityEditor.SceneManagement.PrefabStage).GetProperty("autoSave", (System.Reflection.BindingFlags)60) != null',
    'A script that leaves Prefab Mode may be refused although Unity would have saved the prefab.',
  ),
  holds(
    'size of a mesh',
    `var mesh = new Mesh { vertices = new Vector3[10000] };
    var bytes = UnityEngine.Profiling.Profiler.GetRuntimeMemorySizeLong(mesh);
    Object.DestroyImmediate(mesh);
    return bytes >= 120000;`,
    'A script that edits very large meshes or textures may overflow Undo, and clear its history.',
  ),

  { ...script('script without Undo', editingObjects), lists: '"before":10,"after":4' },
  checks(
    'marked and overridden',
    'top.scene.isDirty && PrefabUtility.HasPrefabInstanceAnyOverrides(linked, false)',
    'script without Undo',
  ),
  script('after the script', noting('edited')),
  reverting('script without Undo', 'revert a script'),
  checks('objects reverted', isAs('first'), 'revert a script'),
  { name: 'redo a script', command: 'undo', params: { action: 'redo' }, after: 'objects reverted' },
  checks('objects redone', isAs('edited'), 'redo a script'),
  { name: 'save a script', command: 'save_scene', params: { scene }, after: 'objects redone' },
  checks('override saved', `File.ReadAllText("${scene}").Contains("marks.Array.size")`, 'save a script'),

  script('before files', noting('first')),
  { ...script('script with files', editingFiles), lists: `"kind":"deleted","path":"${box}"` },
  reverting('script with files', 'revert files'),
  checks('files reverted', isAs('first'), 'revert files'),
  { name: 'move a folder', command: 'move_asset', params: { path: box, to: `${box}3` } },
  reverting('move a folder', 'revert a move'),
  checks('move reverted', isAs('first'), 'revert a move'),
];

const recolouring = { target: material, property: 'color', value: [0, 1, 0, 1] };

const ofSaves: Step[] = [
  {
    name: 'file changed on disk',
    command: 'set_property',
    params: async ({ project }) => {
      const file = path.join(project, material);
      await fs.writeFile(
        file,
        (await fs.readFile(file, 'latin1')).replace(/(m_CustomRenderQueue: )-1/, '$12345'),
        'latin1',
      );
      return recolouring;
    },
    refusal: 'file_changed',
  },
  { name: 'load the changed file', command: 'refresh_assets', after: 'file changed on disk' },
  checks('changed file loaded', `${paint}.renderQueue == 2345`, 'load the changed file'),
  { name: 'save after loading', command: 'set_property', params: recolouring, after: 'changed file loaded' },
  { name: 'save before project code', command: 'save_scene', params: { scene } },
  script('harmless project code', `${probeType}.HurtAll(0);`),
  { name: 'nothing unseen', command: 'close_scene', params: { path: scene }, dryRun: true },
  script('project code', `${probeType}.HurtAll(1);`),
  {
    name: 'unseen edit found',
    command: 'close_scene',
    params: { path: scene },
    dryRun: true,
    refusal: 'unsaved_changes',
  },
];

export const tracking: Step[] = [preparing, ...after(preparing.name!, [...ofScripts, ...ofSaves])];
