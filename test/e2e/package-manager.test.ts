import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { errorOf, ownEditor, ownProject, resultOf, sharedEditor } from '../support/fixtures.js';
import { choose } from '../support/policy.js';
import { callsTo } from '../support/project-files.js';

const [manifest, lock] = ['Packages/manifest.json', 'Packages/packages-lock.json'];
const manifestOf = (dependencies: object) => JSON.stringify({ dependencies });

function packageAt(folder: string, name: string, version: string, code?: string, dependencies = {}) {
  const description = { [`${folder}/package.json`]: JSON.stringify({ name, version, dependencies }) };
  if (!code) return description;
  return { ...description, [`${folder}/${name}.asmdef`]: JSON.stringify({ name }), [`${folder}/Code.cs`]: code };
}

const published = (name: string, version: string, code?: string, dependencies = {}) =>
  packageAt(`Registry/${name}@${version}`, name, version, code, dependencies);
const tween = (version: number) => `public static class Tween { public static int Version => ${version}; }`;

const editor = sharedEditor({
  files: {
    [manifest]: manifestOf({}),
    ...published('com.acme.core', '1.0.0'),
    ...published('com.acme.tween', '1.0.0', tween(1), { 'com.acme.core': '1.0.0' }),
    ...published('com.acme.tween', '2.0.0', tween(2), { 'com.acme.core': '1.0.0' }),
    ...published('com.acme.broken', '1.0.0', 'class Broken { int a = "text"; }'),
    ...packageAt('Packages/mine', 'com.acme.mine', '0.1.0'),
    ...packageAt('Elsewhere/local', 'com.acme.local', '3.0.0'),
  },
});
const { ok, run, read, file } = callsTo(editor);
const send = (action: string, id?: string, options = {}) => editor.bridge.call('package', { action, id }, options);
const registered = (name: string) => run(`UnityEditor.PackageManager.PackageInfo.IsPackageRegistered("${name}")`);

test('add answers with the resolved version once its code is loaded, and revert brings the earlier one back', async () => {
  const first = await resultOf(send('add', 'com.acme.tween@1.0.0'));
  expect(first).toMatchObject({ name: 'com.acme.tween', version: '1.0.0', compilation: 'loaded' });
  const before = [await read(manifest), await read(lock)];
  const update = await send('add', 'com.acme.tween');
  expect(update).toMatchObject({ result: { version: '2.0.0' }, changes: [{ path: manifest }, { path: lock }] });
  expect(await run('Tween.Version')).toBe(2);
  await ok('revert', { id: update.id });
  expect([await read(manifest), await read(lock), await run('Tween.Version')]).toEqual([...before, 1]);
  expect((await resultOf(send('list'))).packages).toContainEqual({
    name: 'com.acme.core',
    version: '1.0.0',
    source: 'Registry',
    neededBy: ['com.acme.tween'],
  });
});

test.each([
  ['add', 'com.acme.twen', 'package_error', 'cannot be found'],
  ['add', 'com.acme.tween@9.0.0', 'package_error', 'cannot be found'],
  ['add', 'Text Mesh', 'invalid_param', 'lower case'],
  ['add', 'com.acme.mine@1.0.0', 'invalid_param', 'embedded'],
  ['remove', 'com.acme.mine', 'invalid_param', 'Packages/mine'],
  ['remove', 'com.acme.core', 'invalid_param', 'com.acme.tween needs it'],
  ['remove', 'com.acme.twen', 'not_found', 'com.acme.tween'],
  ['remove', 'com.dsh.unity-bridge', 'invalid_param', 'the bridge itself'],
  ['remove', undefined, 'missing_param', "'id'"],
])('%s %s is refused with %s', async (action, id, code, text) => {
  const before = await read(manifest);
  expect(await errorOf(send(action, id))).toMatchObject({ code, message: expect.stringContaining(text) });
  expect(await read(manifest)).toBe(before);
});

test('the Input System is added only once it would open no dialog', async () => {
  const id = 'com.unity.inputsystem';
  const handle = (value) =>
    editor.bridge.call('set_property', { target: 'Player', property: 'activeInputHandler', value });
  const before = await read(manifest);
  const writing = editor.bridge.call('write_file', { path: manifest, content: manifestOf({ [id]: '1.7.0' }) });
  for (const answer of [writing, send('add', `${id}@1.7.0`)])
    expect(await errorOf(answer)).toMatchObject({ code: 'invalid_state', message: expect.stringContaining('"Both"') });
  expect(await read(manifest)).toBe(before);
  expect((await errorOf(handle(7))).code).toBe('invalid_param');
  await resultOf(handle('Both'));
  expect(await read('ProjectSettings/ProjectSettings.asset')).toContain('activeInputHandler: 2');
  await resultOf(send('add', id, { dryRun: true }));
  await resultOf(handle(0));
});

