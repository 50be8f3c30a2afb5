import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { answerTo, cliPath, drop, resultOf, sharedEditor, taskScript } from '../support/fixtures.js';
import { idsOf, json, run } from './fixtures.js';
import { idOf, task } from './records.js';

const editor = sharedEditor();
const countOf = async (name: string) =>
  (await resultOf(editor.bridge.call('hierarchy'))).objects.filter((each: any) => each.name === name).length;

test('a repaired script is one task with a diff, and its export runs as a dropped file', async () => {
  await editor.bridge.run(taskScript('Debug.Log("hello"); return new StringBuilder("é").ToString();'));
  const [id, ...others] = idsOf(await json(editor, 'list', '--text', 'StringBuilder'));
  expect(others).toEqual([]);
  const { stdout } = await run(editor, 'show', id);
  for (const part of [/ok, repaired/, /CS0246/, /\n {2}\+.*using System.Text;/, /log: hello/, /"value":"é"/])
    expect(stdout).toMatch(part);

  await run(editor, 'export', id, '--out', path.join(editor.layout.queue, 'Task_Again.cs'));
  expect(await answerTo(editor, 'Task_Again')).toMatchObject({ result: { value: 'é' } });
  await fs.writeFile(path.join(editor.project, 'mine.json'), 'mine');
  expect((await run(editor, 'export', id, '--out', 'mine.json')).stderr).toContain('exists');
});

test('replay queues tasks again in order, stops at a failure, and changes nothing in a dry run', async () => {
  const { id } = await editor.bridge.call('create_object', { name: 'Crate' });
  const bad = await editor.bridge.call('delete_object', { target: 'Nobody' });
  const dry = await editor.bridge.call('create_object', { name: 'Crate' }, { dryRun: true });
  expect((await run(editor, 'replay', id, '--dry-run')).code).toBe(0);
  expect((await run(editor, 'replay', dry.id)).code).toBe(0);
  expect(await countOf('Crate')).toBe(1);
  expect((await json(editor, 'replay', id, id)).result.replayed).toHaveLength(2);
  expect((await json(editor, 'replay', id, bad.id, id)).error).toMatchObject({ code: 'not_found', notQueued: [id] });
  expect(await countOf('Crate')).toBe(4);
});

test('replay queues nothing if a task has a secret, a stale object id, or no request', async () => {
  const made = await editor.bridge.call('create_object', { name: 'Barrel' });
  const target = (await resultOf(Promise.resolve(made))).id;
  const secret = task(1, { command: 'build', params: { android: { password: '[secret]' } } });
  const earlier = task(2, { command: 'delete_object', params: { target } });
  await fs.writeFile(path.join(editor.layout.history, 'editor-000000.jsonl'), secret + earlier);
  await drop(editor, 'broken.json', '{"command": ');
  await answerTo(editor, 'broken');
  expect((await json(editor, 'show', 'broken')).result).toMatchObject({ status: 'failed', request: '{"command": ' });

  const causes = { [idOf(1)]: 'secret', [idOf(2)]: 'earlier run', broken: 'no valid request', nope: 'No task' };
  for (const [id, cause] of Object.entries(causes))
    expect((await json(editor, 'replay', made.id, id)).error.message).toContain(cause);
  expect(await countOf('Barrel')).toBe(1);
  const moved = await editor.bridge.call('set_transform', { target, position: [0, 1, 0] });
  expect((await run(editor, 'replay', moved.id)).code).toBe(0);
});

test('follow prints tasks as they end, until Ctrl+C', async () => {
  const follower = spawn(process.execPath, [cliPath, 'history', 'follow', '--command', 'create_object'], {
    cwd: editor.project,
  });
  onTestFinished(() => void follower.kill());
  let output = '';
  follower.stdout.on('data', (chunk) => (output += chunk));
  await once(follower.stderr, 'data');
  await editor.bridge.call('status');
  await editor.bridge.call('create_object', { name: 'Followed' });
  await expect.poll(() => output).toContain('name: Followed');
  follower.kill('SIGINT');
  expect(await once(follower, 'close')).toEqual([0, null]);
  expect(output).toMatch(/^.*\nFollowed 1 task.\n$/);
});

test('the Editor renews an old attachment that it uses again, and records on through a prune', async () => {
  const attachments = path.join(editor.layout.history, 'attachments');
  const write = (content: string) => editor.bridge.call('write_file', { path: 'Assets/a.txt', content });
  for (const content of ['first', 'second', 'first']) await write(content);
  const copy = fs
    .readdirSync(attachments)
    .map((name) => path.join(attachments, name))
    .find((file) => fs.readFileSync(file, 'utf8') === 'first')!;
  fs.utimesSync(copy, 1e9, 1e9);
  const [{ id }, pruned] = [await write('third'), await json(editor, 'prune', '--max-size', '0B')];
  expect(fs.statSync(copy).mtimeMs).toBeGreaterThan(1e12 + 1);
  expect(pruned.result).toMatchObject({ files: 1 });
  const later = await write('fourth');
  expect(idsOf(await json(editor, 'list', '--limit', '2'))).toEqual([later.id, id]);
});
