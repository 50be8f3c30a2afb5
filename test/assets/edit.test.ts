import os from 'node:os';
import { applyPatch } from 'diff';
import fs from 'fs-extra';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeSettings } from '../../src/policy/settings.js';
import { layoutOf } from '../../src/queue/layout.js';
import { cli, errorOf, historyOf, resultOf } from '../support/fixtures.js';
import { guidOf, meta, newProject, scene, scenePath as path } from './project.js';

const set = (target: string, property: string, value: unknown) => ({ action: 'set', path, target, property, value });

test.each([
  ['Use Gravity', false, 'm_UseGravity: 1', 'm_UseGravity: 0'],
  ['mass', '.5f', 'm_Mass: 1', 'm_Mass: 0.5'],
  ['stops[0]', '(-3, 4)', '{x: 1, y: 2}', '{x: -3, y: 4}'],
  ['position.y', 7, 'y: 1, z: -4.37', 'y: 7, z: -4.37'],
  ['Rotation', [0, 90, 0], 'y: 0, z: 0, w: 1', 'y: 0.70710677, z: 0, w: 0.70710677'],
  ['name', 'a: b\n--- é', 'm_Name: Player', 'm_Name: "a: b\\n--- \\u00E9"'],
  ['layer', 'Water', 'm_Layer: 0', 'm_Layer: 4'],
  ['label', 'go', 'label: 12', 'label: go'],
  ['target', 'Player', 'target: {fileID: 0}', 'target: {fileID: 102}'],
  ['skin', 'Assets/Art/Blue.mat', guidOf('Red'), guidOf('Blue')],
  ['stops[1]', [3, 4], '  - {x: 1, y: 2}', '  - {x: 1, y: 2}\n  - {x: 3, y: 4}'],
  ['stops.Array.size', 0, 'stops:\n  - {x: 1, y: 2}', 'stops: []'],
  ['friends', ['Hand'], 'friends: []', 'friends:\n  - {fileID: 200}'],
  ['brain.range', 8, 'range: 3', 'range: 8'],
  ['m_Script', 'Assets/Walker.cs', guidOf('Mover'), guidOf('Walker')],
])('setting %s changes only its bytes', async (property, value, from, to) => {
  const asSaved = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const { run, read } = newProject({ [path]: asSaved(scene) });
  await resultOf(run(set('Player', property, value)));
  expect(read(path)).toBe(asSaved(scene.replace(from, to)));
});

test("an instance's object gets overrides, and a stripped document when it is referred to", async () => {
  const { run, read, snapshot } = newProject();
  const before = snapshot();
  const properties = {
    speed: 4,
    'brain.range': 1,
    stops: [
      [1, 2],
      [5, 6],
    ],
    skin: null,
  };
  expect((await resultOf(run({ action: 'set', path, target: 'Lid', properties }))).properties).toEqual({
    ...properties,
    stops: [
      { x: 1, y: 2 },
      { x: 5, y: 6 },
    ],
  });
  expect(
    read(path)
      .match(/(?<=propertyPath: ).*/g)
      ?.sort(),
  ).toEqual(
    [
      'm_Name',
      'speed',
      'skin',
      'managedReferences[6116192252371141618].range',
      ...['size', 'data[1].x', 'data[1].y'].map((part) => `stops.Array.${part}`),
    ].sort(),
  );
  expect((await resultOf(run(set('Player', 'target', 'Boss')))).properties.target).toMatchObject({
    path: 'Boss',
    type: 'Rigidbody',
  });
  expect(read(path)).toMatch(/--- !u!54 &\d+ stripped/);
  expect({ ...snapshot(), [path]: '' }).toEqual({ ...before, [path]: '' });
  await resultOf(run({ action: 'check' }));
});

