import path from 'node:path';
import fs from 'fs-extra';
import { beforeEach, expect, test } from 'vitest';
import { runAsset } from '../../src/assets/tool.js';
import { offlineRefusal } from '../../src/policy/offline.js';
import { readSettings, settingsFile } from '../../src/policy/settings.js';
import { realUnity } from '../support/editor.js';
import { answerTo, cli, drop, ownEditor, ownProject, sharedEditor, taskScript } from '../support/fixtures.js';
import { choose } from '../support/policy.js';
import { callsTo } from '../support/project-files.js';

const wipe = `using DSH.UnityBridge;
[Command("wipe", "Wipes.", Changes.Files)] class Wipe : Command<Wipe.Params> {
  public class Params { public bool force; }
  protected override Change Plan(Params p, TaskContext task) => new Change("Wipe", () => "wiped");
}`;
const data = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: Data\n';
const editor = sharedEditor({ files: { 'Assets/Editor/Wipe.cs': wipe, 'Assets/Data.asset': data } });
const { ok, refused, names } = callsTo(editor);
const codeOf = async (command, params = {}) => (await editor.bridge.call(command, params)).error?.code ?? 'ok';
const discard = { empty: true, discardChanges: true };

beforeEach(() => void choose(editor));

test('auto runs all but what destroys work, unless that is allow-listed; bypass runs it all', async () => {
  await ok('new_scene', discard);
  await ok('create_object', { name: 'Unsaved' });
  expect(await refused('new_scene', discard)).toMatchObject({
    code: 'mode_forbidden',
    message: expect.stringContaining('Untitled'),
    allow: 'new_scene',
    ran: 'no',
  });
  await drop(editor, 'dropped.json', { command: 'new_scene', params: { discardChanges: 'true' } });
  expect((await answerTo(editor, 'dropped')).error.code).toBe('mode_forbidden');
  expect((await editor.bridge.call('new_scene', discard, { dryRun: true })).result.wouldAnswer).toBe('mode_forbidden');
  expect(await codeOf('execute_menu', { path: 'File/Exit' })).toBe('mode_forbidden');
  expect([await codeOf('wipe'), await codeOf('wipe', { force: true })]).toEqual(['ok', 'mode_forbidden']);
  expect(await names()).toEqual(['Unsaved']);

  choose(editor, { allow: ['new_scene'] });
  await ok('new_scene', discard);
  expect(await codeOf('wipe', { force: true })).toBe('mode_forbidden');
  choose(editor, { mode: 'bypass' });
  expect(await codeOf('wipe', { force: true })).toBe('ok');
});

test('a batch is judged whole before any step runs', async () => {
  await ok('new_scene', { empty: true });
  const create = { command: 'create_object', params: { name: 'Early' } };
  const batch = (...steps) => codeOf('batch', { steps, atomic: false });
  expect(await batch(create, { command: 'new_scene', params: discard })).toBe('mode_forbidden');
  expect(await batch(create, { command: 'new_scene', params: JSON.stringify(discard) })).toBe('mode_forbidden');
  expect(await batch(create, { command: 'wipe', params: { $ref: '$0' } })).toBe('mode_forbidden');
  expect(await batch(create, { command: 'execute_menu', params: { path: { $ref: '$0.name' } } })).toBe(
    'mode_forbidden',
  );

  choose(editor, { profile: 'guide' });
  const write = (path) => ({ command: 'write_file', params: { path, content: '' } });
  expect(await batch(write('Assets/Early.txt'), create)).toBe('surface_excluded');
  expect(await batch(write('Assets/Early.txt'), write({ $ref: '$0.path' }))).toBe('surface_excluded');
  choose(editor, { mode: 'approval', profile: 'readOnly' });
  expect(await batch({ command: 'hierarchy' }, { command: 'selection' })).toBe('ok');
  expect(await names()).toEqual([]);
  expect(await fs.pathExists(path.join(editor.project, 'Assets/Early.txt'))).toBe(false);
});

test('a call that only reads runs under the strictest settings', async () => {
  await ok('new_scene');
  choose(editor, { mode: 'approval', profile: 'readOnly' });
  expect(await ok('status')).toMatchObject({ mode: 'approval', profile: 'readOnly' });
  for (const read of ['hierarchy', 'selection', 'screenshot', 'get_logs']) expect(await codeOf(read), read).toBe('ok');
  expect(await codeOf('selection', { action: 'clear' })).toBe('surface_excluded');
  expect(await codeOf('screenshot', { path: 'Assets/Shot.png' })).toBe('surface_excluded');
  await drop(editor, 'Task_Read.cs', taskScript('return 1;'));
  expect((await answerTo(editor, 'Task_Read')).error.code).toBe('surface_excluded');
});

test('a read-only task may read and rehearse, and changes nothing in any mode', async () => {
  await ok('new_scene');
  choose(editor, { mode: 'bypass' });
  let sent = 0;
  const errorFor = async (request) => {
    await drop(editor, `only-${++sent}.json`, { ...request, readOnly: true });
    return (await answerTo(editor, `only-${sent}`)).error;
  };
  const batch = (...steps) => ({ command: 'batch', params: { steps, atomic: false } });
  const create = { command: 'create_object', params: { name: 'Never' } };
  const framed = { command: 'screenshot', params: { target: { $ref: '$0.objects[0].id' } } };
  for (const read of [
    { command: 'selection', params: { action: 'get' } },
    { ...create, dryRun: true },
    batch({ command: 'hierarchy' }, framed, { command: 'selection' }),
  ])
    expect(await errorFor(read), JSON.stringify(read)).toBeUndefined();
  for (const change of [
    create,
    { command: 'wipe' },
    { command: 'eval', params: { code: 'new GameObject("Never")' } },
    { command: 'selection', params: { target: 'Main Camera' } },
    { command: 'screenshot', params: { path: 'Assets/Never.png' } },
    batch({ command: 'status' }, create),
    batch({ command: 'status' }, { command: 'selection', params: { $ref: '$0' } }),
    batch({ command: 'status' }, { command: 'selection', params: { action: { $ref: '$0.mode' } } }),
  ])
    expect(await errorFor(change), JSON.stringify(change)).toEqual({
      code: 'mode_restricted',
      message: 'This session is read-only, and the call may change something. Ask the user to allow changes.',
      ran: 'no',
    });
  expect(await names()).not.toContain('Never');
  expect((await ok('selection')).total).toBe(0);
  expect(await fs.pathExists(path.join(editor.project, 'Assets/Never.png'))).toBe(false);
});

