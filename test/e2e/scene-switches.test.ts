import fs from 'fs-extra';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, type Bridge } from '../../src/client/index.js';
import { Session } from '../../src/session/session.js';
import { cli, errorOf, resultOf, sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';
import { ref, step } from '../support/world.js';

const [mine, theirs, prefab] = ['Assets/Mine.unity', 'Assets/Theirs.unity', 'Assets/Crate.prefab'];
const editor = sharedEditor();
const { ok, refused, run } = callsTo(editor);
let other: Bridge;
const byOther = (command: string, params = {}) => resultOf(other.call(command, params));
const names = async () => (await byOther('hierarchy')).objects.map((object) => object.name);

async function switchBehindMyBack() {
  await byOther('list_scenes');
  await byOther('save_scene');
  await ok('open_scene', { path: mine });
  await byOther('open_scene', { path: theirs });
}

beforeAll(async () => {
  other = connect({ projectPath: editor.project });
  await ok('new_scene', { path: theirs });
  await ok('new_scene', { path: mine });
  await ok('create_object', { name: 'Crate' });
  await ok('create_prefab', { target: 'Crate', path: prefab });
  await ok('create_asset', { path: 'Assets/Red.mat' });
  await ok('save_scene');
});
afterAll(() => other.close());

test.each([
  ['create_object', { name: 'Stray' }],
  ['set_transform', { target: 'Main Camera', position: [9, 9, 9] }],
  ['eval', { code: 'new GameObject("Stray");' }],
  [
    'batch',
    { steps: [step('write_file', { path: 'Assets/A.txt', content: '' }), step('create_object')], atomic: false },
  ],
  ['selection', { target: 'Main Camera' }],
  ['undo', {}],
  ['save_scene', {}],
])('after a switch by another, %s is refused once', async (command, params) => {
  await switchBehindMyBack();
  const before = await names();
  await ok('find_objects', { name: 'Main Camera' });
  expect(await editor.bridge.call(command, params, { dryRun: true })).toMatchObject({ ok: false });
  expect(await refused(command, params)).toMatchObject({ code: 'scene_changed', activeScene: theirs });
  expect(await names()).toEqual(before);
  await ok(command, params);
});

test('calls by id or on files pass, and leave the switch to be told', async () => {
  await switchBehindMyBack();
  const { id } = await byOther('inspect_object', { target: 'Main Camera' });
  expect(await ok('set_transform', { target: id, position: [1, 1, 1] })).toMatchObject({ scene: theirs });
  await ok('set_property', { target: 'Assets/Red.mat', property: 'renderQueue', value: 2100 });
  const steps = [step('create_object', { parent: id }), step('delete_object', { target: ref('$0.id') })];
  await ok('batch', { steps });
  expect((await refused('set_transform', { target: id, parent: 'Directional Light' })).code).toBe('scene_changed');
});

test('calls that were sent before the refusal was heard are refused with it', async () => {
  await switchBehindMyBack();
  const calls = [editor.bridge.eval('new GameObject("Late");'), editor.bridge.call('create_object', { name: 'Late' })];
  for (const call of calls) expect((await errorOf(call)).code).toBe('scene_changed');
  expect(await names()).not.toContain('Late');
  await ok('create_object');
});

test('Prefab Mode counts, and a read that shows it is enough', async () => {
  await byOther('open_prefab', { path: prefab });
  expect(await refused('create_object')).toMatchObject({ code: 'scene_changed', openPrefab: prefab });
  await byOther('close_prefab');
  await ok('status');
  expect(await ok('create_object')).toMatchObject({ scene: theirs });
});

test('its own switches, Play mode, reloads, renames and repairs are no news', async () => {
  await switchBehindMyBack();
  await Promise.all([ok('open_scene', { path: mine }), ok('create_object'), ok('save_scene')]);
  await run(`UnityEditor.SceneManagement.EditorSceneManager.OpenScene("${theirs}");`);
  expect((await editor.bridge.eval('float repaired = 0.5; return repaired;')).repairs).toHaveLength(1);
  await byOther('play', { action: 'enter' });
  await byOther('eval', { code: 'UnityEngine.SceneManagement.SceneManager.CreateScene("Level");' });
  await ok('create_object');
  await byOther('play', { action: 'exit' });
  await byOther('move_asset', { path: theirs, to: 'Assets/Moved.unity' });
  await byOther('write_file', { path: 'Assets/Reloads.cs', content: 'class Reloads { }' });
  expect(await ok('create_object')).toMatchObject({ scene: 'Assets/Moved.unity' });
  await ok('move_asset', { path: 'Assets/Moved.unity', to: theirs });

  await switchBehindMyBack();
  await byOther('write_file', { path: 'Assets/Reloads.cs', content: 'class Reloads { int again; }' });
  expect((await refused('create_object')).code).toBe('scene_changed');
  await switchBehindMyBack();
  await ok('batch', { steps: [step('open_scene', { path: theirs }), step('create_object')], atomic: false });
});

test('each conversation of a session is a connection, and the CLI has none', async () => {
  const session = new Session({}, { origin: 'test' });
  const [first, second] = [{}, {}].map((conversation) => ({ projectPath: editor.project, conversation }));
  await resultOf(session.call(first!, 'save_scene'));
  await resultOf(session.call(second!, 'open_scene', { path: mine }));
  expect((await errorOf(session.call(first!, 'create_object'))).code).toBe('scene_changed');
  await session.close();
  expect((await cli(['call', 'create_object', '--project', editor.project])).stdout).toContain(mine);
});

test('batches and ambiguous names tell scenes apart', async () => {
  await ok('status');
  await ok('open_scene', { path: theirs, additive: true });
  const { candidates } = await refused('delete_object', { target: 'Main Camera' });
  expect(candidates.map(({ scene }) => scene)).toEqual([mine, theirs]);
  const steps = candidates.map(({ id }) => step('set_transform', { target: id, position: [2, 2, 2] }));
  expect(await editor.bridge.call('batch', { steps })).toMatchObject({ scenes: [mine, theirs] });
});

test('a package that knows no connections is sent none', async () => {
  const project = await fs.mkdtemp(`${editor.project}/Temp/older`);
  const [root, record] = [`${project}/Temp/DSHUnityBridge`, await editor.record()];
  for (const folder of ['Assets', 'ProjectSettings']) await fs.ensureDir(`${project}/${folder}`);
  for (const folder of ['queue', 'staging', 'claimed', 'results']) await fs.ensureDir(`${root}/${folder}`);
  await fs.writeJson(`${root}/editor.json`, { ...record, projectPath: project, takesConnection: undefined });
  const bridge = connect({ projectPath: project });
  const { id } = await bridge.call('create_object', {}, { waitMs: 50 });
  await bridge.close();
  expect(Object.keys(await fs.readJson(`${root}/queue/${id}.json`))).toEqual([
    'command',
    'params',
    'origin',
    'timeoutMs',
  ]);
});
