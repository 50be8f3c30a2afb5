import fs from 'fs-extra';
import { beforeEach, expect, test } from 'vitest';
import { cli, errorOf, resultOf, sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';
import { unseenCode } from '../support/unseen-code.js';
import { diskOf, step } from '../support/world.js';

const editor = sharedEditor({ files: unseenCode });
const { ok, refused, run, read, file, names } = callsTo(editor);
const revert = (id: string) => ok('revert', { id });
let [scene, scenes] = ['', 0];

async function idOf(command: string, params = {}) {
  const answer = editor.bridge.call(command, params);
  await resultOf(answer);
  return (await answer).id;
}

async function conflictsOf(id: string) {
  const before = await names();
  const error = await refused('revert', { id });
  expect(error.code).toBe('revert_conflict');
  expect(await names()).toEqual(before);
  return error.conflicts;
}

beforeEach(async () => {
  if (scene) await ok('save_scene', { scene: (await ok('status')).activeScene.path });
  await ok('new_scene', { path: (scene = `Assets/Scene${++scenes}.unity`) });
  await ok('create_object', { name: 'Keep' });
  await ok('add_component', { target: 'Keep', type: 'Holder' });
  await ok('save_scene');
});

const group = 'var group = new GameObject("Group"); Undo.RegisterCreatedObjectUndo(group, "group");';

test('an older object that the script itself grouped stays', async () => {
  const before = await names();
  await revert(await idOf('eval', { code: `${group} GameObject.Find("Keep").transform.SetParent(group.transform);` }));
  expect(await names()).toEqual(before);
});

test('an older object that project code grouped is a conflict, and the script’s own are none', async () => {
  const own = `${group} var lid = new GameObject("Lid"); Quiet.Nothing(); lid.transform.parent = group.transform;`;
  await revert(await idOf('eval', { code: own }));
  expect(await conflictsOf(await idOf('eval', { code: `${group} Quiet.Parent("Keep", "Group");` }))).toEqual([
    'Group/Keep',
  ]);
  await ok('save_scene');
});

test('unseen work on any of many objects is a conflict, until it is gone', async () => {
  const before = await names();
  const steps = Array.from({ length: 140 }, (_, index) =>
    step('create_object', { name: `Box${index}`, ...(index > 0 && { parent: 'Box0' }) }),
  );
  const id = await idOf('batch', { steps });
  for (const [edit, takeBack, conflict] of [
    ['Weigh("Box130")', 'Unweigh("Box130")', 'Box0/Box130'],
    ['Move("Box139", 1)', 'Move("Box139", 0)', 'Box0/Box139'],
    ['Point("Keep", "Box131")', 'Point("Keep", "Nothing")', 'Keep'],
  ]) {
    await run(`Quiet.${edit};`);
    expect(await conflictsOf(id)).toEqual([conflict]);
    await run(`Quiet.${takeBack};`);
  }
  const preview = await ok('revert', { id }, { dryRun: true });
  expect([preview.objects[0], preview.objectsOmitted]).toMatchObject([{ kind: 'deleted', path: 'Box0' }, 115]);
  await revert(id);
  expect(await names()).toEqual(before);

  const again = await idOf('batch', { steps });
  await run('Quiet.Parent("Keep", "Box131");');
  expect(await conflictsOf(again)).toEqual(['Box0/Box131']);
  await ok('save_scene');
});

test('an asset that is in use stays, whether the user is open, saved or a prefab instance', async () => {
  const made = await idOf('create_asset', { path: 'Assets/Used.mat' });
  expect((await ok('revert', { id: made }, { dryRun: true })).removes).toEqual(['Assets/Used.mat']);
  await ok('set_property', { target: 'Keep', property: 'other', value: 'Assets/Used.mat' });
  expect(await conflictsOf(made)).toEqual(['Keep']);
  await ok('save_scene');
  await ok('new_scene', { path: 'Assets/Elsewhere.unity' });
  expect(await conflictsOf(made)).toEqual([scene]);
  await ok('delete_asset', { path: scene });
  await revert(made);
  expect(await fs.pathExists(file('Assets/Used.mat'))).toBe(false);

  const steps = [
    step('create_object', { name: 'Crate' }),
    step('create_prefab', { target: 'Crate', path: 'Assets/Crate.prefab' }),
  ];
  const prefab = await idOf('batch', { steps });
  await ok('save_scene');
  expect(await refused('revert', { id: prefab, filesOnly: true })).toMatchObject({ conflicts: ['Crate'] });
  await revert(prefab);
  expect(await read('Assets/Elsewhere.unity')).not.toContain('PrefabInstance:\n');
});

test('a script is taken back whole, before or after its changes were saved', async () => {
  await ok('create_asset', { path: 'Assets/Old.asset', type: 'Stats' });
  const code = `var made = ScriptableObject.CreateInstance<Stats>();
    AssetDatabase.CreateAsset(made, "Assets/Made.asset");
    made.count = 3;
    AssetDatabase.LoadAssetAtPath<Stats>("Assets/Old.asset").other = made;
    GameObject.Find("Keep").GetComponent<Holder>().other = made;`;
  const before = await diskOf(editor);
  await revert(await idOf('eval', { code }));
  for (const command of ['save_scene', 'save_assets']) await ok(command);
  expect(await diskOf(editor)).toEqual(before);

  const id = await idOf('eval', { code });
  for (const command of ['save_scene', 'save_assets']) await ok(command);
  expect(await read('Assets/Made.asset')).toContain('count: 3');
  await revert(id);
  expect(await diskOf(editor)).toEqual(before);
});

test('the children of its own instances are no conflict', async () => {
  await ok('create_object', { name: 'Lid', parent: 'Keep' });
  const before = await names();
  const connect = `PrefabUtility.SaveAsPrefabAssetAndConnect(GameObject.Find("Keep"), "Assets/Keep.prefab",
    InteractionMode.AutomatedAction)`;
  await revert(await idOf('eval', { code: `PrefabUtility.InstantiatePrefab(${connect}); Quiet.Nothing();` }));
  expect([await names(), await fs.pathExists(file('Assets/Keep.prefab'))]).toEqual([before, false]);
});

test('earlier edits that a task saved with its own stay', async () => {
  await ok('create_object', { name: 'Earlier' });
  const steps = [step('create_object', { name: 'Own' }), step('save_scene')];
  await revert(await idOf('batch', { steps }));
  expect(await read(scene)).toContain('Earlier');
  expect(await read(scene)).not.toContain('Own');

  await ok('create_object', { name: 'Later' });
  const id = await idOf('batch', { steps });
  await ok('open_scene', { path: scene });
  await refused('revert', { id });
});

test('filesOnly on a task without files says so', async () => {
  const id = await idOf('create_object');
  expect((await refused('revert', { id, filesOnly: true })).message).toContain('changed no file');
  await revert(id);
  await ok('save_scene');
});

test('with Unity closed too, a used asset or class stays', async () => {
  const material = await idOf('create_asset', { path: 'Assets/Offline.mat' });
  await ok('set_property', { target: 'Keep', property: 'other', value: 'Assets/Offline.mat' });
  await ok('save_scene');
  const script = await idOf('write_file', { path: 'Assets/Rules.cs', content: 'class Rules { }' });
  await fs.writeFile(file('Assets/Game.cs'), 'class Game : Rules { }');
  expect(await conflictsOf(script)).toEqual(['Assets/Game.cs']);
  await editor.quit();

  const offline = async (id) => JSON.parse((await cli(['revert', id, '--project', editor.project, '--json'])).stdout);
  expect((await errorOf(offline(material))).conflicts).toEqual([scene]);
  expect((await errorOf(offline(script))).conflicts).toEqual(['Assets/Game.cs']);
  await fs.remove(file(scene));
  await resultOf(offline(material));
  expect(await fs.pathExists(file('Assets/Offline.mat'))).toBe(false);
});
