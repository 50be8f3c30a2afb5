import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/client/index.js';
import { realUnity } from '../support/editor.js';
import { answerTo, drop, errorOf, historyOf, hold, ownEditor, ownProject } from '../support/fixtures.js';
import { resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { openShim, shimLibrary } from './shim.js';

const editor = sharedEditor();

test('an answer that cannot be written yet outlasts a reload', async () => {
  const obstacle = path.join(editor.layout.results, 'result_held.json');
  await fs.ensureDir(obstacle);
  await drop(editor, 'held.json', { command: 'eval', params: { code: '"kept"' } });
  await resultOf(editor.bridge.eval('AppDomain.CurrentDomain.SetData("old", 1); EditorUtility.RequestScriptReload();'));
  await expect.poll(() => valueOf(editor.bridge.eval('AppDomain.CurrentDomain.GetData("old")'))).toBeNull();
  await fs.remove(obstacle);
  expect(await valueOf(answerTo(editor, 'held'))).toBe('kept');
});

test('a name that was once taken back is not said to be so after it has run', async () => {
  await fs.writeFile(path.join(editor.layout.staging, 'again.withdrawn'), '');
  await drop(editor, 'again.json', { command: 'status' });
  await answerTo(editor, 'again');
  await fs.remove(path.join(editor.layout.results, 'result_again.done'));
  expect(await editor.bridge.wait('again')).toMatchObject({ ok: true });
});

test('large waiting files are not all read ahead', async () => {
  const code = 'while (!System.IO.File.Exists("measure")) yield return null; Debug.Log(GC.GetTotalMemory(true));';
  const before = await valueOf(editor.bridge.eval('GC.GetTotalMemory(true)'));
  const measured = editor.bridge.eval(code);
  await expect.poll(async () => (await editor.record())?.task).toBeTruthy();
  const names = Array.from({ length: 12 }, (_, n) => `large-${n}`);
  const task = JSON.stringify({ command: 'hierarchy' }).padEnd(5 << 20);
  for (const name of names) await drop(editor, `${name}.json`, task);
  await expect.poll(async () => (await editor.record())?.waiting).toBe(names.length);
  await sleep(1000);
  await fs.writeFile(path.join(editor.project, 'measure'), '');
  expect(Number((await measured).logs?.[0].message) - before).toBeLessThan(45 << 20);
  await resultOf(answerTo(editor, 'large-11'));
});

test.runIf(shimLibrary && !realUnity)('a task whose file is held right after its claim still runs', async () => {
  const project = await ownProject();
  const shim = openShim(project);
  onTestFinished(shim.close);
  const { bridge } = await ownEditor({ env: shim.env }, project);
  shim.set('held', 'Unity open */claimed/*');
  expect(await bridge.call('status', {}, { timeoutMs: 20_000 })).toMatchObject({ ok: true });
});

test('a crash is put on record although the launch after it left only an empty file', async () => {
  const first = await ownEditor();
  const { id } = await hold(first, 'blocking');
  await first.kill();
  await fs.writeFile(path.join(first.layout.history, 'editor-000002.jsonl'), '');
  const next = await ownEditor({}, first.project);
  await resultOf(next.bridge.call('status'));
  expect((await historyOf(next)).filter((record) => record.id === id)).toMatchObject([
    { type: 'started' },
    { type: 'finished', envelope: { error: { code: 'interrupted' } } },
  ]);
});

test.each(['deleted', 'unreadable'])('a history that is %s does not prove that a task never ran', async (state) => {
  const own = await ownEditor();
  const { id, answer } = await hold(own, 'blocking');
  process.kill(own.pid, 'SIGSTOP');
  fs.removeSync(own.layout.history);
  if (state === 'unreadable') fs.ensureDirSync(path.join(own.layout.history, 'editor-000001.jsonl'));
  fs.removeSync(own.layout.root);
  expect(await errorOf(answer)).toMatchObject({ ran: 'maybe' });
  const { code } = await errorOf(connect({ projectPath: own.project }).wait(id));
  expect(code).toBe(state === 'deleted' ? 'not_found' : 'transport_error');
});
