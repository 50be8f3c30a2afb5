import { tmpdir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { errorOf, historyOf, hold, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { connectMcp } from '../support/mcp.js';
import { door, folderWith, projectWith } from '../unreal/samples.js';

const editor = sharedEditor({ files: { 'UNITYCOWORK.md': '# Spawner\n' } });

async function serve(cwd = editor.project, flags: string[] = [], options = {}) {
  const mcp = await connectMcp(cwd, flags, options);
  onTestFinished(() => mcp.client.close());
  return mcp;
}

const exists = (name: string) => valueOf(editor.bridge.eval(`GameObject.Find("${name}") != null`));
const queued = () => fs.readdir(editor.layout.queue);

test.each([
  ['older', {}],
  ['newer', { versionNegotiation: { mode: { pin: '2026-07-28' } } }],
])('the quick start works in the %s protocol, with small replies', async (name, options) => {
  const { call, raw } = await serve(path.join(editor.project, 'Assets'), [], options);
  expect(await call('unity_open')).toMatchObject({ result: { launched: false }, instance: { pid: editor.pid } });
  const created = await call('unity_create', { name, primitive: 'Cube', position: '[0, 0.5, 0]' });
  expect(Object.keys(created).sort()).toEqual(['changes', 'command', 'id', 'instance', 'ms', 'ok', 'result']);
  await resultOf(call('unity_add_component', { target: name, type: 'Rigidbody', properties: '{"m_Mass":12}' }));
  const read = await call('unity_inspect', { target: name, property: 'mass' });
  expect(read).toEqual({
    ...{ ok: true, command: 'inspect_object', ms: expect.any(Number) },
    ...{ instance: { projectName: path.basename(editor.project) }, result: expect.objectContaining({ value: 12 }) },
  });
  const [text, image] = (await raw('unity_screenshot', { width: 64, height: 48 })).content;
  expect(image.data).toBe(await fs.readFile(JSON.parse(text.text).result.path, 'base64'));
  expect((await raw('unity_screenshot', { width: 2001, height: 16 })).content[1].text).toContain('too large');
  expect(await raw('unity_delete', { target: 'Nothing' })).toMatchObject({ isError: true });
});

test("a playtest's contact sheet comes as an image", async () => {
  const { raw } = await serve();
  const [text, image] = (await raw('unity_playtest', { steps: [{ screenshot: true }] })).content;
  expect(image.data).toBe(await fs.readFile(JSON.parse(text.text).result.sheet.path, 'base64'));
});

test('each of the other tools reaches its command', async () => {
  const { call } = await serve();
  const scene = 'Assets/Main.unity';
  const calls: [string, object, string][] = [
    ['batch', { steps: '[{"command":"create_object","params":"{}"}]' }, 'batch'],
    ['create', { name: 'Saved' }, 'create_object'],
    ['set_transform', { target: 'Saved', localPosition: [1, 2, 3] }, 'set_transform'],
    ['set_property', { target: 'Saved', property: 'name', value: 'Kept' }, 'set_property'],
    ['scene', { action: 'save', path: scene }, 'save_scene'],
    ['scene', { action: 'save_assets' }, 'save_assets'],
    ['scene', { action: 'new' }, 'new_scene'],
    ['scene', { action: 'open', path: scene }, 'open_scene'],
    ['scene', {}, 'list_scenes'],
    ['hierarchy', {}, 'hierarchy'],
    ['find', { name: 'Kept' }, 'find_objects'],
    ['logs', {}, 'get_logs'],
    ['commands', { name: 'undo' }, 'list_commands'],
    ['command', { command: 'selection' }, 'selection'],
    ['api', { name: 'Rigidbody.mass' }, 'find_api'],
    ['api', { path: 'UNITYCOWORK.md' }, 'api_guides'],
    ['menu', { path: 'File/Save Project' }, 'execute_menu'],
    ['play', { action: 'enter', dryRun: true }, 'play'],
    ['playtest', { steps: [{ wait: 1 }], dryRun: true }, 'playtest'],
    ['build', { dryRun: true }, 'build'],
    ['install', {}, 'install'],
    ['asset', { action: 'inspect', path: scene, target: 'Kept' }, 'asset'],
  ];
  for (const [name, args, command] of calls) {
    const reply = await call(`unity_${name}`, args);
    expect(reply, JSON.stringify(reply)).toMatchObject({ ok: true, command });
  }
  expect((await call('unity_tests', { dryRun: true })).command).toBe('run_tests');
  expect(JSON.stringify(await resultOf(call('unity_history', { command: 'save_scene' })))).toContain('"mcp"');
});

test("a tool's name serves where a command's is asked for", async () => {
  const { call } = await serve();
  const steps = [
    { command: 'unity_create', params: { name: 'ByTool' } },
    { command: 'unity_scene', params: { action: 'list' } },
    { command: 'unity_api', params: '{"name":"Rigidbody.mass"}' },
    { command: 'unity_api' },
    { command: 'unity_status' },
  ];
  const { results } = await resultOf(call('unity_batch', { steps, verbose: true }));
  expect(results.map(({ command }) => command)).toEqual([
    'create_object',
    'list_scenes',
    'find_api',
    'api_guides',
    'status',
  ]);
  const found = await call('unity_command', { command: 'unity_api', params: { name: 'Rigidbody.mass' } });
  expect(found).toMatchObject({ ok: true, command: 'find_api' });
  const { commands } = await resultOf(call('unity_commands', { name: 'unity_api' }));
  expect(commands.map(({ name }) => name)).toEqual(['find_api', 'api_guides']);
  expect((await resultOf(call('unity_commands', { name: 'unity_delete' }))).commands[0].name).toBe('delete_object');
  await resultOf(call('unity_command', { command: 'unity_delete', params: { target: 'ByTool' } }));
  expect(await exists('ByTool')).toBe(false);
});

test('a slow call answers pending, and its id alone gets the answer or cancels it', async () => {
  const { call, raw } = await serve(tmpdir(), ['--wait-ms', '200']);
  const { release } = await hold(editor, 'spanning');
  const first = await raw('unity_command', { command: 'create_object', params: { name: 'Late' } });
  expect(first.isError).toBeUndefined();
  const second = await call('unity_create', { name: 'Never', projectPath: editor.project });
  expect(await errorOf(call('unity_wait', { id: second.id }))).toMatchObject({ code: 'pending' });
  await expect
    .poll(async () => (await call('unity_wait', { id: second.id, cancel: true })).error.code)
    .toBe('cancelled');
  await release();
  const { id } = JSON.parse(first.content[0].text);
  await expect.poll(() => call('unity_wait', { id })).toMatchObject({ ok: true, result: { name: 'Late' } });
  expect(await exists('Never')).toBe(false);
});

test('a cancelled call withdraws its task, and so does a client that leaves', async () => {
  const { call, client } = await serve();
  const { release } = await hold(editor, 'blocking');
  const stop = new AbortController();
  const calls = [{ signal: stop.signal }, {}].map((more) =>
    call('unity_create', { name: 'Unwanted' }, more).catch(String),
  );
  const waiting = async () => (await queued()).filter((name) => name.endsWith('.json')).length;
  await expect.poll(waiting).toBe(2);
  stop.abort();
  await expect.poll(waiting).toBe(1);
  await client.close();
  await Promise.all(calls);
  await release();
  expect(await exists('Unwanted')).toBe(false);
});

test('a script reports progress, and bad arguments never reach the Editor', async () => {
  const { call } = await serve();
  const before = (await historyOf(editor)).length;
  expect(await errorOf(call('unity_eval', {}))).toMatchObject({ code: 'missing_param' });
  await expect(call('unity_nothing')).rejects.toThrow("There is no tool 'unity_nothing'");
  expect(await historyOf(editor)).toHaveLength(before);
  const onprogress = () => fs.writeFileSync(path.join(editor.project, 'seen'), '');
  const code = 'while (!System.IO.File.Exists("seen")) await System.Threading.Tasks.Task.Delay(20); return 7;';
  expect(await valueOf(call('unity_eval', { code }, { onprogress }))).toBe(7);
});

test('progress goes to the request that waits now, and to no finished one', async () => {
  const { call, client } = await serve();
  const strays = [];
  client.onerror = (error) => void strays.push(error.message);
  const code = 'while (!System.IO.File.Exists("heard")) await System.Threading.Tasks.Task.Delay(20); return 8;';
  const { id, error } = await call('unity_eval', { code, waitMs: 0 }, { onprogress: () => {} });
  expect(error.code).toBe('pending');
  const onprogress = () => fs.writeFileSync(path.join(editor.project, 'heard'), '');
  expect(await valueOf(call('unity_wait', { id }, { onprogress }))).toBe(8);
  expect(strays).toEqual([]);
});

test('only Unreal users are shown the Unreal tools', async () => {
  const project = await projectWith({ 'Content/BP_Door.uasset': door() });
  const uasset = path.join(project, 'Content/BP_Door.uasset');
  const above = await folderWith({ 'Game/Game.uproject': {} });
  for (const { toolNames } of [await serve(project), await serve(above), await serve(editor.project, ['--unreal'])])
    expect(await toolNames()).toContain('ue_blueprint_python_edit');

  const { call, toolNames } = await serve();
  expect((await toolNames()).filter((name) => !name.startsWith('unity_'))).toEqual([]);
  expect(await resultOf(call('ue_uasset_inspect', { uasset }))).toMatchObject({ class: 'Blueprint' });
  await errorOf(call('unity_asset', { action: 'inspect', path: uasset }));
  expect(await toolNames()).toContain('ue_uasset_inspect');
});
