import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { ownEditor, sharedEditor } from '../support/fixtures.js';
import { callsTo, unityPackage } from '../support/project-files.js';

const editor = sharedEditor();
const { ok, refused, run, file, read } = callsTo(editor);
const write = (name: string, content: string, more = {}) =>
  ok('write_file', { path: `Assets/${name}.cs`, content, ...more });
const constant = (name: string, value: unknown) => `public class ${name} { public static int N = ${value}; }`;
const isLoaded = (type: string) => run(`System.Type.GetType("${type}, Assembly-CSharp") != null`);

test('with nothing to do, a refresh ends at once', async () => {
  expect(await ok('refresh_assets')).toEqual({ compilation: 'unchanged' });
});

test('an edit is answered once, across its reload, and the new code can be used at once', async () => {
  const content = 'public class Spin : UnityEngine.MonoBehaviour { public int Turns() => 3; }';
  const written = write('Spin', content);
  const added = ok('add_component', { target: 'Main Camera', type: 'Spin' });
  const used = run('Camera.main.GetComponent<Spin>().Turns()');
  await expect.poll(async () => (await editor.record())?.task?.progress?.message).toMatch(/scripts/);
  expect(await written).toMatchObject({ created: true, compilation: 'loaded' });
  expect(await added).toMatchObject({ type: 'Spin' });
  expect([await used, await read('Assets/Spin.cs')]).toEqual([3, content]);
});

test('a task is answered when the reload brings a bridge that cannot take it over', async () => {
  await run(`AssemblyReloadEvents.beforeAssemblyReload += () =>
    SessionState.SetString("DSHUnityBridge.Handover.work", "{\\"ofAnotherVersion\\":1}");`);
  const cutOff = await editor.bridge.call('write_file', { path: 'Assets/Updated.cs', content: 'class Updated {}' });
  expect(cutOff).toMatchObject({ error: { code: 'interrupted', ran: 'maybe' } });
  await ok('status');
});

test('scripts that need each other are written though the project does not compile in between', async () => {
  const diagnostics = [
    { code: 'CS0103', message: expect.stringContaining('Second'), file: 'Assets/First (1).cs', line: 2, column: 44 },
  ];
  const first = await write('First (1)', `\n${constant('First', 'Second.N')}`);
  expect(first).toMatchObject({ created: true, compilation: 'failed', diagnostics });
  expect(await refused('refresh_assets')).toMatchObject({ code: 'compile_error', diagnostics });

  expect(await write('Second', constant('Second', 'Third.N'), { refresh: false })).not.toHaveProperty('compilation');
  await fs.writeFile(file('Assets/Third.cs'), constant('Third', 7));
  expect(await ok('refresh_assets')).toEqual({ compilation: 'loaded' });
  expect(await run('First.N')).toBe(7);
});

test('with no focus, the Console is read right after a compilation', async () => {
  const [, logs] = await Promise.all([write('Noisy', 'class Noisy { void M() { int unused; } }'), ok('get_logs')]);
  expect(logs).toHaveProperty('cursor');
  expect(JSON.stringify(await ok('get_logs'))).toContain('CS0168');
  expect(await ok('status')).toMatchObject({ isFocused: false, isCompiling: false });
});

test('importing, moving and deleting scripts wait too', async () => {
  const entry = { guid: 'e'.repeat(32), pathname: 'Assets/Pack/Packed.cs', content: constant('Packed', 'oops') };
  const load = async (content: string) => {
    await fs.writeFile(file('p.unitypackage'), unityPackage([{ ...entry, content }]));
    return ok('import_package', { path: 'p.unitypackage' });
  };
  expect(await load(entry.content)).toMatchObject({ compilation: 'failed', diagnostics: [{ file: entry.pathname }] });
  expect(await load(constant('Packed', 1))).toMatchObject({ compilation: 'loaded', assets: [entry.pathname] });
  expect(await isLoaded('Packed')).toBe(true);
  expect(await ok('move_asset', { path: 'Assets/Pack', to: 'Assets/Editor' })).toMatchObject({ compilation: 'loaded' });
  expect(await isLoaded('Packed')).toBe(false);
  expect(await ok('delete_asset', { path: 'Assets/Editor' })).toMatchObject({ compilation: 'loaded' });
});

test('code that is held back is never said to be loaded', async () => {
  await run('EditorApplication.LockReloadAssemblies()');
  expect(await write('Locked', constant('Locked', 1))).toMatchObject({ compilation: 'deferred' });
  expect(await refused('refresh_assets')).toMatchObject({
    code: 'reload_deferred',
    message: expect.stringContaining('LockReloadAssemblies'),
  });
  await run('EditorApplication.UnlockReloadAssemblies()');
  await ok('refresh_assets');
  expect(await isLoaded('Locked')).toBe(true);

  await run('EditorPrefs.SetInt("ScriptCompilationDuringPlay", 1); EditorApplication.isPlaying = true;');
  await expect.poll(async () => (await ok('status')).isPlaying).toBe(true);
  expect((await write('Played', constant('Played', 1))).note).toContain('Play mode');
  await run('EditorApplication.isPlaying = false; EditorPrefs.DeleteKey("ScriptCompilationDuringPlay");');
  await ok('refresh_assets');
  expect(await isLoaded('Played')).toBe(true);
});

test('errors from before the bridge loaded are reported', async () => {
  const broken = await ownEditor({ files: { 'Assets/Bad.cs': 'class Bad {' }, args: ['-ignorecompilererrors'] });
  expect(await callsTo(broken).refused('refresh_assets')).toMatchObject({
    code: 'compile_error',
    diagnostics: [{ code: 'CS1513', file: 'Assets/Bad.cs', line: 1, column: 12 }],
  });
});
