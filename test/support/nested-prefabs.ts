import { beforeAll, beforeEach } from 'vitest';
import { sharedEditor } from './fixtures.js';
import { choose } from './policy.js';
import { callsTo } from './project-files.js';

const files = {
  'Assets/Part.cs': `using UnityEngine;
    [System.Serializable] public class Tuning { public int grip = 1, wear = 1; }
    public class Part : MonoBehaviour {
      public int size = 1; public Tuning tuning; public int[] bolts = { 1 }; public GameObject other; public GameObject[] spares;
      [SerializeReference] public Tuning spare = new Tuning();
    }`,
  'Assets/Motor.cs':
    '[UnityEngine.RequireComponent(typeof(UnityEngine.SphereCollider))] public class Motor : UnityEngine.MonoBehaviour { }',
};

/**
 * Gives each test new prefabs in a folder of its own, and a scene with the instances Car, Taxi and Loose. A Car has a
 * Seat and the nested prefab Wheel twice, as Wheel and Rear. A Wheel has a Cap. Loose is a Wheel.
 */
export function nestedPrefabs() {
  const editor = sharedEditor({ files });
  const calls = callsTo(editor);
  const { ok, run } = calls;
  let made = 0;
  const at = (name: string) => `Assets/Garage${made}/${name}`;

  beforeAll(() => void choose(editor, { allow: ['new_scene', 'open_scene', 'close_prefab'] }));
  beforeEach(async () => {
    made++;
    await ok('new_scene', { empty: true, discardChanges: true });
    await run(`AssetDatabase.CreateFolder("Assets", "Garage${made}");
      GameObject Make(string name, string child) {
        var made = new GameObject(name, typeof(Rigidbody), typeof(BoxCollider), typeof(Part));
        new GameObject(child).transform.SetParent(made.transform);
        return made;
      }
      GameObject Save(GameObject made, string name) =>
        PrefabUtility.SaveAsPrefabAssetAndConnect(made, "${at('')}" + name + ".prefab", InteractionMode.AutomatedAction);
      void Place(GameObject prefab, string name, Transform parent) {
        var placed = PrefabUtility.InstantiatePrefab(prefab, parent);
        placed.name = name;
        PrefabUtility.RecordPrefabInstancePropertyModifications(placed);
      }
      var (loose, car) = (Make("Loose", "Cap"), Make("Car", "Seat"));
      var wheel = Save(loose, "Wheel");
      Place(wheel, "Wheel", car.transform);
      Place(wheel, "Rear", car.transform);
      Place(Save(car, "Car"), "Taxi", null);`);
    await ok('save_scene', { path: at('Main.unity') });
  });

  /** Saves the scene, and reads it and the prefabs from their files again. */
  async function reopen() {
    await ok('save_scene');
    await ok('new_scene', { empty: true });
    await run(`foreach (var name in new[] { "Wheel", "Car" })
      AssetDatabase.ImportAsset("${at('')}" + name + ".prefab", ImportAssetOptions.ForceUpdate);`);
    await ok('open_scene', { path: at('Main.unity') });
  }

  const set = (target: string, property: string, value: unknown) => ok('set_property', { target, property, value });

  /** A C# expression of `it` for each of these objects. */
  const each = (paths: string, expression: string) =>
    run(`"${paths}".Split(' ').Select(path => GameObject.Find("/" + path)).Select(it => (object)(${expression}))`);

  return { editor, at, reopen, set, each, ...calls };
}
