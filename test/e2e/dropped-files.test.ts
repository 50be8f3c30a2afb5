import { hash } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { readAttachment } from '../../src/queue/attachments.js';
import { answerTo, drop, historyOf, hold, sharedEditor, taskScript, valueOf } from '../support/fixtures.js';

const editor = sharedEditor();
const evalTask = (code: string) => ({ command: 'eval', params: { code } });

test('a JSON drop gets a result, a marker that proves it, and two history records', async () => {
  const task = JSON.stringify({ ...evalTask('2 + 2'), origin: 'a test' });
  await drop(editor, 'sum.json', task);
  expect(await answerTo(editor, 'sum')).toMatchObject({
    id: 'sum',
    ok: true,
    command: 'eval',
    result: { value: 4 },
    logs: [],
  });

  const bytes = await fs.readFile(path.join(editor.layout.results, 'result_sum.json'));
  expect(await fs.readJson(path.join(editor.layout.results, 'result_sum.done'))).toEqual({
    bytes: bytes.length,
    sha256: hash('sha256', bytes),
    taskSha256: hash('sha256', task),
  });
  expect((await historyOf(editor)).filter(({ id }) => id === 'sum')).toMatchObject([
    { v: 2, type: 'started', request: { origin: 'a test', params: { code: '2 + 2' } } },
    { v: 2, type: 'finished', envelope: { result: { value: 4 } } },
  ]);
  expect(await fs.readdir(editor.layout.queue)).toEqual([]);
});

const script = taskScript('return "é日本";');
const utf16 = Buffer.from(`\ufeff${script}`, 'utf16le');

test.each([
  ['Task_Plain.cs', script],
  ['Task_Bom.cs', `\ufeff${script}`],
  ['Task_Crlf.cs', script.replaceAll('\n', '\r\n')],
  ['Task_Utf16.cs', utf16],
  ['Task_Utf16BigEndian.cs', Buffer.from(utf16).swap16()],
  ['TASK_UPPER.CS', script],
  ['Task_敵 (1).cs', script],
  ['notepad.json', Buffer.from(`\ufeff${JSON.stringify(evalTask('"é日本"'), null, 2)}\r\n`, 'utf16le')],
])('%s runs as it was saved', async (name, content) => {
  await drop(editor, name, content);
  expect(await valueOf(answerTo(editor, path.parse(name).name))).toBe('é日本');
});

test('each bad file gets a result that names the cause, and the next task runs', async () => {
  const cases = [
    ['broken.json', '{"command": "status",\n oops}', 'invalid_task', 'line 2, column 2'],
    ['empty.json', '', 'invalid_task', 'empty'],
    ['Task_Empty.cs', ' \n', 'invalid_task', 'empty'],
    ['array.json', '[1]', 'invalid_task', 'must be an object'],
    ['nameless.json', {}, 'invalid_task', "'command' is required"],
    ['misspelt.json', { command: 'status', dryrun: true }, 'invalid_task', "Did you mean 'dryRun'"],
    ['deep.json', '['.repeat(100_000), 'invalid_task', 'nesting'],
    ['unknown.json', { command: 'heirarchy' }, 'unknown_command', "Did you mean 'hierarchy'"],
    ['param.json', { command: 'create_object', params: { nme: 'A' } }, 'invalid_param', "Did you mean 'name'"],
    ['codeless.json', { command: 'eval' }, 'missing_param', "'code' is required"],
    ['Task_NoRun.cs', 'public static class Task_NoRun { }', 'invalid_task', 'no Run()'],
    ['Task_Instance.cs', 'class A : UnityEngine.MonoBehaviour { void Run() { } }', 'invalid_task', 'must be static'],
    ['Task_Throws.cs', taskScript('throw new System.Exception("boom");'), 'runtime_error', 'Task_Throws.cs:7'],
    ['Task_CutOff.cs', script.slice(0, -6), 'compile_error', '} expected'],
    ['Task_Latin1.cs', Buffer.from(taskScript('return "é";'), 'latin1'), 'invalid_task', 'UTF-8'],
    ['Task_NoMark.cs', Buffer.from(taskScript('return 1;'), 'utf16le'), 'invalid_task', 'byte order mark'],
    ['huge.json', Buffer.alloc(9 << 20, ' '), 'too_large', '8388608'],
  ] as const;
  for (const [name, content] of cases) await drop(editor, name, content);
  expect(await valueOf(editor.bridge.eval('"next"'))).toBe('next');
  for (const [name, , code, cause] of cases)
    expect((await answerTo(editor, path.parse(name).name)).error, name).toMatchObject({
      code,
      message: expect.stringContaining(cause),
    });

  const { taskFile } = (await historyOf(editor)).find(({ id }) => id === 'broken');
  expect(await fs.readFile(path.join(editor.layout.history, taskFile), 'utf8')).toBe(cases[0][1]);
});

