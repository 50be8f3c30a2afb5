import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { connect } from '../../src/client/index.js';
import { Session } from '../../src/session/session.js';
import { answerTo, drop, errorOf, historyOf, hold, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';

const editor = sharedEditor();
const create = (name: string, options = {}, bridge = editor.bridge) => bridge.call('create_object', { name }, options);
const exists = (name: string) => valueOf(editor.bridge.eval(`GameObject.Find("${name}") != null`));
const another = () => connect({ projectPath: editor.project });

test('many calls at once run in the order of submission', async () => {
  const answers = await Promise.all(Array.from({ length: 500 }, () => editor.bridge.call('status')));
  const ids = answers.map(({ id }) => id);
  expect(answers.every(({ ok }) => ok)).toBe(true);
  expect(ids).toEqual(ids.toSorted());
  const started = (await historyOf(editor)).filter(({ type, id }) => type === 'started' && ids.includes(id));
  expect(started.map(({ id }) => id)).toEqual(ids);
});

test('results are pruned, and wait finds them in the history', async () => {
  const first = await editor.bridge.eval('"x".PadRight(40000)', { maxBytes: 50_000 });
  await Promise.all(Array.from({ length: 300 }, () => editor.bridge.call('status')));
  await expect.poll(() => fs.pathExists(path.join(editor.layout.results, `result_${first.id}.json`))).toBe(false);
  expect(await another().wait(first.id)).toEqual(first);
  expect(await errorOf(editor.bridge.wait('never-was'))).toMatchObject({ code: 'not_found' });
});

test('a timeout or a cancel withdraws a waiting task for good, while the main thread is held', async () => {
  const holder = await hold(editor, 'blocking');
  const abort = new AbortController();
  const cancelled = create('Withdrawn', { signal: abort.signal });
  await expect.poll(async () => (await editor.record()).waiting).toBe(1);
  abort.abort();
  expect(await errorOf(cancelled)).toMatchObject({ code: 'cancelled', ran: 'no' });
  expect(await errorOf(create('Withdrawn', { timeoutMs: 50 }))).toMatchObject({ code: 'timeout', ran: 'no' });

  const task = { command: 'create_object', params: { name: 'Withdrawn' } };
  await drop(editor, 'late.json', { ...task, timeoutMs: 50 });
  await drop(editor, 'unwanted.json', task);
  await drop(editor, 'unwanted.cancel', '');
  expect(await errorOf(answerTo(editor, 'late'))).toMatchObject({ code: 'timeout', ran: 'no' });
  expect(await errorOf(answerTo(editor, 'unwanted'))).toMatchObject({ code: 'cancelled', ran: 'no' });
  await holder.release();
  expect(await exists('Withdrawn')).toBe(false);
});

test('a task that cannot be stopped is said to be running, and its result can be had later', async () => {
  const abort = new AbortController();
  const holder = await hold(editor, 'blocking', { signal: abort.signal });
  await editor.bridge.wait(holder.id, { timeoutMs: 0 });
  expect(await errorOf(holder.answer)).toMatchObject({ code: 'timeout', ran: 'running' });
  await holder.release();
  expect(await editor.bridge.wait(holder.id)).toMatchObject({ ok: true });
});

test('while a task spans frames only status passes it, and a cancel stops it', async () => {
  const holder = await hold(editor, 'spanning');
  const waiting = await create('After', { waitMs: 100 });
  expect(waiting).toMatchObject({ error: { code: 'pending' } });
  expect(await resultOf(editor.bridge.call('status'))).toMatchObject({
    runningTask: { id: holder.id },
    waitingTasks: 1,
  });
  expect(await errorOf(another().cancel(holder.id))).toMatchObject({ code: 'cancelled', ran: 'maybe' });
  expect(await resultOf(editor.bridge.wait(waiting.id))).toMatchObject({ name: 'After' });
});

test('several waiters repair a pending script between them, and it runs once', async () => {
  const holder = await hold(editor, 'blocking');
  const sender = another();
  const { id } = await sender.eval('File.AppendAllText("runs", "x")', { waitMs: 10 });
  await sender.close();
  const waiters = [another().wait(id), another().wait(id), another().wait(id)];
  await holder.release();
  for (const envelope of await Promise.all(waiters)) expect(envelope).toMatchObject({ ok: true, retryOf: id });
  expect(await fs.readFile(path.join(editor.project, 'runs'), 'utf8')).toBe('x');
});

test('close leaves a submitted task to run and cancels one that was held back', async () => {
  const holder = await hold(editor, 'blocking');
  const client = another();
  const submitted = client.eval('"submitted"');
  const held = create('Held', {}, client);
  await expect.poll(async () => (await editor.record()).waiting).toBe(1);
  await client.close();
  expect(await errorOf(submitted)).toMatchObject({ code: 'pending' });
  expect(await errorOf(held)).toMatchObject({ code: 'cancelled', ran: 'no' });
  await holder.release();
  expect(await valueOf(editor.bridge.wait((await submitted).id))).toBe('submitted');
  expect(await exists('Held')).toBe(false);
});

test('progress reaches the caller', async () => {
  const abort = new AbortController();
  const seen = [];
  const onProgress = ({ progress }) => {
    if (!progress) return;
    seen.push(progress);
    abort.abort();
  };
  const code = 'DSH.UnityBridge.TaskContext.Current.Report("half", 0.5f); while (true) yield return null;';
  await editor.bridge.eval(code, { signal: abort.signal, onProgress });
  expect(seen[0]).toEqual({ message: 'half', fraction: 0.5 });
});

test.each([
  ['a mistyped option', () => create('Bad', { dryrun: true }), 'invalid_param'],
  ['a negative timeout', () => create('Bad', { timeoutMs: -1 }), 'invalid_param'],
  ['parameters that are no JSON', () => editor.bridge.call('status', { big: 1n }), 'invalid_param'],
  ['an id that is a path', () => editor.bridge.cancel('../editor'), 'invalid_param'],
  ['a huge task', () => editor.bridge.eval(' '.repeat(9 << 20)), 'too_large'],
  ['a signal that was aborted', () => create('Bad', { signal: AbortSignal.abort() }), 'cancelled'],
])('%s is refused as data', async (_, call, code) => {
  expect(await errorOf(call())).toMatchObject({ code });
  expect(await exists('Bad')).toBe(false);
});

test('the limits of a wait that has answered pending no longer stop the task', async () => {
  const holder = await hold(editor, 'blocking');
  const { id } = await create('Outlived', { waitMs: 0 });
  const [waiter, abort] = [another(), new AbortController()];
  expect((await errorOf(waiter.wait(id, { waitMs: 10, signal: abort.signal }))).code).toBe('pending');
  abort.abort();
  await holder.release();
  await resultOf(editor.bridge.wait(id));
  await waiter.close();
  expect(await exists('Outlived')).toBe(true);
});

test('a read-only caller neither stops nor repairs the tasks of others', async () => {
  const [session, caller] = [new Session({}, { origin: 'test' }), { projectPath: editor.project, isReadOnly: true }];
  const holder = await hold(editor, 'blocking');
  const { id } = await create('Spared', { waitMs: 0 });
  expect((await errorOf(session.cancel(caller, id))).code).toBe('mode_restricted');
  expect((await errorOf(session.wait(caller, id, { timeoutMs: 10 }))).code).toBe('pending');
  const own = await session.call(caller, 'hierarchy', {}, { waitMs: 0 });
  expect((await errorOf(session.cancel(caller, own.id))).code).toBe('cancelled');
  await holder.release();
  expect(await exists('Spared')).toBe(true);

  await drop(editor, 'broken.json', {
    command: 'eval',
    params: { code: 'new GameObject("Repaired"); float a = 0.5;' },
  });
  expect((await errorOf(session.wait(caller, 'broken'))).code).toBe('compile_error');
  await resultOf(editor.bridge.wait('broken'));
  await session.close();
});
