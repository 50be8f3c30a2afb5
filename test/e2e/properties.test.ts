import path from 'node:path';
import fs from 'fs-extra';
import { beforeAll, expect, test } from 'vitest';
import { dragField } from '../stand-in/index.js';
import { objectsEditor } from '../support/objects.js';

// Turkish has both a dotless i and a decimal comma.
const { editor, ok, fails, run, read, create } = objectsEditor({ culture: 'tr-TR' });
const set = async (target: string, property: string, value: unknown) =>
  Object.values((await ok('set_property', { target, property, value })).properties)[0];
const everything = async (name: string) => (await create(name, 'Everything')).components[0];
const onDisk = (file: string) => fs.readFile(path.join(editor.project, file), 'utf8');

beforeAll(() =>
  run(`foreach (var name in new[] { "Red", "Blue" })
      AssetDatabase.CreateAsset(new Material(Shader.Find("Standard")), $"Assets/{name}.mat");
    AssetDatabase.CreateAsset(ScriptableObject.CreateInstance<Tuning>(), "Assets/Tuning.asset");
    AssetDatabase.AddObjectToAsset(new Material(Shader.Find("Standard")) { name = "Inner" }, "Assets/Tuning.asset");
    AssetDatabase.SaveAssets();
    var boss = new GameObject("Boss");
    new GameObject("Lamp", typeof(Light)).transform.SetParent(boss.transform);
    PrefabUtility.SaveAsPrefabAsset(boss, "Assets/Boss.prefab");
    Object.DestroyImmediate(boss);`),
);

const xyz = (x: number, y: number, z: number) => ({ x, y, z });
const red = { r: 1, g: 0, b: 0, a: 1 };
const ramp = { colorKeys: [0, 1].map((time) => ({ color: red, time })), mode: 'Fixed' };
const values: [string, unknown, unknown?][] = [
  ['Is On', true],
  ['small', 255],
  ['index', -4],
  ['big', '9007199254740993'],
  ['huge', '18446744073709551615'],
  ['speed', '0.5', 0.5],
  ['exact', 0.1234567890123],
  ['letter', 'İ'],
  ['text', '[1, "é"]\n'],
  ['mood', 'in love', 'InLove'],
  ['elements', ['FIRE', 'Wind'], 'Fire, Wind'],
  ['mask', ['Water', 'UI'], 48],
  ['tint', '#ff0000', red],
  ['pixel', [1, 0, 0], red],
  ['v2', [1, 2], { x: 1, y: 2 }],
  ['v3', '[2, 2, 2]', xyz(2, 2, 2)],
  ['v4', { w: 3 }, { x: 0, w: 3 }],
  ['cell', { x: 1, y: 2 }],
  ['voxel', xyz(1, 2, 3)],
  ['turn', [0, 0, 0], { w: 1 }],
  ['rect', [1, 2, 3, 4], { width: 3 }],
  ['tiles', [1, 2, 3, 4], { height: 4 }],
  ['box', { size: [2, 2, 2] }, { size: xyz(2, 2, 2) }],
  ['chunk', { position: xyz(1, 1, 1), size: xyz(2, 2, 2) }],
  ['hash', '0123456789abcdef0123456789abcdef'],
  ['curve', { keys: [{ time: 0, value: 1, outTangent: 'Infinity' }], postWrapMode: 'Loop' }],
  ['ramp', ramp],
  ['item', { title: 'Axe', skin: 'Assets/Red.mat' }, { title: 'Axe', skin: { name: 'Red' } }],
  ['items', [{ count: 1 }, { title: 'Bow' }]],
  ['numbers', [3, 1, 2]],
  ['skin', 'Assets/Tuning.asset#Inner', { name: 'Inner' }],
  ['friend', 'Assets/Boss.prefab#Lamp', { path: 'Boss/Lamp' }],
  ['skill', { $type: 'Chain', cost: 2, then: { $type: 'Heal', amount: 9 } }],
  ['skills', [{ $type: 'Heal' }, null], [{ amount: 5 }, null]],
  ['mesh', 'Cube', { name: 'Cube', type: 'Mesh' }],
  ['Jump Height', 2.5],
  ['Lives', 3],
];

test('every serialized type is written, read back, and copied through what inspect_object prints', async () => {
  const [source, copy] = [await everything('Source'), await everything('Copy')];
  for (const [property, value, expected = value] of values)
    expect({ [property]: await set(source, property, value) }).toMatchObject({ [property]: expected });
  expect(await run('GameObject.Find("Source").GetComponent<Everything>().mood == Mood.InLove')).toBe(true);
  const { properties } = await ok('inspect_object', { target: source });
  await ok('set_property', { target: copy, properties });
  expect((await ok('inspect_object', { target: copy })).properties).toEqual(properties);
});

