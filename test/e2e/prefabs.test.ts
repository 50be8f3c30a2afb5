import fs from 'fs-extra';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { sharedEditor } from '../support/fixtures.js';
import { choose } from '../support/policy.js';
import { callsTo } from '../support/project-files.js';

const editor = sharedEditor();
const { ok, refused, run, file, read, kept, names } = callsTo(editor);
let [made, path] = [0, ''];

beforeAll(() => void choose(editor, { allow: ['new_scene'] }));
beforeEach(async () => {
  path = `Assets/Prefabs/${++made}/Crate.prefab`;
  await ok('new_scene', { empty: true, discardChanges: true });
  await ok('create_object', { name: 'Crate', primitive: 'Cube' });
  await ok('create_object', { name: 'Lid', parent: 'Crate' });
  await ok('create_prefab', { target: 'Crate', path });
});

test('an inactive object becomes a prefab, and an instance a variant', async () => {
  await run('new GameObject("Off").SetActive(false)');
  expect(await ok('create_prefab', { target: 'Off', path: 'Assets/Off.prefab' })).not.toHaveProperty('isVariant');
  expect(await ok('create_prefab', { target: 'Crate', path: 'Assets/V.prefab' })).toMatchObject({ isVariant: true });
  expect(await refused('create_prefab', { target: 'Off', path })).toMatchObject({ code: 'invalid_param' });
  expect((await refused('create_prefab', { target: 'Lid', path: 'Assets/No/L.prefab' })).message).toContain('a part');
  const meta = await read(`${path}.meta`);
  expect(await kept(await ok('create_prefab', { target: 'Off', path, overwrite: true }), path)).toContain('Lid');
  expect(await read(`${path}.meta`)).toBe(meta);
});

test('a save that Unity refuses changes no file', async () => {
  await ok('create_object', { name: 'Outer' });
  await ok('instantiate_prefab', { path, parent: 'Outer' });
  await refused('create_prefab', { target: 'Outer', path, overwrite: true });
});

test('instances are linked and undone in one step; overrides are applied or dropped', async () => {
  const { id } = await ok('instantiate_prefab', { path, name: 'Second', position: [2, 0, 0] });
  expect(await run('GameObject.Find("Second").transform.position.x')).toBe(2);
  await ok('instantiate_prefab', { path, name: 'Undone', parent: id });
  await run('Undo.PerformUndo()');
  await ok('create_object', { name: 'Label', parent: id });
  expect(await ok('apply_prefab', { target: 'Second/Lid' })).toMatchObject({ applied: [] });
  expect(await read(path)).not.toContain('Label');
  expect(await kept(await ok('apply_prefab', { target: 'Second' }), path)).not.toContain('Label');
  await ok('create_object', { name: 'Dropped', parent: id });
  await ok('apply_prefab', { target: id, revert: true });
  expect(await names()).toEqual(['Crate', 'Crate/Lid', 'Crate/Label', 'Second', 'Second/Lid', 'Second/Label']);
  await ok('create_object', { name: 'Plain' });
  expect(await refused('apply_prefab', { target: 'Plain' })).toMatchObject({ code: 'invalid_param' });
});

test('in Prefab Mode children are found by name and by path, and replies say where', async () => {
  expect(await ok('open_prefab', { path })).toMatchObject({ openPrefab: path, root: { name: 'Crate' } });
  for (const root of ['Lid', 'Crate/Lid'])
    expect(await ok('hierarchy', { root })).toMatchObject({ openPrefab: path, objects: [{ path: 'Crate/Lid' }] });
  for (const target of ['Lid', 'Crate/Lid'])
    expect(await ok('inspect_object', { target })).toMatchObject({ openPrefab: path, name: 'Lid' });
  await ok('create_object', { name: 'Hinge', parent: 'Lid' });
  expect((await refused('instantiate_prefab', { path })).message).toContain('inside itself');
  expect(await refused('open_prefab', { path: 'Assets/Off.prefab' })).toMatchObject({ code: 'unsaved_changes' });
  expect(await refused('delete_asset', { path })).toMatchObject({ code: 'unsaved_changes' });
  expect(await ok('instantiate_prefab', { path: 'Off' })).toMatchObject({ path: 'Crate/Off', openPrefab: path });
  expect(await kept(await ok('close_prefab'), path)).not.toContain('Hinge');
  expect(await names()).toEqual(['Crate', 'Crate/Lid', 'Crate/Lid/Hinge', 'Crate/Off']);
  expect(await refused('close_prefab')).toMatchObject({ code: 'invalid_state' });
});

test('edits in Prefab Mode are saved or dropped on request, across a reload and a change on disk', async () => {
  await ok('save_scene', { path: 'Assets/Stage.unity' });
  await ok('open_prefab', { path });
  await ok('create_object', { name: 'Saved' });
  expect((await ok('save_scene')).saved).toEqual([path]);
  await ok('write_file', { path: 'Assets/Reloads.cs', content: 'class Reloads { }' });
  await ok('create_object', { name: 'Dropped' });
  await fs.writeFile(file(path), (await read(path)).replace('m_Name: Lid', 'm_Name: Cover'));
  expect(await refused('refresh_assets')).toMatchObject({ code: 'unsaved_changes', unsaved: [path] });
  expect(await refused('open_scene', { path: 'Stage' })).toMatchObject({ code: 'unsaved_changes' });
  expect(await refused('close_prefab', { discardChanges: true })).toMatchObject({ code: 'mode_forbidden' });
  choose(editor, { allow: ['new_scene', 'close_prefab'] });
  expect(await ok('close_prefab', { discardChanges: true })).toEqual({ path, saved: false });
  await ok('refresh_assets');
  expect(await names()).toEqual(['Crate', 'Crate/Cover', 'Crate/Saved']);
});

test('Prefab Mode outlasts the reload of a scene, and an added scene does not prompt about it', async () => {
  const scene = 'Assets/Beneath.unity';
  await ok('save_scene', { path: scene });
  await ok('write_file', { path: 'Assets/Beside.unity', content: await read(scene) });
  await ok('open_prefab', { path });
  await fs.appendFile(file(scene), '\n');
  expect(await ok('refresh_assets')).toMatchObject({ reloadedScenes: [scene] });
  await ok('write_file', { path, content: (await read(path)).replace('m_Name: Lid', 'm_Name: Top') });
  expect(await ok('create_object', { name: 'Hinge', parent: 'Top' })).toMatchObject({ openPrefab: path });
  expect(await refused('open_scene', { path: 'Beside', additive: true })).toMatchObject({ unsaved: [path] });
  expect(await refused('new_scene', { additive: true })).toMatchObject({ unsaved: [path] });
  await ok('close_prefab');
});

test('a prefab with an [ExecuteInEditMode] script is not open in Play mode, about which Unity would ask', async () => {
  const content = '[UnityEngine.ExecuteInEditMode] public class Eager : UnityEngine.MonoBehaviour { }';
  await ok('write_file', { path: 'Assets/Eager.cs', content });
  await ok('open_prefab', { path });
  await ok('add_component', { target: 'Lid', type: 'Eager' });
  await ok('save_scene', { path: 'Assets/Eager.unity' });
  await ok('save_scene');
  const refusal = { code: 'invalid_state', message: expect.stringContaining('Eager') };
  expect(await refused('play', { action: 'enter' })).toMatchObject(refusal);
  expect(await refused('execute_menu', { path: 'Edit/Play' })).toMatchObject(refusal);
  await ok('close_prefab');
  await ok('play', { action: 'enter' });
  expect(await refused('open_prefab', { path })).toMatchObject(refusal);
  await ok('play', { action: 'exit' });
});
