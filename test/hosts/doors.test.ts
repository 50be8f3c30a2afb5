import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { connect } from '../../src/client/index.js';
import { cli, errorOf, historyOf, ownEditor, resultOf, sharedEditor } from '../support/fixtures.js';
import { minimalHarness } from '../support/harness.js';

const bake = `using DSH.UnityBridge;
[Command("bake", "Takes long.", TimeLimitMs = 900000)] class Bake : Query<NoParams> {
  protected override object Read(NoParams p, TaskContext task) => 1;
}`;

const editor = sharedEditor({ files: { 'Assets/Editor/Bake.cs': bake } });

/** Each way to run a command, as (command, params, dryRun). */
function doorsTo(project: string, services = {}) {
  const [library, host] = [connect({ projectPath: project }), minimalHarness({}, services)];
  onTestFinished(async () => void (await Promise.all([library.close(), host.close()])));
  const shell = async (...args: string[]) => JSON.parse((await cli([...args, '--json'], { cwd: project })).stdout);
  const pairs = (params) =>
    Object.entries(params).map(
      ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
    );
  return {
    library: (command, params, dryRun = false) => library.call(command, params, { dryRun }),
    tool: (command, params, dryRun = false) => host.call(project, 'unity_command', { command, params, dryRun }),
    call: (command, params, dryRun = false) =>
      shell('call', command, ...pairs(params), ...(dryRun ? ['--dry-run'] : [])),
    shell,
  };
}

test.each([
  ['hierarchy', {}, 2],
  ['build', {}, 60],
  ['run_tests', {}, 60],
  ['bake', {}, 15],
  ['batch', { atomic: false, steps: ['hierarchy', 'bake', 'run_tests', 'build'].map((command) => ({ command })) }, 135],
])('%s %j has %i minutes through every door', async (command, params, minutes) => {
  const { library, tool, call } = doorsTo(editor.project);
  for (const door of [library, tool, call]) {
    await door(command, params, true);
    const { request } = (await historyOf(editor)).findLast((record) => record.request);
    expect([request.command, Math.ceil(request.timeoutMs / 60_000)]).toEqual([command, minutes]);
  }
});

test('revert is the same through every door, with an Editor or without', async () => {
  const { bridge, project, quit } = await ownEditor();
  const { library, tool, call, shell } = doorsTo(project);
  const reverts = [
    ...[library, tool, call].map((door) => (id, dry) => door('revert', { id, filesOnly: true }, dry)),
    (id, dry) => shell('revert', id, '--files-only', ...(dry ? ['--dry-run'] : [])),
  ];
  const written = [];
  for (const [index, revert] of [...reverts, ...reverts].entries()) {
    const file = `Assets/Note${index}.txt`;
    const { id } = await bridge.call('write_file', { path: file, content: 'new' });
    written.push({ id, revert, exists: () => fs.pathExists(path.join(project, file)) });
  }
  const takeBack = async ({ id, revert, exists }) => {
    await resultOf(revert(id, true));
    expect(await exists()).toBe(true);
    expect(await revert(id, false)).toMatchObject({ ok: true, command: 'revert' });
    expect(await exists()).toBe(false);
  };
  for (const each of written.splice(0, reverts.length)) await takeBack(each);
  await quit();

  const readOnly = doorsTo(project, { sandboxPolicy: { resolve: () => ({ mode: 'read-only' }) } });
  expect(await errorOf(readOnly.tool('revert', { id: written[0].id }))).toMatchObject({ code: 'mode_restricted' });
  expect(await errorOf(library('revert', {}))).toMatchObject({ code: 'missing_param' });
  for (const each of written) await takeBack(each);
});
