import { errorOf, resultOf, sharedEditor, valueOf, type Setup } from './fixtures.js';

const files = {
  'Assets/Everything.cs': `using System; using System.Collections.Generic; using UnityEngine;
    [Flags] public enum Element { None = 0, Fire = 1, Ice = 2, Wind = 4 }
    public enum Mood { Idle = 3, InLove = 7 }
    [Serializable] public struct Item { public string title; public int count; public Material skin; }
    [Serializable] public abstract class Skill { public float cost; }
    [Serializable] public class Heal : Skill { public int amount = 5; }
    [Serializable] public class Chain : Skill { [SerializeReference] public Skill then; }
    public class Everything : MonoBehaviour {
      public bool isOn; public byte small; public int Index; public long big; public ulong huge; public float speed;
      public double exact; public char letter = 'a'; public string text; public Mood mood = Mood.Idle;
      public Element elements; public LayerMask mask; public Color tint; public Color32 pixel; public Vector2 v2;
      public Vector3 v3; public Vector4 v4; public Vector2Int cell; public Vector3Int voxel; public Quaternion turn;
      public Rect rect; public RectInt tiles; public Bounds box; public BoundsInt chunk; public Hash128 hash;
      public AnimationCurve curve; public Gradient ramp; public Item item;
      public List<Item> items; public int[] numbers; public bool isActive;
      public Material skin; public GameObject friend; public Collider hitBox; public Mesh mesh;
      [SerializeReference] public Skill skill; [SerializeReference] public List<Skill> skills;
      [SerializeField] float _jumpHeight; [field: SerializeField] public int Lives { get; private set; }
    }`,
  'Assets/Mover.cs': `using UnityEngine;
    [RequireComponent(typeof(Rigidbody))] public class Mover : MonoBehaviour { public Rigidbody body; }`,
  'Assets/Tuning.cs': `using UnityEngine;
    public class Tuning : ScriptableObject { public float gravity; public GameObject boss; }`,
  'Assets/Notes.txt': 'imported',
};

/** An Editor for a test file, with scripts that have a field of every serialized type. */
export function objectsEditor(setup: Setup = {}) {
  const editor = sharedEditor({ files, ...setup });
  const ok = (command: string, params = {}, options = {}) => resultOf(editor.bridge.call(command, params, options));
  const fails = (command: string, params = {}, options = {}) => errorOf(editor.bridge.call(command, params, options));
  const run = (code: string) => valueOf(editor.bridge.eval(code));
  const read = async (target: string, property: string) => (await ok('inspect_object', { target, property })).value;
  const create = async (name: string, ...types: string[]) => {
    const { id } = await ok('create_object', { name });
    const components: string[] = [];
    for (const type of types) components.push((await ok('add_component', { target: id, type })).id);
    return { id, components };
  };
  return { editor, ok, fails, run, read, create };
}
