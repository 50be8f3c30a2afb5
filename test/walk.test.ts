import { execFile } from 'node:child_process';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { checkout, codeBlocks } from './cowork/examples.js';
import { cliPath } from './support/fixtures.js';
import { bareProject, hubHome } from './support/hub.js';

const page = fs.readFileSync(path.join(checkout, 'docs/guide/first-change.md'), 'utf8');

const steps = codeBlocks(page)
  .filter(({ language }) => language === 'console')
  .flatMap(({ code }) => code.split(/^\$ /m).slice(1))
  .map((step) => {
    const [command, ...lines] = step.split('\n');
    return { command, output: lines.join('\n') };
  });

const taskId = /\b[0-9a-z]{11}-[0-9a-z]{8}\b/g;

const withoutIdsAndTimes = (text: string) =>
  text
    .replaceAll(taskId, '<task>')
    .replaceAll(/"id":"-?\d+"/g, '"id":<object>')
    .replaceAll(/\d{4}-\d\d-\d\d \d\d:\d\d:\d\d/g, '<time>');

/** What a terminal would show. */
const shell = (command: string, options: object) =>
  new Promise<string>((resolve) => execFile('sh', ['-c', `${command} 2>&1`], options, (_, shown) => resolve(shown)));

test('the walk from install to revert gives the output that its page shows', async () => {
  const { home, env } = await hubHome('2022.3.62f3');
  const project = await bareProject();
  const bin = path.join(home, 'bin');
  await fs.outputFile(path.join(bin, 'unity-bridge'), '#!/bin/sh\nexec "$NODE" "$CLI" "$@"\n', { mode: 0o755 });
  const terminal = {
    cwd: project,
    env: { ...env, PATH: `${bin}:${process.env.PATH}`, NODE: process.execPath, CLI: cliPath },
  };

  expect(steps.map(({ command }) => command.split(' ')[1])).toEqual(expect.arrayContaining(['install', 'revert']));
  // The reader types the id that was last shown, in place of the page's.
  let shownId = '';
  for (const { command, output } of steps) {
    const shown = await shell(command.replaceAll(taskId, shownId), terminal);
    shownId = shown.match(taskId)?.[0] ?? shownId;
    const actual = withoutIdsAndTimes(shown.replaceAll(project, '/home/me/MyGame').replaceAll(home, '/home/me'));
    const expected = withoutIdsAndTimes(output);
    if (expected.startsWith('…\n')) expect(actual, command).toContain(expected.slice(1));
    else expect(actual, command).toBe(expected);
  }
});
