import { expect, test } from 'vitest';
import { makeProject, runBatch, script } from './project.js';

const bag = `using System; using System.Collections.Generic; using UnityEngine;
  public class Bag : MonoBehaviour {
    [Flags] public enum Sides { Left = 1, Right = 2 }
    [Serializable] public class Item {
      public string label = "new"; public Vector3 at; [SerializeReference] public Item next;
    }
    public byte small; public ulong big = ulong.MaxValue; public Sides sides = Sides.Left | Sides.Right;
    public string text = "a: 'b'\\n\\u65e5"; public int[] numbers = { 1, -2 }; public List<Item> items;
    [SerializeReference] public Item ring; public Light lamp; public Color32 tint; public LayerMask mask;
    public AnimationCurve curve = AnimationCurve.Linear(0, 0, 1, 2); public Gradient gradient;
    [HideInInspector] public float hidden; [field: SerializeField] public int MaxHP { get; set; }
    public Dictionary<int, int> skipped; int alsoSkipped;
    void OnValidate() => hidden = Mathf.Min(hidden, 10);
  }`;

async function run(body: string) {
  const probe = `using UnityEditor.SceneManagement; ${script(`
    static void Reopen() {
      EditorSceneManager.SaveScene(EditorSceneManager.GetActiveScene(), "Assets/Saved.unity");
      EditorSceneManager.OpenScene("Assets/Saved.unity");
    }
    static void Run() { ${body} }`)}`;
  return runBatch(await makeProject({ 'Assets/Editor/Probe.cs': probe, 'Assets/Bag.cs': bag }));
}

test('properties are listed as the Inspector lists them', async () => {
  const lines = await run(`
    foreach (var type in new[] { typeof(Bag), typeof(Light) }) {
      var all = new SerializedObject(new GameObject().AddComponent(type)).GetIterator();
      var names = "";
      for (var first = true; all.NextVisible(first); first = false) names += $"{all.displayName}:{all.propertyType} ";
      Say(names.Trim());
    }
    var numbers = new SerializedObject(new GameObject().AddComponent<Bag>()).FindProperty("numbers");
    while (numbers.NextVisible(true) && numbers.depth > 0) Say($"{numbers.propertyPath} {numbers.intValue}");`);
  expect(lines).toEqual([
    'Script:ObjectReference Small:Integer Big:Integer Sides:Enum Text:String Numbers:Generic Items:Generic ' +
      'Ring:ManagedReference Lamp:ObjectReference Tint:Color Mask:LayerMask Curve:AnimationCurve Gradient:Gradient ' +
      'Max HP:Integer',
    expect.stringMatching(/^Type:Enum Color:Color Intensity:Float .* Shadows:Generic Culling Mask:LayerMask/),
    ...['numbers.Array.size 2', 'numbers.Array.data[0] 1', 'numbers.Array.data[1] -2'],
  ]);
});

test('what is set through properties is clamped, validated, undone, saved and loaded', async () => {
  const lines = await run(`
    var bag = new GameObject("Bag").AddComponent<Bag>();
    var data = new SerializedObject(bag);
    data.FindProperty("small").intValue = 999;
    data.FindProperty("hidden").floatValue = 99;
    data.FindProperty("mask").intValue = -1;
    data.FindProperty("tint").colorValue = Color.red;
    data.FindProperty("lamp").objectReferenceValue = bag;
    Say($"{data.FindProperty("lamp").objectReferenceValue == null} {data.FindProperty("sides").enumValueIndex}");
    data.FindProperty("lamp").objectReferenceValue = UnityEngine.Object.FindObjectOfType<Light>();
    data.FindProperty("items").arraySize = 1;
    data.FindProperty("items.Array.data[0].at.y").floatValue = 0.1f;
    var ring = new Bag.Item();
    data.FindProperty("ring").managedReferenceValue = ring.next = ring;
    data.FindProperty("ring.next.label").stringValue = "self";
    var gradient = new Gradient { colorKeys = new[] { new GradientColorKey(Color.blue, 0) } };
    data.FindProperty("gradient").gradientValue = gradient;
    Say($"{data.ApplyModifiedProperties()} {data.ApplyModifiedProperties()}");
    Undo.PerformUndo();
    Say($"{bag.small} {bag.ring == null} {bag.items.Count}");
    Undo.PerformRedo();
    Reopen();
    bag = UnityEngine.Object.FindObjectOfType<Bag>();
    Say($"{bag.small} {bag.big} {bag.hidden} {bag.mask.value} {bag.tint} {bag.lamp.name} {bag.numbers[1]}");
    Say($"[{bag.items[0].label}] {bag.items[0].at.y == 0.1f} {bag.ring.next == bag.ring} {bag.ring.label}");
    Say($"{bag.text == "a: 'b'\\n\\u65e5"} {bag.curve.Evaluate(0.5f)} {bag.gradient.Evaluate(0.5f).b}");`);
  expect(lines).toEqual([
    ...['True -1', 'True False', '0 True 0'],
    '255 18446744073709551615 10 -1 RGBA(255, 0, 0, 255) Directional Light -2',
    ...['[] True True self', 'True 1 1'],
  ]);
});