test('a file that is still being written keeps its place', async () => {
  const source = taskScript('SessionState.SetString("slow", "first"); return 1;');
  const file = await fs.open(path.join(editor.layout.queue, 'Task_Slow.cs'), 'w');
  await sleep(30);
  const later = editor.bridge.eval('SessionState.GetString("slow", "too early")');
  for (const part of [source.slice(0, 19), source.slice(19, 90), source.slice(90)]) {
    await sleep(60);
    await fs.write(file, part);
  }
  await fs.close(file);
  expect(await valueOf(later)).toBe('first');
});

test('a file that is rewritten while it waits runs as it last was', async () => {
  const holder = await hold(editor, 'blocking');
  await drop(editor, 'edited.json', evalTask('"old"'));
  await expect.poll(async () => (await editor.record()).waiting).toBe(1);
  await drop(editor, 'edited.json', evalTask('"new"'));
  await holder.release();
  expect(await valueOf(answerTo(editor, 'edited'))).toBe('new');
});

test('a reused name is a new task, which an old marker or cancel does not touch', async () => {
  const counter = taskScript(
    'SessionState.SetInt("n", SessionState.GetInt("n", 0) + 1); return SessionState.GetInt("n", 0);',
  );
  for (const run of [1, 2, 3]) {
    await drop(editor, 'Task_Again.cs', counter);
    expect(await valueOf(editor.bridge.wait('Task_Again'))).toBe(run);
    await drop(editor, 'Task_Again.cancel', '');
    await sleep(20);
  }
  const entries = (await historyOf(editor)).filter(({ id }) => id === 'Task_Again').map(({ entry }) => entry);
  expect(new Set(entries).size).toBe(3);
  await expect.poll(() => fs.readdir(editor.layout.queue)).toEqual([]);
});

test('files are ordered by the scan that saw them, then by write time, then by name', async () => {
  const holder = await hold(editor, 'blocking');
  const place = async (id: string, seconds: number) => {
    const draft = path.join(editor.layout.staging, `${id}.json`);
    await fs.writeJson(draft, { command: 'status' });
    await fs.utimes(draft, seconds, seconds);
    return () => fs.renameSync(draft, path.join(editor.layout.queue, `${id}.json`));
  };
  (await place('order-z', 5000))();
  await expect.poll(async () => (await editor.record()).waiting).toBe(1);
  const moves = [await place('order-b', 2000), await place('order-a', 2000), await place('order-c', 1000)];
  // A stopped Editor sees all three in one scan.
  process.kill(editor.pid, 'SIGSTOP');
  await sleep(50);
  for (const move of moves) move();
  process.kill(editor.pid, 'SIGCONT');
  await holder.release();
  await answerTo(editor, 'order-b');
  const started = (await historyOf(editor)).filter(({ id, type }) => id.startsWith('order-') && type === 'started');
  expect(started.map(({ id }) => id.at(-1)).join('')).toBe('zcab');
});

test('any JSON comes back from the Editor as it went in', async () => {
  const sample = fc.sample(fc.jsonValue({ stringUnit: 'binary', maxDepth: 4 }), { seed: 1, numRuns: 200 });
  // Mono reads subnormal doubles one step off.
  const values = JSON.parse(JSON.stringify(sample), (_, value) =>
    typeof value === 'number' && Math.abs(value) < 1e-307 ? 0 : value,
  );
  await drop(editor, 'echo.json', { command: 'set_property', params: { value: values } });
  await answerTo(editor, 'echo');
  const { request, requestFile } = (await historyOf(editor)).find(({ id }) => id === 'echo');
  const echoed = request ?? JSON.parse(readAttachment(editor.layout.history, requestFile).toString());
  expect(echoed.params.value).toEqual(values);
});
