import path from 'node:path';
import fs from 'fs-extra';
import { beforeAll, expect, test } from 'vitest';
import { declaredCommands } from '../../scripts/generate/command-reference.js';
import { behaviorPackage } from '../support/behavior.js';
import { historyOf, resultOf, sharedEditor, taskScript } from '../support/fixtures.js';
import { callsTo, unityPackage } from '../support/project-files.js';
import { ref, step, worldOf } from '../support/world.js';

const editor = sharedEditor({
  files: {
    ...behaviorPackage(),
    'Assets/Notes/A.txt': 'a',
    'Packages/manifest.json': JSON.stringify({
      dependencies: { 'com.unity.test-framework': '1.1.33', 'com.unity.modules.animation': '1.0.0' },
    }),
  },
});
const { ok, file, run } = callsTo(editor);
const prefab = 'Assets/Barrel.prefab';
const graphAssetPath = 'Assets/Guard.asset';
const harm = 'Undo.DestroyObjectImmediate(GameObject.Find("Crate")); System.IO.File.Delete("Assets/Notes/A.txt");';

interface Case {
  params?: object;
  /** Puts the Editor in the state that the command needs. */
  before?: () => Promise<unknown>;
  after?: () => Promise<unknown>;
  lists?: object;
}

let revertible = '';
const unsaved = { before: () => ok('create_object'), after: () => ok('save_scene') };
const crate = (kind: string, type = 'GameObject') => ({ objects: [{ kind, path: 'Crate', type }] });

const cases: Record<string, Case> = {
  add_component: { params: { target: 'Crate', type: 'Rigidbody', properties: { mass: 3 } } },
  apply_prefab: { params: { target: 'Barrel' }, lists: { files: [prefab] } },
  batch: {
    params: {
      steps: [
        step('create_object'),
        step('delete_object', { target: ref('$0.id') }),
        step('delete_asset', { path: 'Assets/Notes' }),
        step('eval', { code: harm }),
      ],
      atomic: false,
    },
  },
  behavior_agent_add: { params: { name: 'Barrel', graphAssetPath } },
  behavior_agent_set_graph: { params: { name: 'Crate', graphAssetPath } },
  behavior_blackboard_set: {
    params: { graphAssetPath, variable: 'Self', value: prefab },
    lists: { files: [graphAssetPath] },
  },
  behavior_graph_create: { params: { savePath: 'Assets/Idle.asset' }, lists: { files: ['Assets/Idle.asset'] } },
  build: {},
  clear_logs: { before: () => run('Debug.Log("stays")') },
  close_prefab: { before: () => ok('open_prefab', { path: prefab }), after: () => ok('close_prefab') },
  close_scene: {
    before: () => ok('new_scene', { path: 'Assets/Extra.unity', additive: true }),
    params: { path: 'Assets/Extra.unity' },
    after: () => ok('close_scene', { path: 'Assets/Extra.unity' }),
  },
  copy_asset: { params: { path: 'Assets/Red.mat', to: 'Assets/Pink.mat' }, lists: { files: ['Assets/Pink.mat'] } },
  create_asset: {
    params: { path: 'Assets/New/Blue.mat', properties: { color: '#0000ff' } },
    lists: { files: ['Assets/New', 'Assets/New/Blue.mat'] },
  },
  create_object: { params: { primitive: 'Cube', parent: 'Crate' } },
  create_prefab: { params: { target: 'Crate', path: 'Assets/New/Crate.prefab' } },
  delete_asset: { params: { path: 'Assets/Notes' }, lists: { files: ['Assets/Notes', 'Assets/Notes/A.txt'] } },
  delete_object: { params: { target: 'Crate' }, lists: crate('deleted') },
  duplicate_object: { params: { targets: ['Crate', 'Barrel'] }, lists: { count: 2 } },
  eval: { params: { code: harm } },
  execute_menu: { params: { path: 'Assets/Refresh' } },
  import_package: { params: { path: 'Trees.unitypackage' }, lists: { files: ['Assets/Oak.txt'] } },
  instantiate_prefab: { params: { path: prefab } },
  move_asset: { params: { path: 'Assets/Notes', to: 'Assets/New/' } },
  new_scene: { params: { path: 'Assets/New/Level.unity' } },
  open_prefab: { params: { path: prefab } },
  open_scene: { ...unsaved, params: { path: 'Assets/Main.unity', discardChanges: true } },
  package: {
    params: { action: 'add', id: 'com.unity.modules.wind' },
    lists: { files: ['Packages/manifest.json', 'Packages/packages-lock.json'] },
  },
  play: { params: { action: 'enter' } },
  playtest: { params: { steps: [{ wait: 1 }] } },
  profile: { params: { frames: 1 } },
  refresh_assets: {},
  remove_component: { params: { target: 'Crate', component: 'BoxCollider' }, lists: crate('deleted', 'BoxCollider') },
  revert: {
    before: async () => {
      const steps = [step('create_object'), step('write_file', { path: 'Assets/Notes/A.txt', content: 'b' })];
      revertible = (await editor.bridge.call('batch', { steps })).id;
    },
    get params() {
      return { id: revertible };
    },
    after: () => ok('save_scene'),
    lists: { files: ['Assets/Notes/A.txt'] },
  },
  run_script: { params: { source: taskScript(`${harm} return null;`) } },
  run_tests: {},
  save_assets: {
    before: () =>
      run(`var red = AssetDatabase.LoadAssetAtPath<Material>("Assets/Red.mat");
        red.color = Color.red; EditorUtility.SetDirty(red);`),
    after: () => ok('save_assets'),
    lists: { files: ['Assets/Red.mat'] },
  },
  save_scene: { ...unsaved, lists: { files: ['Assets/Main.unity'] } },
  screenshot: { params: { path: 'Assets/Shot.png' } },
  selection: { params: { target: 'Barrel' } },
  self_test_scene: { params: { action: 'begin' } },
  set_animator: {
    params: { path: 'Assets/Door.controller', states: [{ name: 'Shut' }] },
    lists: { files: ['Assets/Door.controller'] },
  },
  set_clip: {
    params: {
      path: 'Assets/Spin.anim',
      curves: [
        {
          property: 'rotation.y',
          keys: [
            [0, 0],
            [1, 90],
          ],
        },
      ],
    },
    lists: { files: ['Assets/Spin.anim'] },
  },
  set_property: {
    params: { target: 'Assets/Red.mat', property: 'color', value: '#00ff00' },
    lists: { files: ['Assets/Red.mat'] },
  },
  set_transform: { params: { target: 'Crate', parent: 'Barrel' }, lists: crate('moved') },
  undo: {},
  unpack_prefab: { params: { target: 'Barrel' }, lists: { objects: [{ kind: 'modified', path: 'Barrel' }] } },
  write_file: { params: { path: 'Assets/Notes/A.txt', content: 'c' }, lists: { files: ['Assets/Notes/A.txt'] } },
};

