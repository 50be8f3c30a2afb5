import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { answerTo, drop, errorOf, resultOf, sharedEditor } from '../support/fixtures.js';

const started = (id: string, n: number) => JSON.stringify({ v: 1, type: 'started', id, entry: `old-${n}` });
const paths = ['../../../x', '/../../../../x', '..\\..\\..\\x', 'a/../../../../x', '/x', '..', '.', '', 'a\0b'];
const editor = sharedEditor({
  files: { 'Logs/DSHUnityBridge/editor-000001.jsonl': paths.map(started).join('\n'), 'x.json': '{}', 'x.cancel': '' },
});

async function outside() {
  const names = await fs.readdir(editor.project, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => !/^(Library|Packages|(Temp|Logs)\/DSHUnityBridge)\b/.test(name)).sort();
}

test('no id leads out of the folders, from a caller, a task or the history', async () => {
  await resultOf(editor.bridge.call('status'));
  const before = await outside();
  expect(before.filter((name) => /^(x\.|result_|Temp\/x)/.test(name))).toEqual(['x.cancel', 'x.json']);
  for (const id of [...paths, 'a'.repeat(201), '敵'.repeat(67), 'a'.repeat(100_000)]) {
    expect(await errorOf(editor.bridge.wait(id))).toMatchObject({ code: 'invalid_param' });
    expect(await errorOf(editor.bridge.cancel(id))).toMatchObject({ code: 'invalid_param' });
  }
  for (const id of ['a\\..\\..\\..\\x', 'a..', '%2e%2e%2fx', 'C:x', '~', '-rf', 'a\nb']) {
    await drop(editor, `${id}.json`, { command: 'status', retryOf: '../../../x' });
    expect(await answerTo(editor, id)).toMatchObject({ id, ok: true });
  }
  expect(await outside()).toEqual(before);
});

test('the longest id works', async () => {
  const id = 'L'.repeat(200);
  await drop(editor, `${id}.json`, { command: 'status' });
  expect(await editor.bridge.wait(id)).toMatchObject({ id, ok: true });
});

test.each([
  ['201 bytes', 'a'.repeat(201), 64],
  ['the longest file name', 'b'.repeat(250), 64],
  ['Japanese', '敵'.repeat(83), 64],
  ['emoji', `c${'🎲'.repeat(62)}`, 63],
])('an over-long name (%s) is refused under its beginning, and the next task runs', async (_, name, kept) => {
  await drop(editor, `${name}.json`, { command: 'create_object' });
  await resultOf(editor.bridge.call('status', {}, { timeoutMs: 30_000 }));
  expect(await errorOf(answerTo(editor, name.slice(0, kept)))).toMatchObject({
    code: 'invalid_task',
    message: expect.stringContaining('200 bytes'),
  });
  expect(await fs.pathExists(path.join(editor.layout.queue, `${name}.json`))).toBe(false);
});
