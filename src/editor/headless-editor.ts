import type { ChildProcess } from 'node:child_process';
import path from 'node:path';
import fs from 'fs-extra';
import type { TaskError } from '../queue/envelope.js';
import { attempt, listFolder } from '../common/files.js';
import { licenceTrouble, projectLog, relevantLines } from './editor-log.js';
import { lacksDisplay } from './environment.js';
import { keep, leaseFile, type Keeper } from './keeper.js';
import { inLaunchTurn, launchEditor } from './launch.js';
import { findEditorProcess, headlessFlag, lockFile } from './processes.js';

/** For an Editor that has no work to keep, or cannot get to it. */
export const shortGraceMs = 2000;

const causes = [
  {
    sign: /another unity instance/i,
    code: 'already_open',
    message: 'Another Unity has the project open. Quit it, and try again.',
  },
  {
    sign: /scripts have compiler errors/i,
    code: 'compile_error',
    message: "The project's scripts do not compile. Fix the errors in the log.",
  },
  {
    sign: licenceTrouble,
    code: 'no_license',
    message: 'Unity has no valid licence. Sign in to Unity Hub as this user, or activate a licence for this machine.',
  },
];

/** An Editor in batch mode that this process has started, and answers for. */
export class HeadlessEditor {
  readonly pid: number;
  readonly logFile: string;
  private readonly keeper: Keeper;
  private readonly exited: Promise<unknown>;

  private constructor(
    private readonly child: ChildProcess,
    private readonly project: string,
  ) {
    this.pid = child.pid as number;
    this.logFile = projectLog(project);
    this.keeper = keep(this.pid, project);
    // At once, since the pid may soon be another program's.
    this.exited = new Promise((resolve) => child.once('exit', resolve)).then(() => this.keeper.end(0));
  }

  /** Call it in the launch turn. */
  static async launch(unityPath: string, project: string, idleMs: number, args: string[]): Promise<HeadlessEditor> {
    await fs.outputFile(leaseFile(project), '');
    const graphics = lacksDisplay() && !args.includes('-nographics') ? ['-nographics'] : [];
    const batch = ['-batchmode', ...graphics, headlessFlag, String(Math.ceil(idleMs))];
    return new HeadlessEditor((await launchEditor(unityPath, project, [...batch, ...args])).child, project);
  }

  /** Resolves when it and its helper processes are gone. */
  async end(graceMs?: number): Promise<void> {
    const wasRunning = this.child.exitCode === null && this.child.signalCode === null;
    this.child.ref();
    await this.keeper.end(graceMs);
    await this.exited;
    if (wasRunning) await removeStaleLock(this.project);
  }

  release(): void {
    this.keeper.release();
  }

  /** Null if it was killed or still runs. */
  get exitCode(): number | null {
    return this.child.exitCode;
  }

  /** Why it has ended by itself, once it has. */
  async whyEnded(): Promise<TaskError> {
    await this.end();
    const { exitCode, signalCode } = this.child;
    const log = await relevantLines(this.logFile);
    const how = signalCode ? `by ${signalCode}` : `with exit code ${exitCode}`;
    const { code, message } = (!signalCode && causes.find(({ sign }) => log.some((line) => sign.test(line)))) || {
      code: 'editor_exited',
      message: `Unity ended ${how}. Mend what its log shows, and try again.`,
    };
    return { code, message, ...(signalCode ? { signal: signalCode } : { exitCode }), logFile: this.logFile, log };
  }
}

/** A killed Editor leaves its lock file, which would keep offline edits out. */
export async function removeStaleLock(project: string): Promise<void> {
  if (!fs.existsSync(lockFile(project))) return;
  await inLaunchTurn(project, async () => {
    if (!(await findEditorProcess(project))) attempt(() => fs.unlinkSync(lockFile(project)));
  });
}

/** The folders in which headless Editors have left copies of unsaved scenes, oldest first. */
export function unsavedFolders(project: string): string[] {
  const folder = 'Logs/UnsavedScenes';
  return listFolder(path.join(project, folder))
    .sort()
    .map((name) => `${folder}/${name}`);
}