test('remove takes the dependencies along', async () => {
  expect(await resultOf(send('remove', 'com.acme.tween'))).toMatchObject({ removed: 'com.acme.tween' });
  expect(await registered('com.acme.core')).toBe(false);
  expect((await errorOf(editor.bridge.eval('Tween.Version'))).code).toBe('compile_error');
});

test('a package that does not compile is reported, and can be reverted', async () => {
  const answer: any = await send('add', 'com.acme.broken');
  expect(answer.result).toMatchObject({ compilation: 'failed', diagnostics: [{ code: 'CS0029' }] });
  expect((await ok('revert', { id: answer.id })).compilation).toBe('loaded');
  expect(await registered('com.acme.broken')).toBe(false);
});

test('a request that a reload takes is made again', async () => {
  await fs.outputFile(file('Registry/busy'), '');
  await run(`AssemblyReloadEvents.beforeAssemblyReload += () => System.IO.File.Delete("Registry/busy");
    EditorApplication.update += () => {
      if (System.IO.File.ReadAllText("${editor.layout.editorRecord}").Contains("Adding a package"))
        EditorUtility.RequestScriptReload();
    };`);
  expect(await resultOf(send('add', 'file:../Elsewhere/local'))).toMatchObject({
    name: 'com.acme.local',
    source: 'Local',
  });
});

test('after a timeout, refresh_assets waits for the rest', async () => {
  await fs.outputFile(file('Registry/busy'), '');
  expect(await errorOf(send('remove', 'com.acme.local', { timeoutMs: 1500 }))).toMatchObject({ code: 'timeout' });
  await fs.remove(file('Registry/busy'));
  await expect.poll(() => read(manifest), { timeout: 20_000 }).not.toContain('local');
  await ok('refresh_assets');
  expect(await registered('com.acme.local')).toBe(false);
});

test('a written manifest is checked and resolved', async () => {
  const write = (content: string) => editor.bridge.call('write_file', { path: manifest, content });
  const before = await read(manifest);
  expect((await errorOf(write('{"dependencies":{},}'))).message).toContain('not valid JSON');
  expect(await read(manifest)).toBe(before);
  const misspelt: any = await write(manifestOf({ 'com.acme.cor': '1.0.0' }));
  expect(misspelt.error).toMatchObject({ code: 'package_error', message: expect.stringContaining('com.acme.cor@') });
  await ok('revert', { id: misspelt.id });
  expect(await read(manifest)).toBe(before);
  await resultOf(write(manifestOf({ 'com.acme.core': '1.0.0' })));
  expect(await registered('com.acme.core')).toBe(true);
});

test('the mode, the profile and Play mode hold changes back, but not the list', async () => {
  await choose(editor, { profile: 'guide' });
  expect((await errorOf(send('add', 'com.acme.tween'))).code).toBe('surface_excluded');
  await choose(editor, { mode: 'approval' });
  expect((await errorOf(send('add', 'com.acme.tween'))).code).toBe('mode_restricted');
  expect((await resultOf(send('list', 'com.acme.core'))).packages).toHaveLength(1);
  await choose(editor);
  await ok('play', { action: 'enter' });
  expect((await errorOf(send('add', 'com.acme.tween'))).code).toBe('invalid_state');
});

test('the package that brings the bridge can be neither removed nor dropped from the manifest', async () => {
  const project = await ownProject({
    [manifest]: manifestOf({ 'com.acme.tools': '1.0.0' }),
    ...published('com.acme.tools', '1.0.0', undefined, { 'com.dsh.unity-bridge': 'file:../Bridge' }),
  });
  await fs.move(`${project}/Packages/com.dsh.unity-bridge`, `${project}/Bridge`);
  const { bridge } = await ownEditor({}, project);
  for (const answer of [
    bridge.call('package', { action: 'remove', id: 'com.acme.tools' }),
    bridge.call('write_file', { path: manifest, content: manifestOf({}) }),
  ])
    expect((await errorOf(answer)).message).toContain('would uninstall the bridge');
});
