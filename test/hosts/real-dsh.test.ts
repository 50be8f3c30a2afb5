import { execFile } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/generate/format.js';
import { realUnity } from '../support/editor.js';
import { bareProject, hubHome } from '../support/hub.js';
import { door, folderWith, projectWith } from '../unreal/samples.js';

/** A script that installs the packed plugin with `dsh plugin add`, and runs one turn against a scripted model. */
const driver = process.env.DSH_TURN;
// The first turn on a machine installs DSH.
const timeout = 900_000;

async function turn(cwd: string, message: string, calls: [string, object][], patch: object[] = [], variables = {}) {
  const folder = await folderWith({ 'patch.yml': JSON.stringify(patch) });
  const [patchFile, log] = ['patch.yml', 'log.json'].map((name) => path.join(folder, name));
  const script = JSON.stringify(calls.map(([name, args]) => ({ name, arguments: args })));
  const env = { ...process.env, ...variables, DSH_TURN_PATCH: patchFile, DSH_TURN_LOG: log };
  const { stdout } = await promisify(execFile)(process.execPath, [driver!, root, cwd, script, message], { env });
  const { tools, results } = JSON.parse(stdout);
  const requests = (await fs.readJson(log)).map(({ messages }: any) => JSON.stringify(messages));
  const replies = results.map((text: string) => JSON.parse(text));
  return { tools, replies, first: requests[0], last: requests.at(-1) };
}

describe.runIf(driver && !realUnity)('in the real DSH', () => {
  test('the quick start, a repaired script and a failing call; then read-only with images', { timeout }, async () => {
    const { home, hubRoot } = await hubHome('2022.3.62f3');
    const projectPath = await bareProject();
    const config = { id: 'unity-bridge', config: { unityPath: path.join(hubRoot, '2022.3.62f3') } };
    const code = 'new StringBuilder().Append(GameObject.Find("Crate").GetComponent<Rigidbody>().mass).ToString()';
    const calls: [string, object][] = [
      ['unity_open', { projectPath }],
      ['unity_status', {}],
      ['unity_hierarchy', { includeComponents: true }],
      ['unity_create', { name: 'Crate', primitive: 'Cube', position: [0, 0.5, 0] }],
      ['unity_add_component', { target: 'Crate', type: 'Rigidbody', properties: { m_Mass: 12 } }],
      ['unity_screenshot', { view: 'game', width: 1280, height: 720 }],
      ['unity_eval', { code }],
      ['unity_inspect', { target: 'Crat' }],
    ];
    const start = await turn(home, '在 Unity 里做一个箱子', calls, [config], { STAND_IN_HOME: home });
    expect(start.replies, JSON.stringify(start.replies)).toMatchObject([
      { result: { launched: true, package: 'installed' } },
      ...Array(5).fill({ ok: true }),
      { result: { value: '12' }, repairs: [{ code: 'CS0246' }] },
      { ok: false, error: { code: 'not_found', message: expect.stringContaining('Crate') } },
    ]);
    expect(start.tools.filter((name: string) => name.startsWith('ue_'))).toEqual([]);
    for (const messages of [start.first, start.last]) expect(messages.split('Drive Unity with')).toHaveLength(2);
    for (const skill of await fs.readdir(path.join(root, 'skills'))) expect(start.first).toContain(skill);
    expect(start.last).not.toContain('data:image/png');

    const seeing = { models: [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }] };
    const uasset = path.join(await projectWith({ 'Content/BP_Door.uasset': door() }), 'Content/BP_Door.uasset');
    const looks: [string, object][] = [
      ['unity_delete', { target: 'Crate' }],
      ['unity_screenshot', { target: 'Crate', width: 64, height: 64 }],
      ['ue_uasset_inspect', { uasset }],
    ];
    const readOnly = { DSH_PERMISSION_MODE: 'read-only' };
    const look = await turn(projectPath, 'Look around.', looks, [{ id: 'llm-deepseek', config: seeing }], readOnly);
    expect(look.replies).toMatchObject([{ error: { code: 'mode_restricted' } }, { ok: true }, { ok: true }]);
    expect(look.first).toContain('Drive Unity with');
    expect(look.last).toContain('data:image/png');
  });

  test("Unreal's tools and instructions come in the turn that asks for them", { timeout }, async () => {
    const project = await projectWith({ 'Content/BP_Door.uasset': door() });
    const { tools, replies, first } = await turn(project, '看看这个蓝图', [
      ['ue_uasset_inspect', { uasset: 'BP_Door' }],
    ]);
    expect(tools).toEqual(expect.arrayContaining(['ue_uasset_inspect', 'ue_blueprint_python_edit']));
    expect(first).toContain('# Unreal assets');
    expect(first).not.toContain('Drive Unity with');
    expect(replies).toMatchObject([{ result: { class: 'Blueprint' } }]);
  });

  test('beside the earlier plugins it starts and says what to remove; their settings hold', { timeout }, async () => {
    const stub = (name: string) => `export const inject = ['tools'];
      export const apply = ({ tools }) => void tools.register({ name: '${name}', description: 'Earlier.',
        parameters: { type: 'object', properties: {} }, execute: async () => '1',
        output: { schema: {}, render: (_, text) => [{ type: 'text', text }] } });`;
    const folder = await folderWith({ 'unity.mjs': stub('unity_status'), 'ue.mjs': stub('ue_uasset_inspect') });
    const row = (id: string, file: string) => ({ id, name: pathToFileURL(path.join(folder, file)).href });
    const insert = [row('unity-2022', 'unity.mjs'), row('ue-uasset-operator', 'ue.mjs')];
    const beside = await turn(folder, 'Hello', [['unity_status', {}]], [{ insert }]);
    expect(beside).toMatchObject({ replies: [1], tools: expect.arrayContaining(['unity_bridge_conflict']) });

    const projectPath = await bareProject();
    const alone = await turn(
      folder,
      'Hello',
      [['unity_hierarchy', {}]],
      [{ id: 'unity-2022', config: { projectPath } }],
    );
    expect(alone.replies[0].error.message).toContain(projectPath);
    expect(alone.tools).not.toContain('unity_bridge_conflict');
  });
});