test('paths reach into arrays and structs, and new structs are blank', async () => {
  const target = await everything('Paths');
  await set(target, 'items', [{ title: 'Axe', count: 2, skin: 'Red' }]);
  await set(target, 'items[1].count', 7);
  await set(target, 'items.Array.data[0].count', 3);
  await set(target, 'Items.size', 3);
  expect(await read(target, 'items')).toMatchObject([
    { title: 'Axe', count: 3, skin: { assetPath: 'Assets/Red.mat' } },
    { title: '', count: 7, skin: null },
    { title: '', count: 0, skin: null },
  ]);
  expect(await set(target, 'v3.y', 4)).toBe(4);
});

test.each([
  ['Rigidbody', 'linearDamping', 0.5, 'drag'],
  ['Rigidbody', 'm_AngularDamping', 2, 'angularDrag'],
  ['Rigidbody', 'Interpolate', 'Extrapolate', 'interpolation'],
  ['Rigidbody', 'constraints', 'FreezeRotation', 'constraints'],
  ['Rigidbody', 'freezeRotation', true, 'freezeRotation'],
  ['Rigidbody', 'ISKINEMATIC', true, 'isKinematic'],
  ['Camera', 'fieldOfView', 30, 'fieldOfView'],
  ['Camera', 'clearFlags', 'Depth', 'clearFlags'],
  ['Light', 'shadows', 'Soft', 'shadows'],
  ['Light', 'Intensity', 0.5, 'intensity'],
  ['AudioSource', 'spatialBlend', 1, 'spatialBlend'],
  ['BoxCollider', 'enabled', false, 'enabled'],
])('%s takes %s', async (type, property, value, member) => {
  const name = `${type} ${property}`;
  await create(name, type);
  await set(name, property, value);
  expect(await run(`GameObject.Find("${name}").GetComponent<${type}>().${member}`)).toBe(value);
});

test("a GameObject's own properties and its components' go in one step, and clamped values show", async () => {
  const { id } = await create('Mixed', 'Rigidbody', 'MeshRenderer');
  const properties = { name: 'Renamed', tag: 'Player', layer: 'Water', active: false, drag: -1, material: 'Red' };
  expect((await ok('set_property', { target: id, properties })).properties).toMatchObject({
    name: 'Renamed',
    layer: 'Water',
    active: false,
    [dragField]: 0,
    'm_Materials[0]': { name: 'Red' },
  });
  await ok('undo');
  expect(await ok('inspect_object', { target: id })).toMatchObject({ name: 'Mixed', tag: 'Untagged', active: true });
  expect(await read(id, 'sharedMaterial')).toBeNull();
});

test('a bad value is named, in a dry run too, and nothing changes', async () => {
  const target = await everything('Strict');
  await set(target, 'skin', 'Assets/Red.mat');
  const before = await ok('inspect_object', { target });
  const bad: [string, unknown, string][] = [
    ['v3', '[1, 2]', '[x, y, z]'],
    ['v3', { q: 1 }, "'q'"],
    ['small', 256, 'range'],
    ['Index', 1.5, 'whole'],
    ['speed', '0,5', 'number'],
    ['speed', null, 'null'],
    ['mood', 'Angry', 'InLove'],
    ['mood', 1, 'InLove'],
    ['mask', 'Sky', 'Water'],
    ['numbers[5]', 1, '0 items'],
    ['numbers.size', 2e9, '1000000'],
    ['items', [{ cout: 1 }], "'count'"],
    ['skill', { $type: 'Hael' }, 'Hael'],
    ['sped', 1, "'speed'"],
    ['m_Script', null, 'add_component'],
    ['skin.m_FileID', 0, 'reference'],
    ['skin', 'Assets/Rad.mat', 'Assets/Red.mat'],
    ['skin', 'Assets/Boss.prefab', 'Material'],
    ['skin', { guid: 'f'.repeat(32) }, 'No asset'],
    ['skin', { asset: 'Assets/Blue.mat' }, '"(none)" to empty'],
    ['skin', ['Assets/Blue.mat'], '"(none)" to empty'],
    ['skin', '', 'No asset'],
    ['skin', 'null', '"(none)" to empty'],
    ['hitBox', 'Strict', 'Collider'],
  ];
  for (const [property, value, hint] of bad)
    for (const dryRun of [true, false]) {
      const params = { target, properties: { text: 'changed', [property]: value } };
      expect((await fails('set_property', params, { dryRun })).message).toContain(hint);
    }
  await ok('set_property', { target, property: 'skill', value: { $type: 'Heal' } }, { dryRun: true });
  expect((await fails('set_property', { target, property: 'skin' })).code).toBe('missing_param');
  expect(await ok('inspect_object', { target })).toEqual(before);
});

test('a reference is understood however it is wrapped, and only null empties it', async () => {
  const target = await everything('Wrapped');
  const guid = await run('AssetDatabase.AssetPathToGUID("Assets/Blue.mat")');
  const { id: otherId } = await ok('inspect_object', { target: 'Assets/Red.mat' });
  for (const value of [
    guid.toUpperCase(),
    { guid, fileID: 2100000, type: 2 },
    JSON.stringify({ guid }),
    { path: 'Assets/Blue.mat' },
    '"Assets/Blue.mat"',
    'Assets\\Blue.mat',
    path.join(editor.project, 'Assets', 'Blue.mat'),
    { id: otherId, name: 'Blue', type: 'Material', assetPath: 'Assets/Blue.mat' },
  ]) {
    expect(await set(target, 'skin', value)).toMatchObject({ assetPath: 'Assets/Blue.mat' });
    expect(await set(target, 'skin', null)).toBeNull();
  }
  await create('Wall', 'BoxCollider');
  expect(await set(target, 'hitBox', 'Wall')).toMatchObject({ type: 'BoxCollider' });
});

