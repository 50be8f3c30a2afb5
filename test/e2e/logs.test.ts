import path from 'node:path';
import fs from 'fs-extra';
import { beforeEach, expect, test } from 'vitest';
import { errorOf, hold, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';

const editor = sharedEditor({ culture: 'tr-TR' });
const run = (code) => resultOf(editor.bridge.eval(code));
const logs = (params = {}) => resultOf(editor.bridge.call('get_logs', params));
const messages = async (params = {}) => (await logs(params)).entries.map(({ message }) => message);
const clear = () => resultOf(editor.bridge.call('clear_logs'));
beforeEach(async () => void (await clear()));

test('entries are filtered by type and text, repeats are counted, and errors have stacks', async () => {
  await run(`for (var i = 0; i < 3; i++) { Debug.Log("INIT"); Debug.LogWarning("two\\nlines"); }
    Debug.LogError("broken");`);
  expect(await logs()).toMatchObject({ totals: { error: 1, warning: 3, log: 3 } });
  expect((await logs()).entries).toEqual([
    { type: 'log', message: 'INIT', count: 3 },
    { type: 'warning', message: 'two\nlines', count: 3 },
    { type: 'error', message: 'broken', stack: expect.stringContaining(':2)') },
  ]);
  expect(await messages({ type: 'error' })).toEqual(['broken']);
  expect((await logs({ text: 'init', includeStack: true })).entries).toMatchObject([{ stack: expect.any(String) }]);
  expect(await clear()).toEqual({ cleared: 7, remaining: 0 });
});

test("the user's Console filters hide nothing and stay as they were", async () => {
  const entries = 'var t = typeof(EditorApplication).Assembly.GetType("UnityEditor.LogEntries");';
  const filter = (flags, text) =>
    run(`${entries} t.GetProperty("consoleFlags").SetValue(null, ${flags});
      t.GetMethod("SetFilteringText").Invoke(null, new[] { "${text}" });`);
  await filter(0x201, 'other');
  await run('for (var i = 0; i < 2; i++) Debug.Log("hidden");');
  expect((await logs()).entries).toEqual([{ type: 'log', message: 'hidden', count: 2 }]);
  const read = `${entries} return new[] {
    t.GetProperty("consoleFlags").GetValue(null), t.GetMethod("GetFilteringText").Invoke(null, null) };`;
  expect(await valueOf(editor.bridge.eval(read))).toEqual([0x201, 'other']);
  await filter(0x380, '');
});

test('a cursor gives only what is new, even when a cleared Console fills with the same text', async () => {
  await run('Debug.Log("same");');
  const { cursor } = await logs();
  expect(await messages({ cursor })).toEqual([]);
  await clear();
  await run('Debug.Log("same");');
  expect(await messages({ cursor })).toEqual(['same']);
  expect((await errorOf(editor.bridge.call('get_logs', { cursor: 'x' }))).code).toBe('invalid_param');
});

test('a flood comes in bounded pages that miss nothing', async () => {
  await run("for (var i = 0; i < 300; i++) Debug.Log(i + new string('é', 100));");
  expect(await logs({ limit: 1 })).toMatchObject({
    entries: [{ message: expect.stringMatching(/^299/) }],
    more: expect.stringContaining('start'),
  });
  const seen = [];
  for (let page: any = { cursor: 'start', more: true }; page.more;) {
    page = await logs({ cursor: page.cursor, limit: 1000 });
    expect(Buffer.byteLength(JSON.stringify(page))).toBeLessThan(16_000);
    seen.push(...page.entries.map(({ message }) => parseInt(message)));
  }
  expect(seen).toEqual(Array.from({ length: 300 }, (_, i) => i));
});

test('the Console is read while another task spans frames', async () => {
  await run('Debug.Log("meanwhile");');
  const held = await hold(editor, 'spanning');
  expect(await messages()).toEqual(['meanwhile']);
  await held.release();
});

test('without focus, a cursor survives a failed compilation, its fix and the reload', async () => {
  const compile = async (source) => {
    await fs.outputFile(path.join(editor.project, 'Assets/Mover.cs'), source);
    await run('AssetDatabase.Refresh();');
  };
  await compile('class Mover { int x = y; }');
  await expect.poll(() => messages({ type: 'error' })).toEqual([expect.stringContaining('CS0103')]);
  expect(await clear()).toMatchObject({ remaining: 1 });
  await run('Debug.Log("before");');
  const { cursor } = await logs();
  await compile(
    'class Mover { [UnityEditor.InitializeOnLoadMethod] static void A() => UnityEngine.Debug.Log("new"); }',
  );
  await expect.poll(() => messages({ cursor })).toEqual(['new']);
  expect(await messages()).toEqual(['before', 'new']);
});
