import { describe, expect, test } from 'vitest';
import { coworkZip, elsewhere, packTarball, run, unbuiltCopy } from '../packages/deliveries.js';
import { ownEditor, valueOf } from '../support/fixtures.js';
import { claudeAt, claudeTurn, turn } from './claude-code.js';
import { arena, checkout, expectEnemiesHaveBodies, guide, needsRepair, skill } from './examples.js';

const task = 'add a Rigidbody to all objects with the Enemy tag';
const call = (name: string, args = {}) => ({ name, arguments: args });

describe.runIf(claudeTurn)('the real Claude Code', () => {
  const plugins = [
    ['the built checkout', async () => checkout],
    ['the zip', async () => (await coworkZip()).unpacked],
  ] as const;

  test.each(plugins)('runs the quick start from %s', async (_, plugin) => {
    const { project, bridge } = await ownEditor();
    const calls = [
      call('unity_open', { projectPath: project }),
      call('unity_status'),
      call('unity_hierarchy', { includeComponents: true }),
      call('unity_create', { name: 'Crate', primitive: 'Cube', position: [0, 0.5, 0] }),
      call('unity_add_component', { target: 'Crate', type: 'Rigidbody', properties: { m_Mass: 12 } }),
      call('unity_screenshot', { view: 'game', width: 1280, height: 720 }),
    ];
    const { results } = await turn(await plugin(), project, calls, 'Make a crate');
    expect(results).toEqual(calls.map(() => expect.stringContaining('"ok":true')));
    expect(results.at(-1)).toContain('[image image/png]');
    expect(await valueOf(bridge.eval('GameObject.Find("Crate").GetComponent<Rigidbody>().mass'))).toBe(12);
  });

  test.each(plugins)('runs /unity from %s', async (_, plugin) => {
    const editor = await ownEditor({ ...arena, files: guide });
    const calls = [
      call('Skill', { skill: 'unity-bridge' }),
      ...skill.toolCalls,
      call('unity_command', { command: 'api_guides', params: { path: Object.keys(guide)[0] } }),
      call('unity_eval', { code: needsRepair }),
      call('unity_eval', { code: 'Spawner.Missing()' }),
      call('unity_inspect', { target: 'Nobody' }),
      call('Bash', { command: skill.cliCall }),
    ];
    const { commandExpanded, results, requests } = await turn(await plugin(), editor.project, calls, `/unity ${task}`);
    expect(commandExpanded).toBe(true);
    for (const text of [`Task: ${task}`, '# Working in the Unity Editor']) expect(requests).toContain(text);
    expect(results.slice(1).map((text: string) => JSON.parse(text))).toMatchObject([
      { result: { guides: [{}] } },
      { result: { value: 2 } },
      { result: { text: expect.stringContaining('Places enemies.') } },
      { result: { value: 'Added 2 Rigidbodies.' }, repairs: [{}] },
      { error: { code: 'compile_error' } },
      { error: { code: 'not_found' } },
      { result: { guides: [{}] } },
    ]);
    await expectEnemiesHaveBodies(editor);
  });

  test('hears what to do from a plugin that is not built', async () => {
    const { results } = await turn(await unbuiltCopy(), await elsewhere(), [call('unity_status')], '/unity look');
    expect(results[0]).toContain('npm run build');
  });

  test('validates the plugin, loads the packed zip, and installs the tarball as a marketplace', async () => {
    const { zip, unpacked } = await coworkZip();
    const home = await elsewhere();
    await turn(unpacked, home, [], 'Hello');
    const claude = await claudeAt(home);
    for (const target of [checkout, `${checkout}/.claude-plugin/plugin.json`, unpacked])
      expect(await claude('plugin', 'validate', target, '--strict')).toContain('passed');
    expect(await claude('--plugin-dir', zip, 'mcp', 'list')).toMatch(/unity-bridge:unity.*Connected/);
    await run(home, 'tar', '-xzf', (await packTarball(home)).filename);
    await claude('plugin', 'marketplace', 'add', `${home}/package`);
    await claude('plugin', 'install', 'unity-bridge@dsh-unity-bridge');
    expect(await claude('mcp', 'list')).toMatch(/unity-bridge:unity.*Connected/);
  });
});