test('a broken reference shows as missing, and is not emptied by writing it back', async () => {
  const target = await everything('Bereaved');
  await create('Departed');
  await set(target, 'friend', 'Departed');
  await ok('delete_object', { target: 'Departed' });
  const missing = await read(target, 'friend');
  expect([missing, await set(target, 'friend', missing)]).toEqual([{ $missing: true }, { $missing: true }]);
});

test("a script's field is not mistaken for the GameObject's own", async () => {
  await everything('Namesake');
  const params = { target: 'Namesake', property: 'isActive', value: false };
  expect((await fails('set_property', params)).code).toBe('ambiguous_target');
});

test('a huge object comes in bounded pages, and writing them back loses nothing', async () => {
  const { id, components } = await create('Huge', 'Everything');
  await run(`var huge = GameObject.Find("Huge");
    var all = huge.GetComponent<Everything>();
    all.text = new string('é', 7500000);
    all.numbers = System.Linq.Enumerable.ToArray(System.Linq.Enumerable.Range(0, 3000));
    var loop = new Chain(); loop.then = loop; all.skill = loop;
    for (var i = 0; i < 30; i++) huge.AddComponent<Everything>();`);
  const pages = async (params: object, most = Infinity) => {
    const all: any[] = [];
    while (all.length === 0 || (all.at(-1).next && all.length < most))
      all.push(await ok('inspect_object', { ...params, cursor: all.at(-1)?.next }));
    for (const page of all) expect(page.cut).toBeUndefined();
    return all;
  };
  const whole = await pages({ target: id });
  expect(whole[0].omitted).toMatch(/cursor.*\$cut/);
  const shown = whole.flatMap((page) => page.components).filter(({ type }) => type === 'Everything');
  const { properties } = shown[0];
  expect(shown.flatMap((one) => Object.keys(one.properties))).toHaveLength(31 * Object.keys(properties).length);
  expect(properties).toMatchObject({ numbers: { $cut: '3000 items' }, skill: { then: { $cut: 'a cycle' } } });

  const [target] = components;
  await ok('set_property', { target, properties });
  const numbers = (await pages({ target, property: 'numbers' })).flatMap((page) => Object.values(page.properties));
  expect(numbers).toEqual([...Array(3000).keys()]);
  const text = await pages({ target, property: 'text' }, 2);
  expect(text[1]).toMatchObject({ length: 7_500_000, text: expect.stringMatching(/^é+$/) });
  await ok('delete_object', { target: id });
});

test('changes to assets reach the disk, and so does undoing them', async () => {
  expect(await set('Assets/Red.mat', '_Color', [0.25, 0, 0, 1])).toMatchObject({ r: 0.25 });
  expect(await onDisk('Assets/Red.mat')).toContain('r: 0.25');
  await ok('undo');
  expect(await onDisk('Assets/Red.mat')).not.toContain('r: 0.25');
  await set('Assets/Red.mat', 'color.g', 0.75);
  const { properties } = await ok('inspect_object', { target: 'Assets/Red.mat' });
  expect(properties).toMatchObject({ shader: { name: 'Standard' }, _Color: { g: 0.75 } });
  await ok('set_property', { target: 'Assets/Blue.mat', properties });
  expect(await onDisk('Assets/Blue.mat')).toContain('g: 0.75');

  await ok('set_property', { target: 'Assets/Tuning.asset', properties: { gravity: 1.5, boss: 'Assets/Boss.prefab' } });
  expect(await onDisk('Assets/Tuning.asset')).toContain('gravity: 1.5');
  await set('Assets/Boss.prefab#Lamp', 'range', 42);
  expect(await onDisk('Assets/Boss.prefab')).toContain('m_Range: 42');
  await set('ProjectSettings/TagManager.asset', 'tags[0]', 'Enemy');
  expect(await onDisk('ProjectSettings/TagManager.asset')).toContain('- Enemy');
});

test('a change to an asset that would not last is refused', async () => {
  await create('Passer-by');
  const refusal = async (target: string, property: string, value: unknown) =>
    (await fails('set_property', { target, property, value })).message;
  expect(await refusal('Assets/Tuning.asset', 'boss', 'Passer-by')).toContain('scene object');
  expect(await refusal('Assets/Notes.txt', 'text', 'x')).toContain('importing');
  expect(await refusal('Assets/Boss.prefab', 'name', 'Other')).toContain('file');
  expect(await refusal('Assets/Red.mat', '_Colr', 'red')).toContain("'_Color'");
});
