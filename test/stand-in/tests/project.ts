import { tmpdir } from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished } from 'vitest';
import { spawnStandIn, startStandIn, type StandIn, type StandInOptions } from '../index.js';

const usings = ['System', 'System.IO', 'System.Linq', 'System.Threading', 'UnityEditor', 'UnityEngine'];

/** An Editor script. Its `Say` writes a line that `said` reads back. */
export const script = (members: string) => `${usings.map((name) => `using ${name};`).join(' ')}
[InitializeOnLoad] static class Probe {
  static void Say(object text) => Console.WriteLine("said: " + text);
  ${members}
}`;

export async function said(editor: StandIn) {
  return [...(await fs.readFile(editor.logFile, 'utf8')).matchAll(/^said: (.*)$/gm)].map((match) => match[1]);
}

export async function makeProject(files: Record<string, string | Buffer> = {}) {
  const project = await fs.mkdtemp(path.join(tmpdir(), 'stand-in プロジェクト '));
  onTestFinished(() => fs.remove(project));
  await fs.ensureDir(path.join(project, 'Assets'));
  for (const [name, content] of Object.entries(files)) await fs.outputFile(path.join(project, name), content);
  return project;
}

export async function open(project: string, options?: StandInOptions) {
  const editor = await startStandIn(project, options);
  onTestFinished(editor.kill);
  return editor;
}

/** Runs `Probe.Run` in batch mode, and returns what it said. */
export async function runBatch(project: string, args = ['-quit']) {
  const editor = await spawnStandIn(project, { args: ['-batchmode', '-executeMethod', 'Probe.Run', ...args] });
  onTestFinished(editor.kill);
  expect(await editor.exited, await fs.readFile(editor.logFile, 'utf8')).toBe(0);
  return said(editor);
}
