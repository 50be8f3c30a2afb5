import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { errorOf, historyOf, resultOf, sharedEditor } from '../support/fixtures.js';
import { callsTo } from '../support/project-files.js';
import { ref, step, worldOf } from '../support/world.js';

const editor = sharedEditor({ files: { 'Assets/Old/Keep.txt': 'kept', 'Assets/Gone.txt': 'gone' } });
const { ok, names, read, file, run } = callsTo(editor);
const batch = (steps: object[], params = {}, options = {}) =>
  editor.bridge.call('batch', { steps, ...params }, options);
const create = (name: string) => step('create_object', { name });
const failing = step('delete_object', { target: 'Nowhere' });
const statuses = ({ results }: any) => results.map((one: any) => one.status);

test('steps use earlier results, and make one Undo step', async () => {
  const before = await names();
  const answer = await batch([
    create('Crate'),
    step('add_component', { target: ref('$0.id'), type: 'Rigidbody', properties: { mass: 7 } }),
    step('find_objects', { name: 'Crate' }),
    step('create_object', { name: 'Lid', parent: ref('$2.objects[0].path') }),
    step('selection', { targets: [ref('$3.id')] }),
  ]);
  expect(answer).toMatchObject({ result: { status: 'completed', executed: 5, failed: 0 } });
  expect(answer.changes).toEqual([
    { kind: 'created', path: 'Crate', id: expect.any(String), type: 'GameObject' },
    { kind: 'created', path: 'Crate', id: expect.any(String), type: 'Rigidbody' },
    { kind: 'created', path: 'Crate/Lid', id: expect.any(String), type: 'GameObject' },
  ]);
  expect(await ok('undo')).toEqual({ undone: ['Bridge: Run 5 steps'] });
  expect(await names()).toEqual(before);
});

test('a failure takes back objects, files, .meta files and new folders', async () => {
  await ok('save_scene', { path: 'Assets/Main.unity' });
  const before = { ...(await worldOf(editor)), undone: [] };
  const answer = await batch([
    create('Doomed'),
    step('write_file', { path: 'Assets/New/Deep/A.txt', content: 'a' }),
    step('write_file', { path: 'Assets/Old/Keep.txt', content: 'overwritten' }),
    step('move_asset', { path: 'Assets/Old', to: 'Assets/New/Moved' }),
    step('move_asset', { path: 'Assets/Main.unity', to: 'Assets/MAIN.unity' }),
    step('delete_asset', { path: 'Assets/Gone.txt' }),
    step('create_prefab', { target: ref('$0.id'), path: 'Assets/Prefabs/Doomed.prefab' }),
    failing,
    create('Never'),
  ]);
  expect(answer).toMatchObject({ error: { code: 'not_found', step: 7, status: 'rolled_back' } });
  expect(answer.error).toMatchObject({ executed: 7, skipped: 1, results: [{ index: 7, status: 'error' }] });
  expect(answer.changes).toBeUndefined();
  expect((await historyOf(editor)).at(-1).files).toBeUndefined();
  expect(await worldOf(editor)).toEqual(before);
});

test.each([
  [step('execute_menu', { path: 'File/Save' }), 'not_atomic'],
  [step('play', { action: 'enter' }), 'not_atomic'],
  [step('save_scene'), 'not_atomic'],
  [step('undo'), 'invalid_param'],
  [step('batch', { steps: [] }), 'invalid_param'],
  [step('create_objekt'), 'unknown_command'],
  [step('delete_object', { target: ref('$1.id') }), 'invalid_param'],
  [step('delete_object', { target: ref('0.id') }), 'invalid_param'],
])('%j is refused before anything runs', async (refused, code) => {
  const error = await errorOf(batch([create('Early'), refused, create('Late')]));
  expect(error).toEqual({ code, step: 1, message: expect.stringContaining('No step was run') });
  expect(await names()).not.toContain('Early');
});

test('a save may come last, and an open scene is not replaced', async () => {
  await resultOf(batch([create('Saved'), step('save_scene')]));
  expect(await read('Assets/Main.unity')).toContain('Saved');
  const error = await errorOf(batch([step('delete_asset', { path: 'Assets/Main.unity' })]));
  expect(error).toMatchObject({ code: 'not_atomic', status: 'rolled_back' });
});

test('without atomicity, a batch stops at a failure or goes on', async () => {
  const stopped = await batch([create('A1'), failing, create('A2')], { atomic: false });
  expect(stopped).toMatchObject({ error: { status: 'partial' }, changes: [{ path: 'A1' }] });
  const steps = [create('B1'), failing, step('delete_object', { target: ref('$1.id') }), step('nope'), create('B2')];
  const result = await resultOf(
    batch([...steps, step('inspect_object', { target: ref('$0.ID') })], { continueOnError: true }),
  );
  expect(result).toMatchObject({ status: 'partial', executed: 2, failed: 4 });
  expect(result.results[5].error.message).toContain("finds no 'ID' among id");
  expect((await names()).slice(-3)).toEqual(['A1', 'B1', 'B2']);
});

