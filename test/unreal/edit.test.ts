import { execFileSync } from 'node:child_process';
import path from 'node:path';
import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { runCommandlet } from '../../src/unreal/engine/commandlet.js';
import { findEngine } from '../../src/unreal/engine/installs.js';
import { editBlueprint } from '../../src/unreal/index.js';
import { cli, errorOf, resultOf } from '../support/fixtures.js';
import { door, projectWithEngine, table } from './samples.js';

const edits = { remove_unused_nodes: 'tidy.bin', 'replace_variable_references Health 护甲 "1"': 'renamed.bin' };

async function setUp(setup = {}) {
  const cwd = await projectWithEngine(
    { edits, ...setup },
    {
      'Content/BP_Door.uasset': door(),
      'Content/BP_Door.ubulk': 'bulk',
      'Content/BP_Other.uasset': door(),
      'Content/DT_Items.uasset': table(),
      'tidy.bin': door({ hasUnused: false }),
      'renamed.bin': door({ variable: '护甲 "1"' }),
      'torn.bin': door().subarray(0, 900),
    },
  );
  const request = { uasset: 'BP_Door', action: 'remove_unused_nodes', confirm_write: true, engine: 'UE' } as const;
  return {
    cwd,
    edit: (params = {}, signal?: AbortSignal) => editBlueprint({ ...request, ...params }, { cwd, signal }),
    read: (file: string) => fs.readFileSync(path.resolve(cwd, file)),
  };
}

function isRunning(pid: number) {
  const states = execFileSync('ps', ['-A', '-o', 'pid=,stat=']).toString();
  return new RegExp(`^ *${pid} +[^Z ]`, 'm').test(states);
}

// The stand-in executable is a script with a #! line.
describe.skipIf(process.platform === 'win32')('editing through the stand-in editor', () => {
  test('backs up, saves, and reports what the file held before and after', async () => {
    const { cwd, edit, read } = await setUp();
    const project = read('Game.uproject');
    const result = await resultOf(edit());
    expect(result).toMatchObject({
      changed: true,
      saved: true,
      compile_status: 'BS_UP_TO_DATE',
      before: { graph_count: 1, node_count: 8, node_classes: { K2Node_CallFunction: 5 } },
      after: { node_count: 7 },
      backup: { files: ['BP_Door.uasset', 'BP_Door.ubulk'] },
    });
    expect(path.relative(cwd, result.backup.directory)).toMatch(/^Saved\/DSHUEAssetsOperator\/Backups\/\d{8}-\d{6}-/);
    expect(read(path.join(result.backup.directory, 'BP_Door.uasset'))).toEqual(door());
    expect(read('Game.uproject')).toEqual(project);
    expect(JSON.parse(read('launch.json').toString())).toEqual(expect.arrayContaining(['-unattended', '-nullrhi']));
    expect(await resultOf(edit({ action: 'upgrade_operator_nodes' }))).toMatchObject({ changed: false });
  });

  test('the CLI replaces references, and a name stays text', async () => {
    const { cwd } = await setUp({ hides: ['status'], lacks: ['EditorAssetLibrary', 'SystemLibrary'] });
    const args = 'uasset BP_Door --engine UE --json --confirm-write --action replace_variable_references'.split(' ');
    const { stdout } = await cli([...args, '--old-variable-name', 'Health', '--new-variable-name', '护甲 "1"'], {
      cwd,
    });
    expect(JSON.parse(stdout).result).toMatchObject({
      compile_status: 'no errors in the log',
      before: { references: { Health: 1, '护甲 "1"': 0 } },
      after: { references: { Health: 0, '护甲 "1"': 1 } },
    });
  });

  test.each([
    ['compile_error', { status: 'BS_ERROR' }],
    ['compile_error', { status: 'BS_ERROR', hides: ['status'] }],
    ['compile_unknown', { status: 'BS_DIRTY' }],
    ['compile_unknown', { hides: ['status'], lacks: ['log_flush'] }],
    ['unsupported', { lacks: ['BlueprintEditorLibrary'] }],
    ['save_failed', { refusesToSave: true }],
    ['engine_failed', { hasPython: false }],
    ['invalid_param', { redirects: { '/Game/BP_Door': '/Game/BP_Other' } }],
  ])('%s leaves the asset unsaved: %j', async (code, setup) => {
    const { edit, read } = await setUp(setup);
    expect(await errorOf(edit())).toMatchObject({ code, restored: false });
    for (const name of ['BP_Door', 'BP_Other']) expect(read(`Content/${name}.uasset`)).toEqual(door());
  });

  test.each([
    ['engine_failed', { afterSave: 'crash' }, 'tidy.bin'],
    ['truncated', { edits: { remove_unused_nodes: 'torn.bin' } }, 'torn.bin'],
  ])('%s after saving restores the backup, and keeps what it replaced', async (code, setup, written) => {
    const { edit, read } = await setUp(setup);
    const error = await errorOf(edit());
    expect(error).toMatchObject({ code, restored: true });
    expect(read('Content/BP_Door.uasset')).toEqual(door());
    expect(read(path.join(error.backup.directory, 'rejected/BP_Door.uasset'))).toEqual(read(written));
  });

  test('cancelling ends the editor and its workers, and restores the asset', async () => {
    const { edit, read } = await setUp({ afterSave: 'hang' });
    const [first, second] = [new AbortController(), new AbortController()];
    const running = edit({}, first.signal);
    const pids = (): number[] => JSON.parse(read('pids.json').toString());
    await expect.poll(pids).toHaveLength(2);
    const waiting = edit({}, second.signal);
    setTimeout(() => second.abort(), 100);
    expect((await errorOf(waiting)).code).toBe('cancelled');
    expect(pids().map(isRunning)).toEqual([true, true]);
    first.abort();
    expect(await errorOf(running)).toMatchObject({ code: 'cancelled', restored: true });
    await expect.poll(() => pids().map(isRunning)).toEqual([false, false]);
    expect(read('Content/BP_Door.uasset')).toEqual(door());
  });

  test('an editor that outstays its time is ended', async () => {
    const { cwd } = await setUp({ afterSave: 'hang' });
    const launch = { editor: await findEngine({ engine: 'UE', cwd }), project: path.join(cwd, 'Game.uproject') };
    const file = path.join(cwd, 'Content/BP_Door.uasset');
    const request = { action: 'remove_unused_nodes', package: '/Game/BP_Door', file };
    await expect(runCommandlet({ ...launch, timeoutSeconds: 0.5 }, request)).rejects.toMatchObject({ code: 'timeout' });
  });

  test('a request that cannot succeed starts no editor and makes no backup', async () => {
    const { cwd, edit } = await setUp();
    const replace = { action: 'replace_variable_references', old_variable_name: 'A' };
    for (const [code, params] of [
      ['missing_param', { confirm_write: false }],
      ['missing_param', replace],
      ['invalid_param', { ...replace, new_variable_name: 'a' }],
      ['invalid_param', { asset_path: '/Game/BP_Other' }],
      ['not_a_blueprint', { uasset: 'DT_Items' }],
      ['no_engine', { engine: undefined }],
    ] as const)
      expect((await errorOf(edit(params))).code).toBe(code);
    expect(await resultOf(edit({ action: 'create_logic_nodes' }))).toMatchObject({ supported: false, changed: false });
    expect(['launch.json', 'Saved'].filter((name) => fs.existsSync(path.join(cwd, name)))).toEqual([]);
  });
});