test('one edit of several components of an instance gives a diff that leads to the written file', async () => {
  const { run, read } = newProject();
  const before = read(path);
  const properties = { name: 'Chief', mass: 9, 'position.x': 2 };
  const { diff, ...result } = await resultOf(run({ action: 'set', path, target: 'Boss', properties }));
  expect(result).toMatchObject({ name: 'Chief', properties: { m_Mass: 9 } });
  expect(applyPatch(before, diff)).toBe(read(path));
});

test('an edit that breaks a link with an object that it leaves alone is refused', async () => {
  const roots = '--- !u!1660057539 &9223372036854775807\nSceneRoots:\n  m_Roots:\n  - {fileID: 2}\n';
  const object = '--- !u!1 &1\nGameObject:\n  m_Component:\n  - component: {fileID: 2}\n  m_Name: A\n';
  const transform = '--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 0}\n';
  const { run } = newProject({ [path]: scene.slice(0, scene.indexOf('--- ')) + object + transform + roots });
  expect((await errorOf(run(set('SceneRoots', 'm_Roots', [])))).code).toBe('would_break');
});

test('an instance that an old Unity wrote out in full gets overrides too', async () => {
  const source = (id: number) => `{fileID: ${id}, guid: ${guidOf('Crate')}, type: 2}`;
  const part = (classId: number, id: number, type: string, fields: string) =>
    `--- !u!${classId} &${id}\n${type}:\n  m_PrefabParentObject: ${source(id)}\n  m_PrefabInternal: {fileID: 90}\n${fields}\n`;
  const old = [
    scene.slice(0, scene.indexOf('--- ')),
    part(1, 10, 'GameObject', '  m_Component:\n  - 4: {fileID: 11}\n  - 54: {fileID: 12}\n  m_Name: Old'),
    part(4, 11, 'Transform', '  m_GameObject: {fileID: 10}\n  m_Father: {fileID: 0}'),
    part(54, 12, 'Rigidbody', '  m_GameObject: {fileID: 10}\n  m_Mass: 1'),
    '--- !u!1001 &90\nPrefab:\n  m_Modification:\n    m_Modifications: []\n    m_RemovedComponents: []\n',
    `  m_ParentPrefab: ${source(100100000)}\n`,
  ];
  const { run, read } = newProject({ [path]: old.join('') });
  await resultOf(run(set('Old', 'mass', 4)));
  expect(read(path)).toContain('m_Mass: 4');
  expect(read(path)).toContain(`- target: ${source(12)}\n      propertyPath: m_Mass\n      value: 4`);
  await resultOf(run({ action: 'remove_component', path, target: '12' }));
  expect(read(path)).toContain(`m_RemovedComponents:\n    - ${source(12)}`);
});

test("the CLI takes a negative number, and an importer's setting by its own name", async () => {
  const file = 'Assets/Art/Red.mat.meta';
  const { root, read } = newProject({
    [file]: `fileFormatVersion: 2\nguid: ${guidOf('Red')}\nTextureImporter:\n  aniso: 1\n`,
  });
  await cli(['asset', 'set', file, 'aniso', '-1', '--project', root]);
  expect(read(file)).toContain('  aniso: -1');
});

test("a material's colour is set by its shader's name", async () => {
  const { run, read } = newProject();
  await resultOf(run({ action: 'set', target: 'Assets/Art/Red.mat', property: 'color', value: '#00FF00' }));
  expect(read('Assets/Art/Red.mat')).toContain('- _Color: {r: 0, g: 1, b: 0, a: 1}');
});

