import { execFile } from 'node:child_process';
import path from 'node:path';
import fs from 'fs-extra';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { attempt } from '../../src/common/files.js';
import { readAttachment } from '../../src/queue/attachments.js';
import type { StandInOptions } from '../stand-in/index.js';
import { createProject, openEditor, realUnity, type Editor, type ProjectFiles } from './editor.js';
import { removeUserFolder } from './user-folder.js';
import { skipForStandIn } from './without-stand-in.js';

// Vitest ends its workers without an exit event.
afterAll(removeUserFolder);

const hasEditor = !process.env.NO_STAND_IN || !!realUnity;

/** Asking for an Editor skips a test where there is none. This does so before slow preparations. */
export function needEditor() {
  if (!hasEditor) skipForStandIn();
}

export interface Setup extends StandInOptions {
  files?: ProjectFiles;
  copyOf?: string;
}

/** One Editor for all the tests of a file. Where there is none, the tests that touch it are skipped. */
export function sharedEditor({ files, copyOf, ...options }: Setup = {}) {
  const editor = {} as Editor;
  if (!hasEditor) return new Proxy(editor, { get: skipForStandIn });
  beforeAll(async () => void Object.assign(editor, await openEditor(await createProject(files, copyOf), options)));
  afterAll(async () => {
    await editor.close?.();
    if (editor.project) await fs.remove(editor.project);
  });
  return editor;
}

/** A project for this test alone. */
export async function ownProject(files?: ProjectFiles, copyOf?: string) {
  const project = await createProject(files, copyOf);
  onTestFinished(() => fs.remove(project));
  return project;
}

/** An Editor for this test alone: on a new project, or on one that an earlier Editor had. */
export async function ownEditor({ files, copyOf, ...options }: Setup = {}, project?: string) {
  needEditor();
  const editor = await openEditor(project ?? (await ownProject(files, copyOf)), options);
  onTestFinished(editor.close);
  return editor;
}

/** The result of a call that must succeed. */
export async function resultOf(answer: Promise<any>) {
  const envelope = await answer;
  expect(envelope.error).toBeUndefined();
  return envelope.result;
}

export const valueOf = async (answer: Promise<any>) => (await resultOf(answer)).value;

/** The error of a call that must fail. */
export async function errorOf(answer: Promise<any>) {
  const envelope = await answer;
  expect(envelope, JSON.stringify(envelope)).toMatchObject({ ok: false });
  return envelope.error;
}

export const taskScript = (body: string, name = 'Task_Test') =>
  `using UnityEngine;\nusing UnityEditor;\npublic static class ${name}\n{\n  public static object Run()\n  {\n    ${body}\n  }\n}\n`;

export function drop(editor: Editor, fileName: string, content: string | Buffer | object) {
  const isJson = typeof content === 'object' && !Buffer.isBuffer(content);
  return fs.writeFile(path.join(editor.layout.queue, fileName), isJson ? JSON.stringify(content) : content);
}

/** Reads a task's answer as a program without our client would. */
export async function answerTo(editor: Editor, id: string) {
  const result = path.join(editor.layout.results, `result_${id}`);
  await expect.poll(() => fs.pathExists(`${result}.done`)).toBe(true);
  return fs.readJson(`${result}.json`);
}

export async function historyOf({ layout }: Pick<Editor, 'layout'>) {
  const names = (await fs.readdir(layout.history)).filter((name) => name.endsWith('.jsonl')).sort();
  const text = names.map((name) => fs.readFileSync(path.join(layout.history, name), 'utf8')).join('');
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .map((record) => {
      for (const part of ['envelope', 'files', 'changes'].filter((name) => record[`${name}File`]))
        record[part] = JSON.parse(readAttachment(layout.history, record[`${part}File`]).toString());
      return record;
    });
}

let gates = 0;

/** Starts a task that lasts until it is released: holding the main thread, or spanning frames. */
export async function hold(editor: Editor, kind: 'blocking' | 'spanning', options = {}) {
  const gate = `gate-${++gates}`;
  // No guard can stop a wait that runs none of the script's own code.
  const wait =
    kind === 'blocking' ? `System.Threading.SpinWait.SpinUntil(isOpen);` : 'while (!isOpen()) yield return null;';
  const code = `System.IO.File.WriteAllText("${gate}.id", DSH.UnityBridge.TaskContext.Current.Id);
    var exists = typeof(System.IO.File).GetMethod("Exists");
    var isOpen = (Func<bool>)Delegate.CreateDelegate(typeof(Func<bool>), "${gate}", exists);
    ${wait}`;
  const answer = editor.bridge.eval(code, options);
  const readId = () => attempt(() => fs.readFileSync(path.join(editor.project, `${gate}.id`), 'utf8')) ?? 'none yet';
  await expect.poll(async () => (await editor.record())?.task?.id === readId()).toBe(true);
  const id = readId();
  const release = async () => {
    await fs.writeFile(path.join(editor.project, gate), '');
    return answer;
  };
  return { id, answer, release };
}

export const cliPath = path.resolve(import.meta.dirname, '../../dist/bin.cjs');

/** Runs the built CLI. */
export function cli(
  args: string[],
  { input = '', cwd, env = process.env }: { cwd?: string; input?: string | Buffer; env?: any } = {},
) {
  // The CLI uses no network, and reading extra certificates can treble the start of Node.
  const options = { cwd, env: { ...env, NODE_EXTRA_CA_CERTS: undefined } };
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, [cliPath, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}
