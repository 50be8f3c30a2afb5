import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { resultOf, sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';
import { step } from '../support/world.js';

const tools = `using UnityEditor;
public static class Savers { [MenuItem("Tools/Save All")] static void All() => AssetDatabase.SaveAssets(); }`;
const editor = sharedEditor({ files: { 'Assets/Editor/Savers.cs': tools } });
const { ok, refused, run, read, file, names } = callsTo(editor);

/** As git would, behind Unity's back. */
async function pull(path: string, from: string | RegExp, to: string) {
  const text = await read(path);
  expect(text).toMatch(from);
  await fs.writeFile(file(path), text.replace(from, to));
}

async function savedScene(path: string) {
  await ok('new_scene', { path, empty: true });
  await ok('create_object', { name: 'Old' });
  await ok('save_scene');
}

async function savedPrefab(name: string) {
  const path = `Assets/${name}.prefab`;
  await ok('create_object', { name });
  await ok('create_object', { name: 'Part', parent: name });
  await ok('create_prefab', { target: name, path });
  await ok('save_scene');
  return path;
}

test('a scene that changed on disk is saved only with overwrite, also after a reload', async () => {
  const path = 'Assets/Pulled.unity';
  await savedScene(path);
  await pull(path, 'm_Name: Old', 'm_Name: New');
  expect((await refused('save_scene')).message).toContain('refresh_assets');
  await ok('create_object', { name: 'Mine' });
  await ok('write_file', { path: 'Assets/Reloads.cs', content: 'class Reloads { }' });
  await run(`UnityEditor.SceneManagement.EditorSceneManager.SaveScene(
    UnityEngine.SceneManagement.SceneManager.GetActiveScene(), "Assets/Copy.unity", true)`);
  for (const params of [{}, { path }, { scene: 'Pulled' }])
    expect(await refused('save_scene', params)).toMatchObject({ code: 'file_changed', files: [path] });
  expect(await editor.bridge.call('save_scene', {}, { dryRun: true })).toMatchObject({
    error: { code: 'file_changed' },
  });
  await ok('save_scene', { overwrite: true });
  expect(await read(path)).toContain('m_Name: Old');
  expect(await read(path)).toContain('m_Name: Mine');
  await ok('save_scene');
});

test('a scene with nothing to save keeps its new file, and holds up no other', async () => {
  await savedScene('Assets/Clean.unity');
  await ok('open_scene', { path: 'Assets/Pulled.unity', additive: true });
  await ok('delete_object', { target: 'Mine' });
  await pull('Assets/Clean.unity', 'm_Name: Old', 'm_Name: New');
  expect((await ok('save_scene')).saved).toEqual(['Assets/Pulled.unity']);
  await ok('refresh_assets');
  expect(await names()).toContain('New');
  await ok('save_scene');
});

test('a file that was only touched is no conflict', async () => {
  await savedScene('Assets/Touched.unity');
  await ok('create_asset', { path: 'Assets/Touched.mat' });
  await ok('create_object', { name: 'Mine' });
  for (const path of ['Assets/Touched.unity', 'Assets/Touched.mat']) await fs.utimes(file(path), 2e9, 2e9);
  await ok('save_scene');
  await ok('set_property', { target: 'Assets/Touched.mat', property: 'renderQueue', value: 2345 });
  expect(await read('Assets/Touched.unity')).toContain('Mine');
  expect(await read('Assets/Touched.mat')).toContain('2345');
});

test('no way of saving an asset replaces its changed file unasked', async () => {
  const target = 'Assets/Shared.mat';
  const recolour = { target, property: 'color', value: [0.25, 0, 0, 1] };
  await ok('create_asset', { path: target, properties: { renderQueue: 2100 } });
  await pull(target, '2100', '2200');
  expect((await refused('set_property', recolour)).code).toBe('file_changed');
  expect((await refused('batch', { steps: [step('set_property', recolour)] })).code).toBe('file_changed');
  await ok('refresh_assets');
  await ok('set_property', recolour);
  expect(await read(target)).toMatch(/2200[^]*0\.25/);

  await pull(target, '2200', '2300');
  expect((await ok('undo')).note).toContain(target);
  expect((await refused('save_assets')).files).toEqual([target]);
  const byMenu = await editor.bridge.call('execute_menu', { path: 'Tools/Save All' });
  expect(byMenu.logs).toMatchObject([{ type: 'error', message: expect.stringContaining(target) }]);
  expect(await read(target)).toContain('2300');

  const forced = await editor.bridge.call('save_assets', { overwrite: true });
  expect(await read(target)).toContain('2200');
  await resultOf(editor.bridge.call('revert', { id: forced.id }));
  expect(await read(target)).toContain('2300');
});

test('settings are guarded too, and their own saves are no change', async () => {
  const target = 'ProjectSettings/TagManager.asset';
  const setLayer = (index: number, value: string) => ({ target, property: `layers[${index}]`, value });
  await ok('set_property', setLayer(8, 'Eight'));
  await ok('set_property', setLayer(9, 'Nine'));
  await pull(target, 'Eight', 'Theirs');
  expect((await refused('set_property', setLayer(10, 'Ten'))).code).toBe('file_changed');
  await ok('refresh_assets');
  await ok('set_property', setLayer(10, 'Ten'));
  expect(await read(target)).toMatch(/Theirs\s+- Nine\s+- Ten/);
});

test('a prefab is guarded in Prefab Mode and from its instances', async () => {
  const path = await savedPrefab('Crate');
  await ok('add_component', { target: 'Crate', type: 'Rigidbody' });
  await pull(path, 'm_Name: Part', 'm_Name: Lid');
  expect((await refused('apply_prefab', { target: 'Crate' })).code).toBe('file_changed');

  await ok('open_prefab', { path });
  await ok('create_object', { name: 'Mine' });
  await pull(path, 'm_Name: Lid', 'm_Name: Door');
  for (const command of ['save_scene', 'close_prefab']) expect((await refused(command)).files).toEqual([path]);
  await ok('close_prefab', { overwrite: true });
  expect(await read(path)).toContain('m_Name: Lid');
  expect(await read(path)).toContain('m_Name: Mine');
});

test('Auto Save does not write an edit over a changed prefab', async () => {
  const path = await savedPrefab('Barrel');
  await run(`UnityEditor.SceneManagement.PrefabStageUtility.OpenPrefab("${path}");`);
  await pull(path, 'm_Name: Part', 'm_Name: Hoop');
  await ok('create_object', { name: 'Mine' });
  await run('yield return null; yield return null;');
  expect(await read(path)).toContain('m_Name: Hoop');
  expect((await refused('close_prefab')).code).toBe('file_changed');
});
