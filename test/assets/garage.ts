import { resultOf } from '../support/fixtures.js';
import { external, gameObject, header, instance, meta, newProject, roots } from './project.js';

export const path = 'Assets/Town.unity';

const script = (id: number, owner: number, source: string, fields = '') => `--- !u!114 &${id}
MonoBehaviour:
  m_GameObject: {fileID: ${owner}}
  m_Enabled: 1
  m_Script: ${source.length === 32 ? `{fileID: 11500000, guid: ${source}, type: 3}` : external(11500000, source)}
  m_EditorClassIdentifier: ${fields}
`;

const rect = (id: number, name: string, anchor: number, links: Parameters<typeof gameObject>[2]) =>
  gameObject(id, name, links).replace(/!u!4 (&\d+)\nTransform/, '!u!224 $1\nRectTransform') +
  `  m_AnchorMin: {x: ${anchor}, y: ${anchor}}
  m_AnchorMax: {x: ${anchor}, y: ${anchor}}
  m_AnchoredPosition: {x: 40, y: 60}
  m_SizeDelta: {x: 200, y: 50}
  m_Pivot: {x: 0.5, y: 0.5}
`;

const event = (name: string) => `\n  ${name}:\n    m_PersistentCalls:\n      m_Calls: []`;

const sign = (father: number) =>
  rect(100, 'Label', 0, { father, components: [102, 103] }) +
  script(
    102,
    100,
    'f4688fdb7df04437aeb418b961361dc5',
    `
  m_Color: {r: 1, g: 1, b: 1, a: 1}
  m_text: Hello
  m_fontColor32:
    serializedVersion: 2
    rgba: 4294967295
  m_fontColor: {r: 1, g: 1, b: 1, a: 1}
  m_fontSize: 36
  m_fontSizeBase: 36
  m_enableAutoSizing: 0`,
  ) +
  script(103, 100, '4e29b1a8efbd4b44bb3f3716e73f07ff', event('m_OnClick'));

const garage = `
  parked: {fileID: 0}
  anything: {fileID: 200}
  places: 2
  items:
  - label: Sword
    count: 5
    tint: {r: 0, g: 0, b: 0, a: 0}
    drop: {fileID: 200}${event('onHeat')}`;

const scene =
  header +
  rect(50, 'Panel', 0.5, { children: [101] }) +
  sign(51) +
  gameObject(200, 'Garage', { components: [202, 203] }) +
  script(202, 200, 'Garage', garage) +
  `--- !u!212 &203
SpriteRenderer:
  m_GameObject: {fileID: 200}
  m_SortingLayerID: 0
  m_SortingLayer: 0
  m_Sprite: {fileID: 0}
` +
  gameObject(400, 'Radio', { components: [402] }) +
  script(402, 400, 'NotHere', '\n  stations:\n  - name: Jazz\n    volume: 3') +
  instance(300, 'Sign', 0, [[100, 'm_Name', 'Sign']]) +
  instance(500, 'Truck', 0, []) +
  roots(51, 201, 401, 300, 500);

export const material = (shader: string) => `${header}--- !u!21 &2100000
Material:
  m_Name: Paint
  m_Shader: ${shader}
  m_SavedProperties:
    m_Floats: []
    m_Colors:
    - _BaseColor: {r: 1, g: 1, b: 1, a: 1}
    - _Color: {r: 1, g: 1, b: 1, a: 1}
`;

const assets = {
  [path]: scene,
  'Assets/Sign.prefab': header + sign(0),
  'Assets/Truck.prefab': header + gameObject(10, 'Truck', { components: [12] }) + script(12, 10, 'Lorry'),
  'Assets/Paint.mat': material('{fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}'),
  'Assets/Toon.shader': `Shader "Toon" { Properties { [MainColor] _Tint ("Tint", Color) = (1,1,1,1)
    _Steps ("Steps", Range(1, 8)) = 3 } SubShader { } }`,
  'Assets/Vehicle.cs':
    'namespace Town { public class Vehicle : MonoBehaviour { public float speed = 2; public void Honk() { } } }',
  'Assets/Lorry.cs': 'namespace Town; public class Lorry : Vehicle { }',
  'Assets/Item.cs': `[System.Serializable] public class Item {
    public string label = "a; {b}"; public int count = 1; public Color tint = Color.white; public GameObject drop; }`,
  'Assets/Garage.cs': `using UnityEngine;
public class Garage : MonoBehaviour
{
    public enum Size { Small, Large = 4 }
    [System.Serializable] public class Bay { public Size size = Size.Large; public float width = Sizes.Width; }
    public Town.Vehicle parked;
    public Object anything;
    [SerializeField, FormerlySerializedAs("places")] int slots;
    public List<Item> items = new List<Item>();
    public UnityEvent<float> onHeat;
    public float rent; // public int commented;
    public Vector3 door = new Vector3(1, 2.5f, 3);
    public Bay[] bays;
    public int[] floors;
    public UnityEvent onOpen;
    [field: SerializeField] public bool Lit { get; set; } = true;
    public static int count;
    int secret;
    public Dictionary<string, int> prices;
    public void Open() { int local = 1; }
    public void Heat(float degrees) => rent = degrees;
    public void Park(Town.Vehicle vehicle) { }
    public int Count() { return 1; }
}`,
};

export function newTown(changes: Record<string, string> = {}) {
  const project = newProject({
    ...assets,
    ...Object.fromEntries(Object.keys(assets).map((file) => [`${file}.meta`, meta(/(\w+)\.\w+$/.exec(file)![1]!)])),
    'Assets/Icon.png': '\0',
    'Assets/Icon.png.meta': `${meta('Icon')}TextureImporter:
  maxTextureSize: 2048
  spriteMode: 2
  platformSettings:
  - buildTarget: DefaultTexturePlatform
    maxTextureSize: 1024
    overridden: 0
  - buildTarget: Android
    maxTextureSize: 2048
    overridden: 0
  spriteSheet:
    sprites:
    - name: Run_1
      internalID: 111
`,
    'ProjectSettings/TagManager.asset': `${header}--- !u!78 &1
TagManager:
  m_SortingLayers:
  - name: Default
    uniqueID: 0
  - name: Front
    uniqueID: 4294967290
`,
    ...changes,
  });
  const trySet = (target: string | undefined, property: string, value: unknown, file = path) =>
    project.run({ action: 'set', path: file, target, property, value });
  return {
    ...project,
    trySet,
    set: (...args: Parameters<typeof trySet>) => resultOf(trySet(...args)),
    get: async (target: string | undefined, property: string, file = path) =>
      (await resultOf(project.run({ action: 'inspect', path: file, target, property }))).value,
  };
}
