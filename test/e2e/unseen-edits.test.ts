import fs from 'fs-extra';
import { beforeEach, expect, test } from 'vitest';
import { sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';
import { unseenCode } from '../support/unseen-code.js';

const editor = sharedEditor({ files: unseenCode });
const { ok, refused, run, read, file, names } = callsTo(editor);
const menu = (name: string) => ok('execute_menu', { path: `Tools/Quiet/${name}` });
const reopen = () => ok('open_scene', { path: scene });
let [scene, scenes] = ['', 0];

beforeEach(async () => {
  if (scene) await ok('save_scene', { scene: (await ok('status')).activeScene.path });
  await ok('new_scene', { path: (scene = `Assets/Scene${++scenes}.unity`) });
});

async function withInstance() {
  const path = `Assets/Crate${scenes}.prefab`;
  await ok('create_object', { name: 'Crate' });
  await ok('add_component', { target: 'Crate', type: 'Holder' });
  await ok('create_prefab', { target: 'Crate', path });
  await ok('save_scene');
  return path;
}

test.each([
  ['execute_menu', { path: 'Tools/Quiet/Spawn' }],
  ['quiet_spawn', {}],
  ['eval', { code: 'Quiet.Spawn();' }],
])('what project code made through %s is not dropped', async (command, params) => {
  await ok(command, params);
  for (const dropping of ['open_scene', 'new_scene', 'build'])
    expect(await refused(dropping, dropping === 'open_scene' ? { path: scene } : {})).toMatchObject({
      code: 'unsaved_changes',
      unsaved: [scene],
    });
  await ok('save_scene');
  await reopen();
  expect(await names()).toContain('Unseen');
});

test('code that changes nothing refuses nothing, whichever Unity wrote the file and whatever a prefab does', async () => {
  const prefab = await withInstance();
  await fs.writeFile(file(scene), (await read(scene)).replaceAll('  m_ConstrainProportionsScale: 0\n', ''));
  await ok('refresh_assets');
  await menu('Nothing');
  await ok('set_property', { target: prefab, property: 'count', value: 5 });
  await reopen();
  await editor.bridge.eval('new GameObject(); Quiet.Nothing(); throw new Exception();');
  await reopen();
});

test('an edit of a prefab instance is saved as an override, also after its prefab has changed', async () => {
  const prefab = await withInstance();
  await menu('Count');
  await ok('save_scene');
  await reopen();
  await menu('Count');
  await ok('set_property', { target: prefab, property: 'layer', value: 4 });
  await ok('save_scene');
  await reopen();
  expect(await run('UnityEngine.Object.FindObjectOfType<Holder>().count')).toBe(2);
});

test('a scene beside the active one, and a reference within it, count too', async () => {
  await ok('create_object', { name: 'Pointer' });
  await ok('add_component', { target: 'Pointer', type: 'Holder' });
  await ok('save_scene');
  await ok('new_scene', { path: 'Assets/Front.unity', additive: true, empty: true });
  await run('Quiet.Point("Pointer", "Main Camera");');
  expect((await refused('close_scene', { path: scene })).code).toBe('unsaved_changes');
  await ok('save_scene');
  expect(await read(scene)).toMatch(/other: \{fileID: [1-9]/);
});

test('closing a prefab saves what project code did in it', async () => {
  const path = await withInstance();
  await ok('open_prefab', { path });
  await menu('Stage');
  expect(await ok('close_prefab')).toMatchObject({ saved: true });
  expect(await read(path)).toContain('Rigidbody');
});

test('the difference outlasts a reload', async () => {
  await menu('Spawn');
  await ok('write_file', { path: 'Assets/Reloads.cs', content: 'class Reloads { }' });
  expect((await refused('new_scene')).code).toBe('unsaved_changes');
});
