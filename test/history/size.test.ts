import { randomBytes } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { layoutOf } from '../../src/queue/layout.js';
import { gameObject, header } from '../assets/project.js';
import { cli, historyOf, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { idsOf, json, run } from './fixtures.js';

const counter = `class Passes : UnityEditor.AssetPostprocessor {
  static void OnPostprocessAllAssets(string[] a, string[] b, string[] c, string[] d) =>
    UnityEditor.SessionState.SetInt("passes", UnityEditor.SessionState.GetInt("passes", 0) + 1);
}`;
const editor = sharedEditor({ files: { 'Assets/Editor/Passes.cs': counter } });
const text = (round: number) => Array.from({ length: 20_000 }, (_, n) => `  m_Value: ${n % 50}\n`).join('') + round;
const at = (name: string) => path.join(editor.project, 'Assets', name);

function bytesOf({ project }: { project: string }) {
  const { history } = layoutOf(project);
  const names = fs.existsSync(history) ? fs.readdirSync(history, { recursive: true, encoding: 'utf8' }) : [];
  return names.reduce((sum, name) => sum + fs.statSync(path.join(history, name)).size, 0);
}

async function done(command: string, params = {}) {
  const answer = await editor.bridge.call(command, params);
  expect(answer.error).toBeUndefined();
  return answer.id;
}

/** A folder of files that no compression shrinks. */
async function artIn(folder: string, count = 3) {
  const files = Array.from({ length: count }, () => randomBytes(200_000));
  for (const [n, bytes] of files.entries()) await fs.outputFile(at(`${folder}/${n}.bytes`), bytes);
  await done('refresh_assets');
  return () =>
    files.forEach((bytes, n) => expect(fs.readFileSync(at(`${folder}/${n}.bytes`)).equals(bytes)).toBe(true));
}

test('copies are compressed, shown as diffs, and restored; a damaged one is refused', async () => {
  const before = bytesOf(editor);
  const ids = [];
  for (const round of [0, 1, 2]) ids.push(await done('write_file', { path: 'Assets/big.txt', content: text(round) }));
  expect(bytesOf(editor) - before).toBeLessThan(text(0).length / 5);
  expect((await json(editor, 'show', ids[2])).result.files[0].diff).toMatch(/\n-1\n\+2$/);
  await done('revert', { id: ids[2] });
  expect(fs.readFileSync(at('big.txt'), 'utf8')).toBe(text(1));

  const [{ before: copy }] = (await historyOf(editor)).findLast(({ id }) => id === ids[1]).files;
  fs.truncateSync(path.join(editor.layout.history, copy), 100);
  expect(await editor.bridge.call('revert', { id: ids[1] })).toMatchObject({ error: { code: 'not_revertible' } });
  expect(fs.readFileSync(at('big.txt'), 'utf8')).toBe(text(1));
});

test('an offline edit keeps compressed copies too, which the Editor restores', async () => {
  const scene = header + Array.from({ length: 500 }, (_, n) => gameObject(10 + 2 * n, `Thing${n}`)).join('');
  await fs.outputFile(at('Offline.unity'), scene);
  await done('refresh_assets');
  const before = bytesOf(editor);
  const edit = await cli(['asset', 'set', 'Assets/Offline.unity', 'Thing7', 'm_Layer', '5', '--json'], {
    cwd: editor.project,
  });
  expect(fs.readFileSync(at('Offline.unity'), 'utf8')).toContain('m_Layer: 5');
  expect(bytesOf(editor) - before).toBeLessThan(scene.length / 4);
  await done('revert', { id: JSON.parse(edit.stdout).id });
  expect(fs.readFileSync(at('Offline.unity'), 'utf8')).toBe(scene);
});

test('files that do not shrink are kept as they are, and a deleted folder comes back in one import', async () => {
  const expectArt = await artIn('Gone', 6);
  const id = await done('delete_asset', { path: 'Assets/Gone' });
  const { files } = (await historyOf(editor)).findLast((record) => record.id === id);
  expect(files.filter(({ before }) => before.endsWith('.bytes'))).toHaveLength(6);
  await editor.bridge.eval('SessionState.SetInt("passes", 0);');
  await done('revert', { id });
  expectArt();
  expect(await valueOf(editor.bridge.eval('SessionState.GetInt("passes", 0)'))).toBe(1);
});

test('every change of a large task is kept, and its answer takes little room', async () => {
  const steps = Array.from({ length: 240 }, (_, n) => ({ command: 'create_object', params: { name: `Box${n}` } }));
  const id = await done('batch', { steps });
  expect(idsOf(await json(editor, 'list', '--touched', 'Box239'))).toEqual([id]);
  expect((await json(editor, 'show', id)).result.changes).toHaveLength(240);
  expect((await run(editor, 'show', id)).stderr).toContain('--cursor 200');
  expect((await run(editor, 'show', id, '--cursor', '200')).stdout).toMatch(/Changes\n {2}created Box200\n/);

  const before = bytesOf(editor);
  const answer = await editor.bridge.call('hierarchy');
  expect(bytesOf(editor) - before).toBeLessThan(JSON.stringify(answer).length / 3);
  expect((await json(editor, 'show', answer.id)).result.result).toEqual(answer.result);
  expect((await cli(['doctor'], { cwd: editor.project })).stdout).toMatch(/history +[\d.]+ [kM]B/);
  await done('revert', { id });
});

const move = (from: string, to: string) => ({
  command: 'move_asset',
  params: { path: `Assets/${from}`, to: `Assets/${to}` },
});

test('moves and their reverts copy nothing, live or offline, whoever made them', async () => {
  const expectArt = await artIn('Art');
  const offline = (...args: string[]) =>
    resultOf(cli(['asset', ...args, '--json'], { cwd: editor.project }).then(({ stdout }) => JSON.parse(stdout)));
  const before = bytesOf(editor);
  const twice = await done('batch', { steps: [move('Art', 'Sprites'), move('Sprites', 'New/Pictures')] });
  const back = await done('revert', { id: twice });
  expectArt();
  await offline('revert', back);
  expect(fs.readdirSync(at('New/Pictures'))).toHaveLength(6);
  await done('revert', { id: twice });
  await done('revert', { id: (await offline('move', 'Assets/Art', 'Assets/Far')).revert });
  expectArt();
  expect(['New', 'Far'].filter((name) => fs.existsSync(at(name)))).toEqual([]);
  expect(bytesOf(editor) - before).toBeLessThan(100_000);
});

test('a moved file is never lost to a revert', async () => {
  await artIn('Kept');
  const id = await done('move_asset', move('Kept/0.bytes', 'Kept/moved.bytes').params);
  const [old, moved] = [at('Kept/0.bytes'), at('Kept/moved.bytes')];
  const bytes = fs.readFileSync(moved);
  const expectConflict = async () => {
    expect(await editor.bridge.call('revert', { id })).toMatchObject({ error: { code: 'revert_conflict' } });
    expect((await cli(['asset', 'revert', id, '--json'], { cwd: editor.project })).stdout).toContain('revert_conflict');
  };
  fs.writeFileSync(old, 'new work');
  await expectConflict();
  fs.removeSync(old);
  fs.removeSync(moved);
  await expectConflict();
  fs.writeFileSync(moved, 'edited');
  await expectConflict();

  // An edit that keeps the length and the start goes back with the file.
  bytes[100_000] ^= 1;
  fs.writeFileSync(moved, bytes);
  await done('revert', { id });
  expect(fs.readFileSync(old).equals(bytes)).toBe(true);
});

const write = (name: string) => ({ command: 'write_file', params: { path: `Assets/${name}`, content: 'new' } });
const remove = (name: string) => ({ command: 'delete_asset', params: { path: `Assets/${name}` } });

test.each([
  ['edits it', [move('A', 'B'), write('B/0.bytes')]],
  ['has edited it', [write('A/0.bytes'), move('A', 'B')]],
  ['deletes it', [move('A', 'B'), remove('B')]],
  ['fills its old place', [move('A', 'B'), write('A/0.bytes')]],
  ['deletes its old folder', [move('A/0.bytes', 'out.bytes'), remove('A')]],
  ['swaps it', [move('A/0.bytes', 'A/t.bytes'), move('A/1.bytes', 'A/0.bytes'), move('A/t.bytes', 'A/1.bytes')]],
])('a batch that moves a file and %s is rolled back, and reverted', async (_, steps) => {
  const expectArt = await artIn('A', 2);
  const listing = () => fs.readdirSync(at(''), { recursive: true }).sort();
  const guid = () => valueOf(editor.bridge.eval('AssetDatabase.AssetPathToGUID("Assets/A/0.bytes")'));
  const before = [listing(), await guid()];
  const failed = await editor.bridge.call('batch', { steps: [...steps, remove('Nothing')] });
  expect([failed.error.status, failed.changes]).toEqual(['rolled_back', undefined]);
  expectArt();
  await done('revert', { id: await done('batch', { steps }) });
  expectArt();
  expect([listing(), await guid()]).toEqual(before);
});
