import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { layoutOf } from '../../src/queue/layout.js';
import { cli, ownEditor, ownProject } from '../support/fixtures.js';
import { idsOf, json } from './fixtures.js';

/** The files and the history that the first release left. Never edit them: users have such files. */
const sample = path.join(import.meta.dirname, 'version-1-project');
const offlineMove = '0hpngziw7hk-9kn8qh8g';
const oldTasks = [offlineMove, 'crashed', 'deleted', 'written', 'moved'];
const table = Array.from({ length: 500 }, (_, n) => `row ${n % 7},1\n`).join('');

async function oldProject() {
  const project = await ownProject();
  await fs.copy(path.join(sample, 'Assets'), path.join(project, 'Assets'));
  await fs.copy(path.join(sample, 'history'), layoutOf(project).history);
  return project;
}

function expectOriginalFiles(project: string) {
  const assets = path.join(project, 'Assets');
  const names = fs
    .readdirSync(assets, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(txt|csv)$/.test(name));
  const texts = names.map((name) => [name.replaceAll('\\', '/'), fs.readFileSync(path.join(assets, name), 'utf8')]);
  expect(Object.fromEntries(texts)).toEqual({
    'Art/a.txt': 'a',
    'Art/Deep/b.txt': 'b',
    'crash.txt': 'before the crash',
    'gone.txt': 'gone',
    'offline.txt': 'offline',
    'table.csv': table,
  });
}

test('the Editor reverts tasks of format 1 beneath its own', async () => {
  const editor = await ownEditor({}, await oldProject());
  const { id } = await editor.bridge.call('write_file', { path: 'Assets/table.csv', content: table.repeat(9) });
  expect(await editor.bridge.call('revert', { id: 'written' })).toMatchObject({ error: { code: 'revert_conflict' } });
  for (const each of [id, ...oldTasks])
    expect((await editor.bridge.call('revert', { id: each })).error).toBeUndefined();
  expectOriginalFiles(editor.project);
});

test('they are reverted without an Editor too, and the mixed history is reported and pruned', async () => {
  const project = await oldProject();
  for (const id of oldTasks) expect((await cli(['asset', 'revert', id], { cwd: project })).stderr).toBe('');
  expectOriginalFiles(project);
  expect((await json({ project }, 'report', '--out', 'report.html')).result).toMatchObject({ tasks: 10 });

  const attachments = path.join(layoutOf(project).history, 'attachments');
  for (const name of fs.readdirSync(attachments)) fs.utimesSync(path.join(attachments, name), 1e9, 1e9);
  expect((await json({ project }, 'prune', '--max-size', '0B')).result.files).toBeGreaterThan(0);
  const left = idsOf(await json({ project }, 'list'));
  expect(left).not.toContain('moved');
  for (const id of left) expect(JSON.stringify(await json({ project }, 'show', id))).not.toContain('is missing');
});
