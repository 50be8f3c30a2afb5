import { tmpdir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/generate/format.js';
import { errorOf, hold, ownProject, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { minimalHarness } from '../support/harness.js';
import { door, folderWith, projectWith, projectWithEngine } from '../unreal/samples.js';

const ownCommands = `using DSH.UnityBridge;
[Command("look", "Reads.")] class Look : Query<NoParams> {
  protected override object Read(NoParams p, TaskContext task) => 1;
}
[Command("touch", "Changes.", Changes.Objects)] class Touch : Command<NoParams> {
  protected override Change Plan(NoParams p, TaskContext task) => new Change("Touch", () => 1);
}`;

const editor = sharedEditor({ files: { 'Assets/Editor/Look.cs': ownCommands } });

function host(config?: object, services = {}) {
  const harness = minimalHarness(config, services);
  onTestFinished(harness.close);
  return harness;
}

test('a call goes to the configured project, else to where the agent works now', async () => {
  const closed = await ownProject();
  expect(await errorOf(host().call(closed, 'unity_hierarchy'))).toMatchObject({ code: 'no_editor' });
  await resultOf(host({ projectPath: editor.project }).call(closed, 'unity_hierarchy'));
  await resultOf(host({}, { workingDirectory: { ensure: async () => editor.project } }).call(closed, 'unity_status'));
  expect(await valueOf(host().tools.get('unity_eval').execute({ code: '-0.0' }, {}))).toBe(0);
});

test("a playtest's contact sheet is attached as an image", async () => {
  const llm = { resolveModelInfo: async () => ({ inputModalities: ['image'] }) };
  const { call, tools } = host({}, { llm, attachments: { saveImage: async ({ data }) => data.toString('base64') } });
  const reply = await call(editor.project, 'unity_playtest', { steps: [{ screenshot: true }] });
  const [, image] = tools.get('unity_playtest').output.render({}, reply);
  expect(image).toEqual({ type: 'image', attachment: await fs.readFile(reply.result.sheet.path, 'base64') });
});

test('a bad configuration does not stop the host, and each call names it', async () => {
  for (const config of [{ autoLaunch: 'yes' }, { projectpath: 'A' }])
    expect((await errorOf(host(config).call(editor.project, 'unity_status'))).message).toContain(
      Object.keys(config)[0],
    );
});

test('read-only mode lets reads and dry runs through, and nothing else', async () => {
  const { call } = host({ autoLaunch: true }, { sandboxPolicy: { resolve: () => ({ mode: 'read-only' }) } });
  const refused = {
    unity_create: [{}],
    unity_eval: [{ code: '1' }],
    unity_batch: [{ steps: [{ command: 'status' }, { command: 'create_object' }] }],
    unity_open: [{}],
    unity_install: [{}],
    unity_scene: [{ action: 'new' }],
    unity_screenshot: [{ path: 'Assets/A.png' }],
    unity_command: [{ command: 'touch' }, { command: 'selection', params: { action: 'clear' } }],
    unity_asset: [{ action: 'move', path: 'Assets/Editor/Look.cs', to: 'Assets/' }],
    ue_blueprint_python_edit: [{ uasset: 'BP_Door', action: 'remove_unused_nodes', confirm_write: true }],
  };
  for (const [name, calls] of Object.entries(refused))
    for (const args of calls)
      expect(await errorOf(call(editor.project, name, args)), name).toMatchObject({ code: 'mode_restricted' });
  const allowed = {
    unity_create: { dryRun: true },
    unity_scene: {},
    unity_screenshot: { width: 16, height: 16 },
    unity_command: { command: 'look' },
    unity_asset: { action: 'refs', path: 'Assets/Editor/Look.cs' },
    unity_history: {},
    unity_batch: { steps: [{ command: 'hierarchy' }] },
  };
  for (const [name, args] of Object.entries(allowed)) await resultOf(call(editor.project, name, args));

  const bare = await ownProject();
  await fs.emptyDir(path.join(bare, 'Packages'));
  expect(await errorOf(call(bare, 'unity_hierarchy'))).toMatchObject({ code: 'no_editor' });
  expect(await fs.readdir(path.join(bare, 'Packages'))).toEqual([]);
});

test("a task that has answered pending outlives its turn's signal", async () => {
  const { call } = host();
  const { release } = await hold(editor, 'spanning');
  const turn = new AbortController();
  const { id } = await call(editor.project, 'unity_create', { name: 'Late', waitMs: 0 }, turn.signal);
  turn.abort();
  await release();
  expect(await resultOf(call(await ownProject(), 'unity_wait', { id }))).toMatchObject({ name: 'Late' });
});

test('an Unreal edit answers pending too, and can be cancelled by its id', async () => {
  const { call } = host();
  const game = await projectWithEngine({ afterSave: 'hang' }, { 'Content/BP_Door.uasset': door() });
  const args = { uasset: 'BP_Door', action: 'remove_unused_nodes', confirm_write: true, waitMs: 0 };
  const { id, error } = await call(game, 'ue_blueprint_python_edit', args);
  expect(error.code).toBe('pending');
  expect(await errorOf(call(game, 'unity_wait', { id, cancel: true }))).toMatchObject({ code: 'cancelled' });
});

/** One step of DSH's loop, on a preset that shows `preset` of the tools. */
async function step({ listeners, tools }: any, agent: any, text: string, preset = [...tools.values()]) {
  const message = { content: [{ type: 'text', text }], source: { kind: 'user' } };
  listeners['agent/inbox/claimed']({ agent, message });
  const assembly = await listeners['system-prompt/assemble']({}, { agent }, async () => ({ tools: preset }));
  const { messages } = await listeners['agent/pre-step']({ agent }, async () => ({ kind: 'enter', messages: [] }));
  const told = messages.map(({ source }: any) => source.kind.split('/')[1]);
  return { told, messages, showsUnreal: assembly.tools.some(({ name }: any) => name === 'ue_uasset_inspect') };
}

const agentIn = (cwd: string, earlier = []) => ({ session: { header: { cwd }, deriveMessages: () => earlier } });

test.each([
  ['Thank the community for the opportunity', []],
  ['Add a light in Unity6', ['unity']],
  ['用unity做一个箱子', ['unity']],
  ['给敌人的预制体加上刚体', ['unity']],
  ['看看这个蓝图', ['unreal']],
  ['What is in BP_Door?', []],
  ['Port Door.uasset to Unity', ['unity', 'unreal']],
])('"%s" brings %j, once', async (text, told) => {
  const [harness, agent] = [host(), agentIn(tmpdir())];
  const showsUnreal = told.includes('unreal' as never);
  const first = await step(harness, agent, text);
  expect(first).toMatchObject({ told, showsUnreal });
  expect(await step(harness, agent, text)).toMatchObject({ told: [], showsUnreal });
  expect(await step(harness, agentIn(tmpdir(), first.messages), text)).toMatchObject({ told: [], showsUnreal });
});

test("the agent's project is a sign too, and a narrow preset gains the Unreal tools", async () => {
  expect(await step(host(), agentIn(editor.project), 'Hello')).toMatchObject({ told: ['unity'], showsUnreal: false });
  const agent = agentIn(await projectWith({}));
  expect(await step(host(), agent, 'What is in BP_Door?', [])).toMatchObject({ told: ['unreal'], showsUnreal: true });
});

test('a copy that was never built loads, and says what to do', async () => {
  const folder = await folderWith({ 'index.mjs': await fs.readFile(path.join(root, 'index.js'), 'utf8') });
  const tools: any[] = [];
  (await import(path.join(folder, 'index.mjs'))).apply({ tools: { register: (tool: any) => tools.push(tool) } });
  expect(await tools[0].execute()).toContain('npm run build');
});
