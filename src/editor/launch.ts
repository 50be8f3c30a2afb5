import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';
import { projectLog } from './editor-log.js';
import { launchEnvironment } from './environment.js';
import type { EditorProcess } from './processes.js';
import { writtenAt } from './project.js';

const turnExpiresMs = 60_000;

/** Starts an Editor that outlives this process. `args` is more of Unity's command line. */
export async function launchEditor(
  unityPath: string,
  project: string,
  args: string[],
): Promise<EditorProcess & { child: ChildProcess }> {
  const logFile = projectLog(project);
  await fs.ensureDir(path.dirname(logFile));
  // The lines of an earlier run must not be taken for this one's.
  attempt(() => fs.renameSync(logFile, logFile.replace(/\.log$/, '-prev.log')));
  const commandLine = ['-projectPath', project, '-logFile', logFile, ...args];
  const env = launchEnvironment();
  const editor = spawn(unityPath, commandLine, { cwd: project, env, detached: true, stdio: 'ignore' });
  await once(editor, 'spawn');
  editor.unref();
  return { pid: editor.pid as number, logFile, child: editor };
}

/** Why the caller may not add these to Unity's command line, if so. */
export function whyNotArgs(args: string[]): string | undefined {
  const own = args.find((arg) => /^--?(projectPath|createProject|logFile|dshHeadless)(=|$)/i.test(arg));
  if (own) return `The bridge sets ${own} itself. Leave it out of 'args'.`;
  const work = args.find((arg) =>
    /^--?(executeMethod|(im|ex)portPackage|run\w*Tests|build(\w+Player)?)(=|$)/i.test(arg),
  );
  return work && `${work} would run outside the project's mode and history. Open Unity without it, then send a task.`;
}

/** Lets one process at a time look for a project's Editor and start one. */
export async function inLaunchTurn<T>(project: string, action: () => Promise<T>): Promise<T> {
  const lock = path.join(project, 'Library', 'DSHUnityBridge', 'launching');
  await fs.ensureDir(path.dirname(lock));
  while (!tryCreate(lock)) {
    const age = Math.abs(Date.now() - (writtenAt(lock) ?? Date.now()));
    if (age > turnExpiresMs) await fs.remove(lock);
    else await sleep(50);
  }
  try {
    return await action();
  } finally {
    attempt(() => fs.rmdirSync(lock));
  }
}

function tryCreate(folder: string): boolean {
  try {
    fs.mkdirSync(folder);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
