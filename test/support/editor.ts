import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { ignoreFault } from '../../src/common/files.js';
import { connect } from '../../src/client/index.js';
import { installPackage } from '../../src/editor/install.js';
import { layoutOf } from '../../src/queue/layout.js';
import { startStandIn, type StandIn, type StandInOptions } from '../stand-in/index.js';
import { shareCompiler } from './compiler-cache.js';
import './user-folder.js';

/** With UNITY_PATH set, the end-to-end tests run on that Editor. Those that need a person at it are skipped. */
export const realUnity = process.env.UNITY_PATH;

export type ProjectFiles = Record<string, string | Buffer>;

/** A new project with the package installed, under a path that has spaces and is not ASCII. */
export async function createProject(files: ProjectFiles = {}, copyOf?: string) {
  const project = await fs.realpath(await fs.mkdtemp(path.join(tmpdir(), 'bridge プロジェクト ')));
  if (copyOf) await copyWritable(copyOf, project);
  for (const folder of ['Assets', 'ProjectSettings']) await fs.ensureDir(path.join(project, folder));
  for (const [name, content] of Object.entries(files)) await fs.outputFile(path.join(project, name), content);
  await installPackage(project);
  return project;
}

async function copyWritable(from: string, to: string) {
  for (const name of await fs.readdir(from, { recursive: true, encoding: 'utf8' }))
    if ((await fs.stat(path.join(from, name))).isFile())
      await fs.outputFile(path.join(to, name), await fs.readFile(path.join(from, name)));
}

/** Opens a project, unfocused unless told otherwise, and resolves once the bridge serves it. */
export async function openEditor(project: string, options: StandInOptions = {}) {
  const layout = layoutOf(project);
  const earlier = await fs.readJson(layout.editorRecord).catch(ignoreFault);
  const keepCompiler = await shareCompiler(project);
  const process = realUnity
    ? await startUnity(project, options)
    : await startStandIn(project, { unfocused: true, ...options });
  const bridge = connect({ projectPath: project });
  const record = () => fs.readJson(layout.editorRecord).catch(ignoreFault);
  let hasExited = false;
  void process.exited.then(() => (hasExited = true));
  for (let now; !now || now.session === earlier?.session; now = await record()) {
    if (hasExited || (await process.dialog?.())) {
      await process.kill();
      throw new Error(`The bridge did not start:\n${await fs.readFile(process.logFile, 'utf8')}`);
    }
    await sleep(10);
  }
  const close = async () => {
    await bridge.close();
    await process.kill();
    await keepCompiler();
  };
  return { ...(process as StandIn), project, layout, bridge, record, close };
}

export type Editor = Awaited<ReturnType<typeof openEditor>>;

async function startUnity(project: string, { scene, args = [] }: StandInOptions) {
  const logFile = path.join(project, 'Logs', 'Editor.log');
  const open = scene ? ['-openfile', path.join(project, scene)] : [];
  const unity = spawn(realUnity!, ['-projectPath', project, '-logFile', logFile, ...open, ...args], {
    stdio: 'ignore',
  });
  const exited = once(unity, 'exit');
  const quit = async () => {
    await connect({ projectPath: project }).eval('EditorApplication.Exit(0)');
    await exited;
  };
  const kill = async () => {
    unity.kill('SIGKILL');
    await exited;
  };
  return { pid: unity.pid, logFile, exited, quit, dialog: undefined, kill };
}