test('a dry run checks each step that it can, and says which it cannot', async () => {
  const steps = [
    create('Planned'),
    step('add_component', { target: ref('$0.id'), type: 'Rigidbody' }),
    step('set_transform', { target: 'Planned', position: [1, 2, 3] }),
  ];
  const result = await resultOf(batch(steps, {}, { dryRun: true }));
  expect(statuses(result)).toEqual(['success', 'unchecked', 'unchecked']);
  expect(result.results[1].result.note).toContain('shape and order');
  const bad = [step('add_component', { target: ref('$0.id') }), step('eval', { code: '1 +' }), create('Fine')];
  const error = await errorOf(batch([...steps, ...bad], { atomic: false }, { dryRun: true }));
  expect(error.results.slice(3).map((one: any) => one.error?.code)).toEqual([
    'missing_param',
    'compile_error',
    undefined,
  ]);
});

test('1,000 steps give a bounded reply, and one more is refused', async () => {
  const steps = Array.from({ length: 1000 }, (_, index) => create(`Many ${index}`));
  const answer: any = await batch(steps);
  expect(JSON.stringify(answer).length).toBeLessThan(16_000);
  expect(answer.changes.length + answer.changesOmitted).toBe(1000);
  expect((await fs.readJson(file(answer.result.cut.file))).results[999].result.name).toBe('Many 999');
  await ok('undo');
  const error = await errorOf(batch([...steps.slice(1), failing]));
  expect(error.results.at(-1)).toMatchObject({ index: 999, status: 'error' });
  expect(await names()).not.toContain('Many 1');
  expect((await errorOf(batch([...steps, failing]))).code).toBe('too_large');
});

test('a good batch of 20 steps answers in under 1.5 KB, and verbose gives it all', async () => {
  const steps = (name: string) =>
    [0, 5, 10, 15].flatMap((at) => [
      step('create_object', { name: `${name} of the northern tower ${at}`, primitive: 'Cube' }),
      step('add_component', { target: ref(`$${at}.id`), type: 'Rigidbody', properties: { mass: 7 } }),
      step('set_transform', { target: ref(`$${at}.id`), position: [at, 1, 2] }),
      step('create_asset', { path: `Assets/${name}${at}.mat`, properties: { color: '#ff0000' } }),
      step('set_property', {
        target: ref(`$${at}.id`),
        component: 'Renderer',
        property: 'material',
        value: `${name}${at}`,
      }),
    ]);
  const answer: any = await batch(steps('Guard'));
  expect(JSON.stringify(answer).length).toBeLessThan(1500);
  expect((await ok('inspect_object', { target: answer.result.results[16].result.id })).properties.m_Mass).toBe(7);
  expect((await historyOf(editor)).findLast((one) => one.id === answer.id).changes).toHaveLength(
    answer.changes.length + answer.changesOmitted,
  );
  const verbose: any = await batch(steps('Archer'), { verbose: true });
  expect(verbose.result.results[16]).toMatchObject({ index: 16, status: 'success', result: { type: 'Rigidbody' } });
  expect(verbose.changesOmitted).toBeUndefined();
  expect(JSON.stringify(await batch([failing, ...Array(200).fill(create('Never'))])).length).toBeLessThan(1000);
});

test('scripts are steps of the same Undo step, and may span frames', async () => {
  const rename = 'var go = GameObject.Find(args.Get<string>("name")); Undo.RecordObject(go, "x"); go.name = "Two";';
  const steps = [create('One'), step('eval', { code: rename, args: { name: ref('$0.name') } })];
  await resultOf(batch(steps, { atomic: false }));
  expect(await names()).toContain('Two');
  await ok('undo');
  expect((await names()).filter((name: string) => ['One', 'Two'].includes(name))).toEqual([]);

  const slow = step('eval', { code: 'await System.Threading.Tasks.Task.Delay(30); return "Late";' });
  const result = await resultOf(batch([slow, step('create_object', { name: ref('$0.value') })], { atomic: false }));
  expect((await ok('inspect_object', { target: result.results[1].result.id })).name).toBe('Late');
});

test('a timeout ends the batch, even one that goes on after errors', async () => {
  const steps = [step('eval', { code: 'while (true) yield return null;' }), create('TooLate')];
  const { id } = await batch(steps, { continueOnError: true }, { timeoutMs: 1500 });
  expect(await editor.bridge.wait(id)).toMatchObject({ error: { code: 'timeout' } });
  expect(await names()).not.toContain('TooLate');
});

test('written scripts are compiled once, and a batch goes on after the reload', async () => {
  const write = (name: string, body: string) =>
    step('write_file', {
      path: `Assets/${name}.cs`,
      content: `public class ${name} : UnityEngine.MonoBehaviour { ${body} }`,
    });
  const pair = await batch([write('Ping', 'public Pong other;'), write('Pong', 'public Ping other;')]);
  expect(pair).toMatchObject({ result: { status: 'completed', compilation: 'loaded' } });
  expect(pair.changes!.map((change) => change.path)).toEqual(['Assets/Ping.cs', 'Assets/Pong.cs']);

  const steps = [
    create('Host'),
    write('Fresh', 'public int n = 4;'),
    step('refresh_assets'),
    step('add_component', { target: ref('$0.id'), type: 'Fresh' }),
    step('eval', { code: 'GameObject.Find("Host").GetComponent<Fresh>().n' }),
  ];
  const answer: any = await batch(steps, { atomic: false });
  expect(answer.result.results[4].result).toEqual({ value: 4 });
  expect(answer.changes.map((change: any) => change.path)).toEqual(['Host', 'Host', 'Assets/Fresh.cs']);
  expect(await run('typeof(Ping).Name')).toBe('Ping');
});
