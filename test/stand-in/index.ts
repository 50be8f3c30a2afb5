import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import fs from 'fs-extra';
import { ignoreFault } from '../../src/common/files.js';
import { defaultVersion, ensureInstall } from './install.js';
import { userOf, type User } from './user.js';

export { coreClrVersion, defaultVersion, ensureInstall, isCoreClr, type Install, type Layout } from './install.js';
export { ensureToolchain, type Toolchain } from './toolchain.js';
export { userOf, type Dialog, type User } from './user.js';

/** The saved name of a Rigidbody's drag in the default version. */
export const dragField = defaultVersion >= '6000.1' ? 'm_LinearDamping' : 'm_Drag';

export interface StandInOptions {
  /** A scene to open, relative to the project. By default the scene is untitled. */
  scene?: string;
  unfocused?: boolean;
  /** The system's culture, such as `de-DE`. By default `en-US`. */
  culture?: string;
  /** More of Unity's command line. */
  args?: string[];
  /** `STAND_IN_HOME` is the folder for EditorPrefs. By default each project has its own, under Library/. */
  env?: NodeJS.ProcessEnv;
  /** An install from `ensureInstall`. */
  unityPath?: string;
}

export interface StandIn extends User {
  logFile: string;
  /** The exit code, or null after a kill. */
  exited: Promise<number | null>;
}

let launches = 0;

/** Starts an Editor without waiting for it to load. It does not outlive this process. */
export async function spawnStandIn(projectDir: string, options: StandInOptions = {}): Promise<StandIn> {
  const project = path.resolve(projectDir);
  const unityPath = options.unityPath ?? (await ensureInstall()).unityPath;
  const logFile = path.join(project, 'Logs', `Editor-${process.pid}-${++launches}.log`);
  const args = ['-projectPath', project, '-logFile', logFile, '-standInOwner', String(process.pid)];
  if (options.scene) args.push('-openfile', options.scene);
  const env = {
    STAND_IN_HOME: path.join(project, 'Library/StandIn/home'),
    ...process.env,
    ...(options.unfocused && { STAND_IN_UNFOCUSED: '1' }),
    ...(options.culture && { STAND_IN_CULTURE: options.culture }),
    ...options.env,
  };
  const editor = spawn(unityPath, [...args, ...(options.args ?? [])], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = new Promise<number | null>((resolve) => editor.once('exit', resolve));
  await once(editor, 'spawn');
  return { ...userOf(project, editor.pid), logFile, exited };
}

/** Starts an Editor, and resolves once its first tick has run or a dialog blocks its start. */
export async function startStandIn(projectDir: string, options: StandInOptions = {}): Promise<StandIn> {
  const editor = await spawnStandIn(projectDir, options);
  try {
    await editor.ready();
    return editor;
  } catch (error) {
    const log = (await fs.readFile(editor.logFile, 'utf8').catch(ignoreFault)) ?? '';
    throw new Error(`The stand-in Editor ended with code ${await editor.exited}:\n${log}`, { cause: error });
  }
}
