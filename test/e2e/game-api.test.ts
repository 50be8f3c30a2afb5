import { expect, test } from 'vitest';
import { errorOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';

const editor = sharedEditor({
  files: {
    'Assets/Player.cs': `using UnityEngine; using UnityEngine.AI; using UnityEngine.Tilemaps;
      public class Player : MonoBehaviour {
        [ColorUsage(true, true)] public Color glow; public KeyCode fire = KeyCode.Space; public int frames;
        public NavMeshAgent agent; public Tilemap map; public ParticleSystem dust; public Material skin;
        void Update() {
          if (Input.GetKeyDown(fire)) dust.Play();
          var ray = Camera.main.ScreenPointToRay(Input.mousePosition);
          if (Input.GetMouseButton(0) && Physics.Raycast(ray, out var hit)) agent.SetDestination(hit.point);
          transform.Translate(Input.GetAxis("Horizontal"), 0, 0);
          frames++;
        }
        void OnCollisionEnter(Collision other) { if (other.gameObject.CompareTag("Finish")) Destroy(gameObject); }
        void OnDrawGizmos() { Gizmos.color = glow; Gizmos.DrawWireSphere(transform.position, 1); }
      }`,
    'Assets/Editor/PlayerEditor.cs': `using UnityEditor; using UnityEngine; using UnityEngine.UIElements;
      [CustomEditor(typeof(Player)), CanEditMultipleObjects] public class PlayerEditor : Editor {
        SerializedProperty fire;
        void OnEnable() => fire = serializedObject.FindProperty("fire");
        public override VisualElement CreateInspectorGUI() {
          var root = new VisualElement(); root.Add(new Label(fire.displayName) { name = "key" }); return root;
        }
        void OnSceneGUI() => Handles.Label(((Player)target).transform.position, "Player");
      }
      [CustomPropertyDrawer(typeof(KeyCode))] public class KeyDrawer : PropertyDrawer {
        public override void OnGUI(Rect at, SerializedProperty key, GUIContent label) =>
          EditorGUI.PropertyField(at, key, label);
      }`,
  },
});
const { ok } = callsTo(editor);
const usings = 'using UnityEngine.AI; using UnityEngine.Tilemaps; using UnityEngine.UIElements;';
const run = (code: string) => valueOf(editor.bridge.eval(`${usings} ${code}`));
const scene = 'Assets/Game.unity';
const triangle = [0, 1, 2].map((corner) => [corner, corner % 2]);

/** A component, the values that commands give it, and what a game then reads from it. */
const settings: [string, object, string][] = [
  ['Animator', { applyRootMotion: true, updateMode: 'UnscaledTime' }, 'it.applyRootMotion && (int)it.updateMode == 2'],
  ['CharacterController', { height: 3, 'Step Offset': 0.5 }, 'it.height == 3 && it.stepOffset == 0.5f'],
  ['HingeJoint', { useMotor: true, motor: { force: 4 }, 'limits.max': 90 }, 'it.motor.force + it.limits.max == 94'],
  ['NavMeshAgent', { speed: 7, areaMask: 5 }, 'it.speed == 7 && it.areaMask == 5'],
  ['SkinnedMeshRenderer', { sharedMesh: 'Cube', quality: 'Bone2' }, 'it.sharedMesh && (int)it.quality == 2'],
  [
    'LODGroup',
    { fadeMode: 'CrossFade', 'm_LODs[1].screenRelativeHeight': 0.25 },
    'it.GetLODs()[1].screenRelativeTransitionHeight == 0.25f',
  ],
  ['Terrain', { basemapDistance: 200, drawInstanced: true }, 'it.basemapDistance == 200 && it.drawInstanced'],
  ['Tilemap', { color: '#ff0000' }, 'it.color == Color.red'],
  ['PolygonCollider2D', { 'm_Points.m_Paths': [triangle] }, 'it.points.Length == 3 && it.points[1] == Vector2.one'],
  [
    'ParticleSystem',
    { looping: false, 'InitialModule.startSpeed.scalar': 9 },
    '!it.main.loop && it.main.startSpeed.constant == 9',
  ],
  ['Player', { fire: 'LeftShift', glow: [4, 0, 0, 1] }, 'it.fire == KeyCode.LeftShift && it.glow.r == 4'],
];

test('what add_component sets on common components is what a game reads after reopening', async () => {
  const errors = [];
  for (const [type, properties] of settings) {
    await ok('create_object', { name: type });
    errors.push((await editor.bridge.call('add_component', { target: type, type, properties })) as any);
  }
  expect(errors.filter((answer) => !answer.ok).map((answer) => answer.error.message)).toEqual([]);
  await ok('save_scene', { path: scene });
  await ok('new_scene');
  await ok('open_scene', { path: scene });
  const checks = settings.map(
    ([type, , holds]) =>
      `{ var it = GameObject.Find("${type}").GetComponent<${type}>(); if (!(${holds})) wrong.Add("${type}"); }`,
  );
  expect(await run(`var wrong = new List<string>(); ${checks.join('\n')} return wrong;`)).toEqual([]);
  expect(await run(`return AssetDatabase.GetDependencies("${scene}", false);`)).toEqual(['Assets/Player.cs']);
});

test('rays hit the colliders that commands have made', async () => {
  const shapes = ['Cube', 'Sphere', 'Capsule', 'Plane'];
  for (const [index, primitive] of shapes.entries())
    await ok('create_object', { name: primitive, primitive, position: [100 + 20 * index, 0, 0], scale: [2, 2, 2] });
  await ok('create_object', { name: 'Coin', position: [0, -20, 0] });
  await ok('add_component', { target: 'Coin', type: 'CircleCollider2D', properties: { radius: 2 } });
  const hits = await run(`string Down(float x, float y) =>
      Physics.Raycast(new Vector3(x, y, 0), Vector3.down, out var hit) ? $"{hit.collider.name} {hit.distance:F1}" : "";
    string Flat(float x, float y) => Physics2D.Raycast(new Vector2(x, y), Vector2.down) is var hit && hit
      ? $"{hit.collider.name} {hit.distance:F1}" : "";
    return new[] { Down(100, 5), Down(120, 5), Down(140, 5), Down(160, 5), Down(102, 5), Down(100, 0), Down(120, 0),
      Flat(0, -10), Flat(0, -20), Flat(1.5f, 5), Flat(3, 5) };`);
  expect(hits.slice(0, 7)).toEqual(['Cube 4.0', 'Sphere 4.0', 'Capsule 3.0', 'Plane 5.0', '', '', '']);
  expect(hits.slice(7)).toEqual(['Coin 8.0', 'Coin 0.0', 'PolygonCollider2D 4.5', '']);
});

test('scripts use cameras, sprites, tiles, terrain and custom editors, and what is lacking throws', async () => {
  const seen = await run(`var eye = new GameObject().AddComponent<Camera>(); eye.orthographic = true;
    var corner = eye.ScreenToWorldPoint(new Vector3(Screen.width / 2, Screen.height, 3));
    new Plane(Vector3.up, Vector3.zero).Raycast(new Ray(corner, Vector3.down), out var depth);
    var texture = new Texture2D(32, 16) { filterMode = FilterMode.Point };
    var (map, tile) = (GameObject.Find("Tilemap").GetComponent<Tilemap>(), ScriptableObject.CreateInstance<Tile>());
    tile.sprite = Sprite.Create(texture, new Rect(0, 0, 32, 16), Vector2.zero, 16);
    map.SetTile(new Vector3Int(2, -1, 0), tile);
    var ground = new TerrainData { size = new Vector3(32, 10, 32) }; ground.SetHeights(1, 0, new float[,] { { 0.5f } });
    var inspector = Editor.CreateEditor(GameObject.Find("Player").GetComponent<Player>());
    return new object[] { depth, map.GetTile<Tile>(map.WorldToCell(new Vector3(2.5f, -0.5f))).sprite.bounds.size.x,
      ground.GetHeight(1, 0), inspector.CreateInspectorGUI().Q<Label>("key").text };`);
  expect(seen).toEqual([5, 2, 5, 'Fire']);
  expect((await errorOf(editor.bridge.eval('Input.GetAxis("Sideways")'))).message).toContain('is not setup');
  expect((await errorOf(editor.bridge.eval('Handles.DrawLine(default, default);'))).message).toContain('stand-in');
});

test('in Play mode a game script runs, a push moves a body, and a character lands', async () => {
  await ok('create_object', { name: 'Rocket', position: [0, 500, 0] });
  await ok('add_component', { target: 'Rocket', type: 'Rigidbody', properties: { mass: 2, useGravity: false } });
  await ok('play', { action: 'enter' });
  const rocket = 'GameObject.Find("Rocket").GetComponent<Rigidbody>()';
  const landed = await run(`${rocket}.AddForce(Vector3.up * 6, ForceMode.Impulse);
    var walker = GameObject.Find("CharacterController").GetComponent<CharacterController>();
    walker.transform.position = new Vector3(100, 9, 0); walker.Move(Vector3.down * 20);
    return $"{walker.isGrounded} {walker.transform.position.y:F2}";`);
  expect(landed).toBe('True 2.58');
  await expect.poll(() => run(`return ${rocket}.position.y > 500 ? ${rocket}.velocity.y : 0;`)).toBe(3);
  expect((await ok('inspect_object', { target: 'Player', property: 'frames' })).value).toBeGreaterThan(0);
  await ok('play', { action: 'exit' });
});