beforeAll(async () => {
  const oak = { guid: 'a'.repeat(32), pathname: 'Assets/Oak.txt', content: 'oak' };
  await fs.writeFile(file('Trees.unitypackage'), unityPackage([oak]));
  await ok('behavior_graph_create', { savePath: graphAssetPath });
  await ok('batch', {
    steps: [
      step('create_asset', { path: 'Assets/Red.mat' }),
      step('create_object', { name: 'Crate', primitive: 'Cube' }),
      step('create_object', { name: 'Barrel' }),
      step('create_prefab', { target: 'Barrel', path: prefab }),
      step('create_object', { name: 'Override', parent: 'Barrel' }),
      step('behavior_agent_add', { name: 'Crate' }),
      step('selection', { target: 'Crate' }),
      step('save_scene', { path: 'Assets/Main.unity' }),
    ],
  });
  // A refresh would give this a .meta file.
  await fs.writeFile(file('Assets/NotImported.txt'), '');
});

test('every command that changes something has a case', async () => {
  const mutating = (await declaredCommands(editor.bridge)).filter((one) => one.mutating).map((one) => one.name);
  expect(Object.keys(cases).sort()).toEqual(mutating.sort());
});

test('with every package, the list of commands is under 7 KB', async () => {
  const answer: any = await editor.bridge.call('list_commands');
  expect(answer.result.commands).toEqual(
    (await declaredCommands(editor.bridge))
      .filter(({ needs }) => !needs || /behavior|animation|test-framework/.test(needs))
      .map(({ name, summary }) => ({ name, summary })),
  );
  expect(JSON.stringify(answer).length).toBeLessThan(7000);
});

test.each(Object.keys(cases))('a dry run of %s leaves scene, selection, Undo and disk alone', async (command) => {
  const { before, after, lists } = cases[command];
  const copies = () => fs.readdir(path.join(editor.layout.history, 'attachments'));
  const logged = () =>
    run('Type.GetType("UnityEditor.LogEntries, UnityEditor.CoreModule").GetMethod("GetCount").Invoke(null, null)');
  await before?.();
  const earlier = [await worldOf(editor), await logged(), await copies()];
  const answer = editor.bridge.call(command, { ...cases[command].params }, { dryRun: true });
  expect(await resultOf(answer)).toMatchObject({ dryRun: true, ...lists });
  expect((await answer).changes).toBeUndefined();
  expect((await historyOf(editor)).at(-1).files).toBeUndefined();
  expect([await copies(), await logged(), await worldOf(editor)].reverse()).toEqual(earlier);
  await after?.();
});
