import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import fs from 'fs-extra';
import { onTestFinished } from 'vitest';
import { arena, checkout, guide } from '../cowork/examples.js';

export const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd })).stdout;

/** A folder outside the checkout, for this test alone. */
export async function elsewhere() {
  const folder = await fs.realpath(await fs.mkdtemp(path.join(tmpdir(), 'bridge-delivery-')));
  onTestFinished(() => fs.remove(folder));
  return folder;
}

/** The sample project, with nothing of the bridge in it. */
export async function untouchedArena() {
  const project = path.join(await elsewhere(), 'My Game');
  await fs.copy(arena.copyOf, project);
  for (const [file, text] of Object.entries(guide)) await fs.outputFile(path.join(project, file), text);
  return project;
}

/** What a clone holds: nothing built, and nothing installed. */
export async function unbuiltCopy() {
  const copy = path.join(await elsewhere(), 'bridge.git');
  const isSource = (file: string) => !/^(\.git|node_modules|dist)$|\.(tgz|zip)$/.test(path.relative(checkout, file));
  await fs.copy(checkout, copy, { filter: isSource });
  return copy;
}

export async function commitAll(folder: string) {
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '-A'], [...author, 'commit', '-qm', 'All']]) await run(folder, 'git', ...args);
}

export async function packTarball(into: string) {
  return JSON.parse(await run(into, 'npm', 'pack', '--ignore-scripts', '--json', checkout))[0];
}

export async function coworkZip() {
  const folder = await elsewhere();
  const zip = path.join(folder, 'plugin.zip');
  await run(checkout, 'npm', 'run', '--ignore-scripts', 'zip', '--', zip);
  const entries = unzipSync(await fs.readFile(zip));
  for (const [name, bytes] of Object.entries(entries)) await fs.outputFile(path.join(folder, name), bytes);
  return { zip, names: Object.keys(entries), unpacked: path.join(folder, 'unity-bridge') };
}