test('assets are saved only when dirty, and follow their files', async () => {
  const lines = await run(`
    var material = new Material(Shader.Find("Standard")) { color = Color.red };
    AssetDatabase.CreateAsset(material, "Assets/Paint.mat");
    material.SetFloat("_Metallic", 0.25f);
    Say(File.ReadAllText("Assets/Paint.mat").Contains("- _Metallic: 0.25"));
    AssetDatabase.SaveAssets();
    var text = File.ReadAllText("Assets/Paint.mat");
    File.WriteAllText("Assets/Paint.mat", text.Replace("_Metallic: 0.25", "_Metallic: 1"));
    AssetDatabase.Refresh();
    AssetDatabase.RenameAsset("Assets/Paint.mat", "Gloss");
    Say($"{material.name} {material.GetFloat("_Metallic")} {material.color.r}");
    GameObject.CreatePrimitive(PrimitiveType.Cube).GetComponent<Renderer>().sharedMaterial = material;
    Reopen();
    Say(GameObject.Find("Cube").GetComponent<Renderer>().sharedMaterial == material);
    Say(string.Join(",", AssetDatabase.FindAssets("t:material t:Scene s").Select(AssetDatabase.GUIDToAssetPath)));
    AssetDatabase.DeleteAsset("Assets/Gloss.mat");
    Say(material == null);`);
  expect(lines).toEqual(['False', 'Gloss 1 1', 'True', 'Assets/Gloss.mat,Assets/Saved.unity', 'True']);
});

test('prefab instances keep their overrides through saving, applying, editing and reverting', async () => {
  const lines = await run(`
    void Show(string name) {
      var root = GameObject.Find(name);
      var bag = root.GetComponent<Bag>();
      var parts = root.GetComponentsInChildren<Component>().Select(part => part is Transform ? part.name : "+");
      var isChanged = PrefabUtility.HasPrefabInstanceAnyOverrides(root, false);
      var hasOwnLamp = bag.lamp.transform.parent == root.transform;
      Say($"{string.Concat(parts)} {bag.small} {bag.items.Count} {hasOwnLamp} {isChanged}");
    }
    var lampPrefab = PrefabUtility.SaveAsPrefabAsset(new GameObject("L", typeof(Light)), "Assets/Lamp.prefab");
    var a = new GameObject("A", typeof(Bag), typeof(BoxCollider));
    var lamp = (GameObject)PrefabUtility.InstantiatePrefab(lampPrefab, a.transform);
    a.GetComponent<Bag>().lamp = lamp.GetComponent<Light>();
    var prefab = PrefabUtility.SaveAsPrefabAssetAndConnect(a, "Assets/Kit.prefab", InteractionMode.AutomatedAction);
    PrefabUtility.InstantiatePrefab(prefab).name = "B";
    Undo.RecordObject(a.GetComponent<Bag>(), "Edit");
    a.GetComponent<Bag>().items.Add(new Bag.Item { at = Vector3.up });
    PrefabUtility.RecordPrefabInstancePropertyModifications(a.GetComponent<Bag>());
    UnityEngine.Object.DestroyImmediate(a.GetComponent<BoxCollider>());
    new GameObject("Extra").transform.SetParent(a.transform);
    GameObject.Find("B").GetComponent<Bag>().small = 3;
    Reopen();
    Show("A");
    Show("B");
    PrefabUtility.ApplyPrefabInstance(GameObject.Find("A"), InteractionMode.AutomatedAction);
    Show("A");
    Show("B");
    PrefabStageUtility.OpenPrefab("Assets/Lamp.prefab");
    StageUtility.PlaceGameObjectInCurrentStage(ObjectFactory.CreateGameObject("Bulb"));
    EditorUtility.SetDirty(PrefabStageUtility.GetCurrentPrefabStage().prefabContentsRoot);
    StageUtility.GoToMainStage();
    UnityEngine.Object.DestroyImmediate(GameObject.Find("B/Extra"));
    Show("B");
    PrefabUtility.RevertPrefabInstance(GameObject.Find("B"), InteractionMode.UserAction);
    Show("B");
    PrefabUtility.UnpackPrefabInstance(GameObject.Find("B"), PrefabUnpackMode.OutermostRoot, default);
    Reopen();
    Show("B");
    Say(PrefabUtility.GetPrefabAssetPathOfNearestInstanceRoot(GameObject.Find("B/Lamp/Bulb")));
    Say(GameObject.Find("B").GetComponent<Bag>().items[0].at);`);
  expect(lines).toEqual([
    ...['A+Lamp+Extra 0 1 True True', 'B++Lamp+ 0 0 True False'],
    ...['A+Lamp+Extra 0 1 True False', 'B+Lamp+Extra 0 1 True False'],
    ...['B+Lamp+Bulb 0 1 True True', 'B+Lamp+BulbExtra 0 1 True False', 'B+Lamp+BulbExtra 0 1 True False'],
    ...['Assets/Lamp.prefab', '(0.00, 1.00, 0.00)'],
  ]);
});
