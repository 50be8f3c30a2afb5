import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { afterEach, expect, test, vi } from 'vitest';
import { connect } from '../../src/client/index.js';
import { resultOf, sharedEditor, valueOf } from '../support/fixtures.js';

const slowLoad = `static class SlowLoad {
  [UnityEditor.InitializeOnLoadMethod] static void Load() => System.AppDomain.CurrentDomain.DomainUnload +=
    (_, __) => System.Threading.Thread.Sleep(4000);
}`;
const editor = sharedEditor({ files: { 'Assets/Editor/SlowLoad.cs': slowLoad } });
afterEach(() => void vi.restoreAllMocks());

function clientThatReads(record: object) {
  const { readFileSync } = fs;
  vi.spyOn(fs, 'readFileSync').mockImplementation((file, options) =>
    file === editor.layout.editorRecord ? Buffer.from(JSON.stringify(record)) : readFileSync(file, options),
  );
  return connect({ projectPath: editor.project });
}

const spin = (seconds: number) => `EditorApplication.delayCall += () => {
  for (var end = DateTime.UtcNow.AddSeconds(${seconds}); DateTime.UtcNow < end;) { }
};`;

test('a main thread that works without ticking, as in a long import, is not taken for a dialog', async ({ skip }) => {
  const used = () =>
    valueOf(editor.bridge.eval('System.Diagnostics.Process.GetCurrentProcess().TotalProcessorTime.TotalSeconds'));
  const before = await used();
  await resultOf(editor.bridge.eval(spin(17)));
  await sleep(200);
  const status = await editor.bridge.call('status');
  await expect.poll(async () => (await editor.record())?.state).toBe('ready');
  skip(!status.ok && (await used()) - before < 5, 'The machine is so busy that the Editor hardly got to work.');
  expect(status).toMatchObject({ ok: true });
});

test('a record from before a dialog was dismissed does not withdraw a task', async () => {
  const client = clientThatReads({ ...(await editor.record()), state: 'blocked' });
  const { readdirSync } = fs;
  const list = (folder: any) => (folder === editor.layout.root ? ['pulse_1_blocked'] : readdirSync(folder));
  vi.spyOn(fs, 'readdirSync').mockImplementation(list as any);
  expect(await valueOf(client.eval('System.Threading.Thread.Sleep(500); return 1;'))).toBe(1);
});

test('a client that reads editor.json stale waits through a slow reload', async () => {
  const client = clientThatReads({ ...(await editor.record()), projectPath: 'D:\\Game' });
  expect(await resultOf(client.call('play', { action: 'enter' }))).toMatchObject({ isPlaying: true });
});
