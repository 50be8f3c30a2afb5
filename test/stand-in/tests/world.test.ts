import { expect, test } from 'vitest';
import { makeProject, runBatch, script } from './project.js';

async function run(members: string, files: Record<string, string> = {}, args?: string[]) {
  return runBatch(await makeProject({ 'Assets/Editor/Probe.cs': script(members), ...files }), args);
}

test('objects are as unforgiving as in Unity', async () => {
  const lines = await run(`
    static void Try(Action action) {
      try { action(); Say("fine"); } catch (Exception error) { Say(error.GetType().Name); }
    }
    static void Run() {
      var cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
      Try(() => cube.tag = "Undefined");
      Try(() => (cube.GetComponent<Rigidbody>() ?? cube.AddComponent<Rigidbody>()).mass = 2);
      var thread = new Thread(() => Try(() => cube.name = "other"));
      thread.Start();
      thread.Join();
      Say(cube.AddComponent<Rigidbody2D>() == null);
      UnityEngine.Object.Destroy(cube);
      Say(cube == null);
      UnityEngine.Object.DestroyImmediate(cube);
      Say(cube == null);
      Try(() => cube.transform.Rotate(0, 1, 0));
    }`);
  expect(lines).toEqual([
    ...['UnityException', 'MissingComponentException', 'UnityException'],
    ...['True', 'False', 'True', 'MissingReferenceException'],
  ]);
});

test('transforms keep their place in the world when their parent changes', async () => {
  const lines = await run(`
    static void Run() {
      var parent = new GameObject("Parent").transform;
      parent.SetPositionAndRotation(new Vector3(1, 2, 3), Quaternion.Euler(0, 90, 0));
      parent.localScale = Vector3.one * 2;
      var child = GameObject.CreatePrimitive(PrimitiveType.Capsule).transform;
      child.SetPositionAndRotation(new Vector3(5, 2, 3), Quaternion.Euler(-30, 200, 10));
      child.SetParent(parent);
      Say($"{child.localPosition.z:F1} {child.localScale} {child.position} {child.eulerAngles}");
      child.LookAt(child.position + Vector3.back);
      Say($"{child.eulerAngles.y:F0} {GameObject.Find("/Parent/Capsule").GetComponent<Renderer>().bounds.size}");
    }`);
  expect(lines).toEqual([
    '2.0 (0.50, 0.50, 0.50) (5.00, 2.00, 3.00) (330.00, 200.00, 10.00)',
    '180 (1.00, 2.00, 1.00)',
  ]);
});

const counter = `using System.Collections; using UnityEngine;
  public class Counter : MonoBehaviour {
    public int count = 1; public GameObject friend; public static string Log = "";
    void Awake() => Log += "awake ";
    void OnEnable() => Log += "enable ";
    IEnumerator Start() { Log += "start "; yield return null; count = 99; Destroy(friend); }
    void OnDestroy() => Log += "destroy";
  }`;

test('ids, fields, selection and Undo survive a reload, and Play mode leaves the scene as it was', async () => {
  const probe = `
    static Counter Held => (Counter)EditorUtility.InstanceIDToObject(SessionState.GetInt("id", 0));
    static void Run() {
      var counter = new GameObject("Host").AddComponent<Counter>();
      Selection.activeObject = counter.friend = new GameObject("Friend");
      SessionState.SetInt("id", counter.GetInstanceID());
      Undo.IncrementCurrentGroup();
      Undo.RecordObject(counter, "Count");
      counter.count = 5;
      Undo.SetTransformParent(GameObject.Find("Main Camera").transform, counter.transform, "Move");
      Undo.DestroyObjectImmediate(GameObject.Find("Directional Light"));
      EditorApplication.isPlaying = true;
    }
    static Probe() {
      EditorApplication.update += () => {
        if (EditorApplication.isPlaying && Held.friend == null) EditorApplication.isPlaying = false;
      };
      EditorApplication.playModeStateChanged += state => {
        if (state != PlayModeStateChange.EnteredEditMode) return;
        string Roots() => string.Join(",", Held.gameObject.scene.GetRootGameObjects().Select(root => root.name));
        Say(Counter.Log);
        Say($"{Held.count} {Held.friend.name} {Selection.activeObject.name} {Held.gameObject.scene.isDirty} {Roots()}");
        Undo.PerformUndo();
        Say($"{Held.count} {Roots()}");
        Undo.PerformRedo();
        Say($"{Held.count} {Roots()}");
        EditorApplication.Exit(0);
      };
    }`;
  expect(await run(probe, { 'Assets/Counter.cs': counter }, [])).toEqual([
    'awake enable start destroy',
    '5 Friend Friend True Host,Friend',
    '1 Main Camera,Directional Light,Host,Friend',
    '5 Host,Friend',
  ]);
});