test.each([
  [set('Player', 'mass', 'heavy'), 'invalid_param'],
  [set('Player', 'masss', 1), 'not_found'],
  [set('Player', 'tag', 'Enemy'), 'invalid_param'],
  [set('Player', 'skin', 'Assets/Art/Green.mat'), 'not_found'],
  [set('Player', 'skin', 'Assets/Walker.cs'), 'invalid_param'],
  [set('Player', 'target', 'Hand'), 'invalid_param'],
  [set('Player', 'stops.size', 1e9), 'invalid_param'],
  [set('Player', 'm_Father', null), 'invalid_param'],
  [set('Hand', 'position', [0, 0, 0]), 'invalid_param'],
  [{ action: 'set', path, target: 'Player', properties: { mass: 2, speed: [] } }, 'invalid_param'],
  [{ action: 'remove_component', path, target: 'Player', component: 'Transform' }, 'invalid_param'],
  [{ action: 'repoint', path: 'Red.mat', to: 'Walker.cs' }, 'would_break'],
  [{ action: 'repoint', path: 'Heavy.prefab', to: 'Crate.prefab' }, 'would_break'],
  [{ action: 'change_guid', path: 'Red.mat', to: guidOf('Blue') }, 'invalid_param'],
  [{ action: 'move', path: 'Red.mat', to: 'Assets/Art/blue.mat' }, 'invalid_param'],
  [{ action: 'move', path: 'Assets/Art', to: 'Assets/Art/In' }, 'invalid_param'],
  [{ action: 'move', path: 'Red.mat', to: 'Library/Red.mat' }, 'outside_project'],
  [{ action: 'revert', id: 'none' }, 'not_found'],
])('refuses %j and changes nothing', async (params, code) => {
  const { run, snapshot } = newProject();
  const before = snapshot();
  expect((await errorOf(run(params))).code).toBe(code);
  expect(snapshot()).toEqual(before);
});

test.each([
  [set('Boss', 'mass', 3), 1, '+      value: 3'],
  [
    { action: 'remove_component', path: 'Crate.prefab', target: 'Crate', component: 'Rigidbody' },
    1,
    '+  target: {fileID: 0}',
  ],
  [
    { action: 'remove_component', path, target: 'Boss', component: 'Rigidbody' },
    1,
    `+    - {fileID: ${12 ^ 4096}, guid`,
  ],
  [{ action: 'repoint', path: 'Mover.cs', to: 'Walker.cs' }, 2, guidOf('Walker')],
  [{ action: 'repoint', path: 'Red.mat', to: 'Blue.mat', within: path }, 1, guidOf('Blue')],
  [{ action: 'change_guid', path: 'Red.mat', to: guidOf('New') }, 3, `+guid: ${guidOf('New')}`],
  [{ action: 'move', path, to: 'Assets/Levels/' }, 6, '+    path: Assets/Levels/Main.unity'],
  [{ action: 'move', path: 'Assets/Art', to: 'Assets/Looks' }, 10, 'rename to Assets/Looks/Red.mat.meta'],
])('%j has a dry run, leaves the project healthy, and can be reverted', async (params, changedFiles, line) => {
  const { run, snapshot, root, file } = newProject();
  const before = snapshot();
  expect(await resultOf(run({ ...params, dryRun: true }))).toMatchObject({
    changedFiles,
    diff: expect.stringContaining(line),
  });
  expect([snapshot(), fs.existsSync(file('Logs'))]).toEqual([before, false]);

  const { revert } = await resultOf(run(params));
  const after = snapshot();
  expect(after).not.toEqual(before);
  expect((await resultOf(run({ action: 'check' }))).problems).toEqual([]);
  const undone = await resultOf(run({ action: 'revert', id: revert }));
  expect(snapshot()).toEqual(before);
  await resultOf(run({ action: 'revert', id: undone.revert }));
  expect(snapshot()).toEqual(after);
  const records = await historyOf({ layout: layoutOf(root) });
  expect(records.map(({ type }) => type).join()).toBe('started,finished,started,finished,started,finished');
  expect(records[1].files).toHaveLength(changedFiles);
});

test('revert names a file that has changed since', async () => {
  const { run, root, read } = newProject();
  const { stdout } = await cli(['asset', 'set', '--json', '--', path, 'Player', 'mass', '-2'], { cwd: root });
  const later = await resultOf(run(set('Player', 'mass', 3)));
  const first = ['asset', 'revert', JSON.parse(stdout).id, '--project', root];
  expect(await cli(first)).toMatchObject({ code: 1, stderr: expect.stringContaining(`revert_conflict: ${path}`) });
  await resultOf(run({ action: 'revert', id: later.revert }));
  expect([(await cli(first)).code, read(path)]).toEqual([0, scene]);
  expect((await cli(first)).stderr).toContain('taken back already');
});

