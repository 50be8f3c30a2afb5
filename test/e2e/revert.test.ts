import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { cli, errorOf, historyOf, ownEditor, resultOf, sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';
import { diskOf, step, worldOf } from '../support/world.js';

const files = { 'Assets/Old/Inner/Keep.txt': 'kept', 'Assets/Note.txt': 'first' };
const silentCommand = `using DSH.UnityBridge; using UnityEditor; using UnityEngine;
[Command("spawn", "Does not name what it makes.", Changes.Objects)] class Spawn : Command<NoParams> {
  protected override Change Plan(NoParams p, TaskContext task) =>
    new Change("Spawn", () => { Undo.RegisterCreatedObjectUndo(new GameObject(), "x"); return null; });
}`;
const editor = sharedEditor({ files: { ...files, 'Assets/Editor/Spawn.cs': silentCommand } });
const { ok, names, read, file, run } = callsTo(editor);
const revert = (id: string, params = {}) => editor.bridge.call('revert', { id, ...params });
const write = (path: string, content: string) => done('write_file', { path, content });

async function done(command: string, params = {}) {
  const answer = editor.bridge.call(command, params);
  await resultOf(answer);
  return answer;
}

test.each([
  ['write_file', { path: 'Assets/Note.txt', content: 'second' }, [{ kind: 'modified', path: 'Assets/Note.txt' }]],
  [
    'write_file',
    { path: 'Assets/New/A.t-x', content: '' },
    [
      { kind: 'created', path: 'Assets/New' },
      { kind: 'created', path: 'Assets/New/A.t-x' },
    ],
  ],
  ['delete_asset', { path: 'Assets/Old' }, [{ kind: 'deleted', path: 'Assets/Old' }]],
  ['move_asset', { path: 'Assets/Old', to: 'Assets/Far' }, [{ kind: 'moved', path: 'Assets/Far', from: 'Assets/Old' }]],
  ['move_asset', { path: 'Assets/Old', to: 'Assets/OLD' }, [{ kind: 'moved', path: 'Assets/OLD', from: 'Assets/Old' }]],
])('%s %j lists its changes, and is reverted', async (command, params, changes) => {
  const before = await worldOf(editor);
  const answer = await done(command, params);
  expect(answer.changes).toEqual(changes);
  const after = await worldOf(editor);
  const reverted = await done('revert', { id: answer.id });
  expect(await worldOf(editor)).toEqual(before);
  expect((await errorOf(revert(answer.id))).message).toContain('already');

  const again = await done('revert', { id: reverted.id });
  expect(await worldOf(editor)).toEqual(after);
  await done('revert', { id: again.id });
});

test('the history holds whole copies of what was there before and after', async () => {
  await write('Assets/Note.txt', 'second');
  const { files } = (await historyOf(editor)).at(-1);
  const copy = (name: string) => read(`Logs/DSHUnityBridge/${name}`);
  expect(files).toHaveLength(1);
  expect([files[0].path, await copy(files[0].before), await copy(files[0].after)]).toEqual([
    'Assets/Note.txt',
    'first',
    'second',
  ]);
});

test('later work on a file is named, and stays', async () => {
  const first = await write('Assets/Work/A.txt', 'one');
  const second = await write('Assets/Work/A.txt', 'two');
  expect(await errorOf(revert(first.id))).toMatchObject({
    code: 'revert_conflict',
    conflicts: ['Assets/Work/A.txt'],
    message: expect.stringContaining(second.id),
  });
  await fs.writeFile(file('Assets/Work/A.txt'), 'by hand');
  expect((await errorOf(revert(second.id))).message).toContain('outside the bridge');
  await fs.writeFile(file('Assets/Work/A.txt'), 'two');
  await resultOf(revert(second.id));
  await fs.writeFile(file('Assets/Work/Theirs.txt'), 'by hand');
  expect((await errorOf(revert(first.id))).conflicts).toEqual(['Assets/Work/Theirs.txt']);
  await fs.remove(file('Assets/Work/Theirs.txt'));
  await resultOf(revert(first.id));
  expect(await fs.pathExists(file('Assets/Work'))).toBe(false);
});

test('scene changes come back through Undo, past reads and selections but not past work', async () => {
  const before = await names();
  const [first, second] = [
    await done('create_object', { name: 'Twin' }),
    await done('create_object', { name: 'Twin' }),
  ];
  expect((await errorOf(revert(first.id))).message).toContain(second.id);
  await ok('selection', { target: 'Main Camera' });
  await run('Selection.activeObject = null');
  expect((await done('revert', { id: second.id })).changes).toEqual([{ ...second.changes![0], kind: 'deleted' }]);

  const third = await done('create_object', { name: 'Twin' });
  expect((await errorOf(revert(second.id))).code).toBe('not_revertible');
  await resultOf(revert(third.id));

  await run(`EditorApplication.delayCall += () => {
    Undo.RecordObject(Camera.main, "Inspector"); Camera.main.depth = 5; Undo.IncrementCurrentGroup(); };`);
  await expect.poll(() => run('Camera.main.depth')).toBe(5);
  expect(await errorOf(revert(first.id))).toMatchObject({ code: 'revert_conflict', conflicts: ['Inspector'] });
  await ok('undo');
  await resultOf(revert(first.id));
  expect(await names()).toEqual(before);
});

test('a step of many operations is one step, and work that ends in a selection is work', async () => {
  await done('create_object', { name: 'Earlier' });
  const before = await names();
  const made = await done('batch', { steps: ['One', 'Two'].map((name) => step('create_object', { name })) });
  await ok('selection', { target: 'One' });
  await run('await System.Threading.Tasks.Task.Delay(1);');
  await resultOf(revert(made.id));
  expect(await names()).toEqual(before);

  const slow = await done('eval', {
    code: 'for (var i = 0; i < 2; i++) { yield return null; Undo.RegisterCreatedObjectUndo(new GameObject(), "x"); }',
  });
  await run(`EditorApplication.delayCall += () => {
    var mine = new GameObject("Mine"); Undo.RegisterCreatedObjectUndo(mine, "Create Mine");
    Selection.activeObject = mine; Undo.IncrementCurrentGroup(); };`);
  await expect.poll(names).toContain('Mine');
  expect((await errorOf(revert(slow.id))).conflicts).toEqual(['Create Mine']);
  await ok('undo');
  await ok('play', { action: 'enter' });
  expect((await errorOf(revert(slow.id))).code).toBe('invalid_state');
  await ok('play', { action: 'exit' });
  await resultOf(revert(slow.id));
  expect(await names()).toEqual(before);
});

test.each([
  [
    'new GameObject("Lid").transform.parent = box.transform',
    'UnityEngine.Object.DestroyImmediate(GameObject.Find("Lid"))',
  ],
  ['box.GetComponent<BoxCollider>().isTrigger = true', 'box.GetComponent<BoxCollider>().isTrigger = false'],
])('what a callback did without Undo is later work: %s', async (edit, takeBack) => {
  const onBox = async (code) => {
    await run(`var box = GameObject.Find("Box"); SessionState.SetBool("called", false);
      EditorApplication.delayCall += () => { ${code}; SessionState.SetBool("called", true); };`);
    await expect.poll(() => run('SessionState.GetBool("called", false)')).toBe(true);
  };
  const made = await done('create_object', { name: 'Box', primitive: 'Cube' });
  await onBox(edit);
  await resultOf(revert((await done('set_transform', { target: 'Box', position: [1, 2, 3] })).id));
  expect(await errorOf(revert(made.id))).toMatchObject({ code: 'revert_conflict', conflicts: ['Box'] });
  await onBox(takeBack);
  await resultOf(revert(made.id));
  expect(await names()).not.toContain('Box');
});

test.each(['delete_object', 'set_transform'])(
  'a step that has lost its %s with a scene stays whole',
  async (command) => {
    await ok('save_scene', { path: 'Assets/Main.unity' });
    await ok('new_scene', { path: `Assets/${command}.unity`, additive: true, empty: true });
    await run(`UnityEngine.SceneManagement.SceneManager.MoveGameObjectToScene(new GameObject("Aside"),
    UnityEngine.SceneManagement.SceneManager.GetSceneAt(1));`);
    const params = { target: 'Aside', ...(command === 'set_transform' && { position: [1, 1, 1] }) };
    const both = await done('batch', {
      steps: [step(command, params), step('create_object', { name: 'Stays', parent: 'Main Camera' })],
    });
    await ok('save_scene', { scene: `Assets/${command}.unity` });
    await ok('close_scene', { path: `Assets/${command}.unity` });
    expect((await errorOf(revert(both.id))).code).toBe('not_revertible');
    await ok('delete_object', { target: 'Stays' });
  },
);

test('a step whose objects have no names is not taken for an edit of files', async () => {
  const steps = [step('spawn'), step('write_file', { path: 'Assets/Note.txt', content: 'spawned' })];
  const [both, later] = [await done('batch', { steps }), await done('create_object')];
  expect((await errorOf(revert(both.id))).message).toContain(later.id);
  await resultOf(revert(later.id));
  await resultOf(revert(both.id));
});

test('a batch is reverted whole, and an edit of an asset past other Undo steps', async () => {
  await ok('create_asset', { path: 'Assets/Red.mat' });
  await ok('save_scene', { path: 'Assets/Main.unity' });
  const { objects, disk, assets } = await worldOf(editor);
  const recolour = await done('set_property', { target: 'Assets/Red.mat', property: 'color', value: [1, 0, 0, 1] });
  expect(recolour.changes).toMatchObject([{ kind: 'modified', path: 'Assets/Red.mat' }]);
  const steps = [
    step('create_object', { name: 'Crate' }),
    step('create_prefab', { target: 'Crate', path: 'Assets/Prefabs/Crate.prefab' }),
    step('delete_object', { target: 'Directional Light' }),
  ];
  const built = await done('batch', { steps });
  await resultOf(revert(recolour.id));
  await resultOf(revert(built.id));
  expect(await worldOf(editor)).toMatchObject({ objects, assets });
  expect(await diskOf(editor)).toEqual(disk);
});

test('reverting a save loads the old scene, but not over unsaved work', async () => {
  await ok('save_scene');
  const saved = await done('batch', { steps: [step('create_object', { name: 'Saved' }), step('save_scene')] });
  await run('UnityEditor.SceneManagement.EditorSceneManager.MarkAllScenesDirty()');
  expect((await errorOf(revert(saved.id))).code).toBe('unsaved_changes');
  await ok('save_scene');
  expect(await resultOf(revert(saved.id))).toMatchObject({ reloadedScenes: ['Assets/Main.unity'] });
  expect(await names()).not.toContain('Saved');
});

test('a script is reverted whether it used Undo or not', async () => {
  const before = (await worldOf(editor)).objects;
  const { id } = await done('eval', {
    code: `new GameObject("Unrecorded"); Undo.RegisterCreatedObjectUndo(new GameObject("Recorded"), "x");
      Camera.main.depth = 9;`,
  });
  const { changes } = await done('revert', { id });
  expect(changes!.find(({ type }) => type === 'Camera')).toMatchObject({ properties: [{ before: 9, after: -1 }] });
  expect((await worldOf(editor)).objects).toEqual(before);
});

test('what cannot be reverted says why', async () => {
  expect((await errorOf(revert('nobody'))).code).toBe('not_found');
  expect((await errorOf(revert((await done('hierarchy')).id))).code).toBe('not_revertible');
  const { id } = await write('Assets/Note.txt', 'third');
  await fs.writeFile(file(`Logs/DSHUnityBridge/${(await historyOf(editor)).at(-1).files[0].before}`), 'torn');
  expect((await errorOf(revert(id))).message).toContain('gone or damaged');
  expect(await read('Assets/Note.txt')).toBe('third');
});

test('files come back after a restart, also those of a batch that a crash cut short', async () => {
  const first = await ownEditor({ files });
  const before = await diskOf(first);
  const mixed = await first.bridge.call('batch', {
    steps: [step('create_object'), step('delete_asset', { path: 'Assets/Old' })],
  });
  const steps = [
    step('write_file', { path: 'Assets/Note.txt', content: 'half done' }),
    step('eval', { code: 'System.Diagnostics.Process.GetCurrentProcess().Kill();' }),
  ];
  const crashed = await first.bridge.call('batch', { steps, atomic: false });
  await first.close();
  expect((await cli(['revert', crashed.id, '--project', first.project])).stderr).toContain('open the project');

  const second = await ownEditor({}, first.project);
  await resultOf(second.bridge.call('revert', { id: crashed.id }));
  expect((await errorOf(second.bridge.call('revert', { id: mixed.id }))).message).toContain('filesOnly');
  await resultOf(second.bridge.call('revert', { id: mixed.id, filesOnly: true }));
  expect(await diskOf(second)).toEqual(before);
});

test('the CLI reverts with an Editor or without, and never half of a task unasked', async () => {
  const { bridge, project, quit } = await ownEditor({ files });
  const viaCli = async (...args) => JSON.parse((await cli(['revert', ...args, '--project', project, '--json'])).stdout);
  const note = () => fs.readFile(`${project}/Assets/Note.txt`, 'utf8');
  const writing = step('write_file', { path: 'Assets/Note.txt', content: 'second' });
  const early = await bridge.call('batch', { steps: [step('create_object'), writing] });
  await resultOf(viaCli(early.id));
  expect(await note()).toBe('first');

  const late = await bridge.call('batch', { steps: [step('create_object'), writing] });
  await resultOf(bridge.call('save_scene', { path: 'Assets/Main.unity' }));
  await quit();
  expect((await errorOf(viaCli(late.id))).code).toBe('not_revertible');
  expect(await note()).toBe('second');
  await resultOf(viaCli(late.id, '--files-only'));
  expect(await note()).toBe('first');
});