test.each([
  ['guide', ['write_file', 'apply_prefab', 'selection', 'play'], 'ok'],
  ['noSceneAuthoring', ['write_file', 'selection', 'play'], 'surface_excluded'],
])('%s hides its commands and files, in bypass mode too', async (profile, kept, ofPrefab) => {
  choose(editor, { mode: 'bypass', profile, allow: ['eval'] });
  const listed = (await ok('list_commands')).commands.map(({ name }) => name);
  expect(listed).toEqual(expect.arrayContaining(kept));
  for (const name of ['eval', 'run_script', 'execute_menu', 'create_object', 'save_scene', 'undo', 'revert']) {
    expect(listed).not.toContain(name);
    expect(await codeOf(name), name).toBe('surface_excluded');
  }
  expect(await codeOf('list_commands', { name: 'eval' })).toBe('surface_excluded');
  const write = async (file) =>
    (await editor.bridge.call('write_file', { path: file, content: '' }, { dryRun: true })).error?.code ?? 'ok';
  expect([await write('Assets/A.txt'), await write('Assets/A.Unity'), await write('Assets/A.prefab')]).toEqual([
    'ok',
    'surface_excluded',
    ofPrefab,
  ]);
  await fs.outputFile(path.join(editor.project, 'Assets/Levels/One/Main.unity'), '');
  expect(await codeOf('delete_asset', { path: 'Assets/Levels' })).toBe('surface_excluded');
  await fs.remove(path.join(editor.project, 'Assets/Levels'));
});

test('the Editor and offline edits read every file alike, and a bad one opens nothing up', async () => {
  const open = { v: 1, mode: 'bypass', profile: 'full', allow: [] };
  const changes = [
    {},
    { v: 2 },
    { v: '1' },
    { mode: ' Bypass' },
    { profile: '1' },
    { mode: 2 },
    { allow: [1] },
    { deny: [] },
  ];
  const texts = changes.map((change) => JSON.stringify({ ...open, ...change }));
  for (const content of [
    ...texts,
    `\ufeff${texts[0]}\r\n`,
    ...['', '\ufeff'].map((mark) => Buffer.from(mark + texts[0], 'utf16le')),
    '',
    '[]',
    '{"v":1,',
  ]) {
    await fs.writeFile(settingsFile(editor.project), content);
    const { mode, profile, fault } = readSettings(editor.project);
    const status = await ok('status');
    expect([status.mode, status.profile, status.settingsFault], String(content)).toEqual([mode, profile, fault]);
    expect(await codeOf('wipe')).toBe(fault ? 'surface_excluded' : 'ok');
  }
});

test('offline edits obey the mode, in a sandbox with a per-user folder of its own too', async () => {
  choose(editor, { mode: 'approval' });
  const move = { action: 'move', path: 'Assets/Data.asset', to: 'Assets/Moved.asset' };
  expect((await runAsset(move, { projectPath: editor.project })).error.code).toBe('mode_restricted');
  await ok('status');
  const home = process.env.UNITY_BRIDGE_HOME;
  process.env.UNITY_BRIDGE_HOME = path.join(home, 'sandbox');
  const refusal = offlineRefusal(editor.project, { paths: ['Assets/Data.asset'] });
  process.env.UNITY_BRIDGE_HOME = home;
  expect(refusal.code).toBe('mode_restricted');
});

test('the CLI tells when the open Editor reads other settings than it writes', async () => {
  const args = ['mode', 'approval', '--allow', 'wipe', '--project', editor.project, '--json'];
  const env = { ...process.env, UNITY_BRIDGE_HOME: path.join(process.env.UNITY_BRIDGE_HOME, 'elsewhere') };
  expect(JSON.parse((await cli(args, { env })).stdout).error).toMatchObject({ code: 'invalid_state', mode: 'auto' });
  expect(JSON.parse((await cli(args)).stdout).result).toMatchObject({ mode: 'approval', allow: ['wipe'] });
});

test("no task works the bridge's own controls", async () => {
  choose(editor, { mode: 'bypass' });
  const stop = 'Tools/DSH/Unity Bridge/Stop';
  expect(await codeOf('execute_menu', { path: stop })).toBe('menu_denied');
  const { logs } = await editor.bridge.eval(`EditorApplication.ExecuteMenuItem("${stop}")`);
  expect(logs).toMatchObject([{ message: expect.stringContaining('for people') }]);
  expect(await codeOf('status')).toBe('ok');
});

test.skipIf(realUnity)('an allow-listed menu item quits an Editor that was opened through a link', async () => {
  const project = await ownProject();
  const link = `${project}-link`;
  await fs.symlink(project, link);
  choose({ project }, { allow: ['file/exit'] });
  const linked = await ownEditor({}, link);
  expect((await linked.bridge.call('execute_menu', { path: 'File/Exit' })).ok).toBe(true);
  await linked.exited;
  await fs.remove(link);
});