test('revert leaves a new folder that someone has filled', async () => {
  const { run, root } = newProject();
  const { revert: id } = await resultOf(run({ action: 'move', path, to: 'Assets/New/Main.unity' }));
  await fs.writeFile(`${root}/Assets/New/Theirs.txt`, '');
  expect((await errorOf(run({ action: 'revert', id }))).conflicts).toEqual(['Assets/New/Theirs.txt']);
});

test('an edit that was cut short is reverted from its first record', async () => {
  const { run, snapshot, file, read, write } = newProject();
  const before = snapshot();
  const { revert } = await resultOf(run({ action: 'change_guid', path: 'Red.mat' }));
  const name = fs.readdirSync(file('Logs/DSHUnityBridge')).find((each) => each.startsWith('offline-'));
  const journal = `Logs/DSHUnityBridge/${name}`;
  write(journal, read(journal).slice(0, -20));
  write(path, scene);
  await resultOf(run({ action: 'revert', id: revert }));
  expect(snapshot()).toEqual(before);
});

test("a copy's new GUID leaves the references to the original", async () => {
  const { run, read } = newProject({ 'Assets/Art/Blue.mat.meta': meta('Red') });
  expect((await resultOf(run({ action: 'change_guid', path: 'Blue.mat' }))).changedFiles).toBe(1);
  expect(read(path)).toBe(scene);
});

test('a GUID that a binary asset holds is not changed', async () => {
  const packed = Buffer.from(`0000${guidOf('Red').replace(/(.)(.)/g, '$2$1')}`, 'hex');
  const { run } = newProject({ 'Assets/Terrain.asset': packed });
  expect((await errorOf(run({ action: 'change_guid', path: 'Red.mat' }))).code).toBe('binary_asset');
});

test('nothing is written without history, through a link that leaves the project, or in another encoding', async () => {
  const outside = fs.mkdtempSync(`${os.tmpdir()}/outside`);
  onTestFinished(() => fs.remove(outside));
  fs.writeFileSync(`${outside}/Far.unity`, scene);
  const { run, file, read } = newProject({
    Logs: 'a file',
    'Assets/Old.unity': Buffer.from(scene.replace('Hand', 'Händ'), 'latin1'),
  });
  fs.symlinkSync(outside, file('Assets/Link'), 'junction');
  const edit = set('Player', 'mass', 3);
  expect((await errorOf(run({ ...edit, path: 'Assets/Link/Far.unity' }))).code).toBe('outside_project');
  expect((await errorOf(run({ ...edit, path: 'Assets/Old.unity' }))).message).toContain('UTF-8');
  await errorOf(run(edit));
  expect([read(path), read('Assets/Link/Far.unity')]).toEqual([scene, scene]);
});

test("the user's mode holds without the Editor", async () => {
  const { run, root, read } = newProject();
  vi.stubEnv('UNITY_BRIDGE_HOME', `${root}/Home`);
  onTestFinished(() => void vi.unstubAllEnvs());
  writeSettings(root, { mode: 'approval', profile: 'full', allow: [] });
  expect((await errorOf(run(set('Player', 'mass', 3)))).code).toBe('mode_restricted');
  await resultOf(run({ ...set('Player', 'mass', 3), dryRun: true }));
  expect(read(path)).toBe(scene);
});

test('edits that are sent side by side all arrive', async () => {
  const { run, read } = newProject();
  await Promise.all([resultOf(run(set('Player', 'mass', 3))), resultOf(run(set('Hand', 'name', 'Paw')))]);
  expect(read(path)).toBe(scene.replace('m_Mass: 1', 'm_Mass: 3').replace('Hand', 'Paw'));
});
