import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { isProcessAlive, readEditorRecord } from '../queue/editor-record.js';
import { failure, success, type Envelope, type TaskError } from '../queue/envelope.js';
import { listFolder, messageOf } from '../common/files.js';
import { layoutOf } from '../queue/layout.js';
import { chooseEditor } from './choice.js';
import type { Config } from './config.js';
import { defaultLog, relevantLines } from './editor-log.js';
import { lacksDisplay } from './environment.js';
import { HeadlessEditor, shortGraceMs, unsavedFolders } from './headless-editor.js';
import { installPackage, packageState } from './install.js';
import { packageFolder } from './package-source.js';
import { leaseFile } from './keeper.js';
import { inLaunchTurn, launchEditor, whyNotArgs } from './launch.js';
import { findEditorProcess, instanceFile, lockFile, type EditorProcess } from './processes.js';
import { writtenAt } from './project.js';

export interface OpenOptions extends Omit<Config, 'projectPath' | 'requestTimeoutMs' | 'autoLaunch'> {
  /** Ends the waiting, and leaves an Editor with windows to start. */
  signal?: AbortSignal;
  /** Told what a person at the Editor should know. */
  onNotice?: (text: string) => void;
  /** Handed a headless Editor as soon as it is launched. The caller must end or release it. */
  onHeadless: (editor: HeadlessEditor) => void;
  /** Unity's arguments for a job that needs an Editor of its own, and scripts that compile. */
  jobArgs?: string[];
  /** More of Unity's command line. */
  args?: string[];
}

interface Start {
  editor: EditorProcess;
  facts: {
    launched: boolean;
    package?: string;
    earlierCopy?: string;
    unityPath?: string;
    projectVersion?: string;
    staleLockfile?: boolean;
    headless?: true;
    unsaved?: string;
  };
  /** Why waiting long is of no use. */
  obstacle?: string;
  own?: HeadlessEditor;
}

const task = { id: '', command: 'open' };
const waitMs = { poll: 50, beat: 600, despiteObstacle: 5000 };
// With compile errors Unity would otherwise ask about Safe Mode or quit, before any package has loaded.
const despiteErrors = ['-ignorecompilererrors'];

const noDisplay =
  " It had no screen, since DISPLAY is not set: open it headless, or set DISPLAY and XAUTHORITY, as in an MCP server's env.";

/** Sees to it that one Editor has the project open, and waits until its bridge runs. */
export async function openProject(project: string, options: OpenOptions): Promise<Envelope> {
  const deadline = performance.now() + options.launchTimeoutMs;
  const refusal = whyNotArgs(options.args ?? []);
  if (refusal) return failure(task, { code: 'invalid_param', message: refusal });
  try {
    if (!options.jobArgs && (await isServed(project))) {
      const editor = fs.existsSync(leaseFile(project)) ? await findEditorProcess(project) : undefined;
      return success(task, { launched: false, ...(editor?.headless && { headless: true }) });
    }
    const start = await inLaunchTurn(project, () => findOrLaunch(project, options));
    if ('code' in start) return failure(task, start);
    const patience = start.obstacle ? Math.min(deadline, performance.now() + waitMs.despiteObstacle) : deadline;
    const error = await awaitBridge(project, start, patience, options.signal);
    if (error && start.own) return failure(task, await abandon(start.own, error));
    const logFile = start.editor.logFile ?? defaultLog(project);
    const facts = { ...start.facts, pid: start.editor.pid, logFile };
    return error ? failure(task, { ...error, ...facts, log: await relevantLines(logFile) }) : success(task, facts);
  } catch (error) {
    const message = `${messageOf(error)}. Check that the project is writable and that the Editor can be run.`;
    return failure(task, { code: 'transport_error', message });
  }
}

async function findOrLaunch(project: string, options: OpenOptions): Promise<Start | TaskError> {
  const running = await findEditorProcess(project);
  if (running && options.jobArgs) return alreadyOpen(running);
  if (running) {
    const provided = await providePackage(project, options);
    options.onNotice?.('Unity has the project open. Waiting for the bridge.');
    return {
      editor: running,
      facts: { launched: false, ...provided, headless: running.headless },
      obstacle: obstacleOf(provided.package) ?? unnoticed(project),
    };
  }

  const choice = chooseEditor(project, options.unityPath);
  if ('code' in choice) return choice;
  const { unityPath, version, projectVersion } = choice;
  const provided = await providePackage(project, options);
  const args = [...(options.jobArgs ?? despiteErrors), ...(options.args ?? [])];
  const staleLockfile = fs.existsSync(lockFile(project));
  const facts = {
    launched: true,
    ...provided,
    unityPath,
    projectVersion,
    staleLockfile,
    unsaved: unsavedFolders(project).at(-1),
  };
  if (options.headless) {
    const message = 'The project lacks the package, and a headless start installs nothing. Run "unity-bridge install".';
    if (obstacleOf(provided.package)) return { code: 'package_not_installed', message };
    const own = await HeadlessEditor.launch(unityPath, project, options.headlessIdleMs, args);
    options.onHeadless(own);
    options.onNotice?.(`Starting ${unityPath} in batch mode. It logs to ${own.logFile}.`);
    return { editor: own, own, facts: { ...facts, headless: true } };
  }
  const editor = await launchEditor(unityPath, project, args);
  const question =
    projectVersion && version !== projectVersion ? ` The project is on ${projectVersion}, so Unity may ask first.` : '';
  options.onNotice?.(`Starting ${unityPath}.${question}`);
  return { editor, facts, obstacle: obstacleOf(provided.package) };
}

function alreadyOpen({ pid, headless }: EditorProcess): TaskError {
  const close = headless ? 'end it with "unity-bridge headless stop"' : 'quit it';
  const message = `Unity has the project open. Use that Editor with "unity-bridge call" or "run", or ${close}.`;
  return { code: 'already_open', message, pid };
}

/** Nobody could see or quit a headless Editor that does not serve. */
async function abandon(editor: HeadlessEditor, { code }: TaskError): Promise<TaskError> {
  if (code === 'editor_exited') return editor.whyEnded();
  await editor.end(shortGraceMs);
  if (code === 'cancelled') return { code, message: 'The start was cancelled, and Unity was ended.' };
  const message = 'The bridge did not come up in time, and Unity was ended. A first import can need a longer timeout.';
  return { code: 'timeout', message, logFile: editor.logFile, log: await relevantLines(editor.logFile) };
}

/** An edited package is used as it is. */
async function providePackage(
  project: string,
  { installPackageOnLaunch, headless }: OpenOptions,
): Promise<{ package: string; earlierCopy?: string }> {
  const answer = installPackageOnLaunch && !headless ? await installPackage(project) : undefined;
  if (!answer?.ok) return { package: await packageState(project) };
  const { state, earlierCopy } = answer.result;
  return { package: String(state), ...(typeof earlierCopy === 'string' && { earlierCopy }) };
}

function obstacleOf(state: string): string | undefined {
  return state === 'missing' || state === 'of dsh-unity-2022'
    ? 'The project lacks the package: run "unity-bridge install", then click on Unity once.'
    : undefined;
}

function unnoticed(project: string): string | undefined {
  const installedAt = writtenAt(path.join(packageFolder(project), 'package.json')) ?? 0;
  const startedAt = writtenAt(instanceFile(project)) ?? Infinity;
  if (installedAt <= startedAt || fs.existsSync(layoutOf(project).editorRecord)) return undefined;
  return 'Unity has yet to import the package: click on it once, fix any compile errors, and open again.';
}

async function awaitBridge(
  project: string,
  start: Start,
  deadline: number,
  signal?: AbortSignal,
): Promise<TaskError | undefined> {
  while (!(await isServed(project))) {
    if (signal?.aborted) return { code: 'cancelled', message: 'The waiting was cancelled. Unity goes on starting.' };
    if (!isProcessAlive(start.editor.pid)) {
      // Unity sometimes restarts itself, and unityPath may be a script that starts it.
      const successor = start.own ? undefined : await findEditorProcess(project);
      const message = 'Unity ended before the bridge came up. Mend what its log shows, and open again.';
      if (!successor) return { code: 'editor_exited', message: message + (lacksDisplay() ? noDisplay : '') };
      start.editor = { ...start.editor, pid: successor.pid };
    }
    if (performance.now() >= deadline)
      return { code: 'bridge_unavailable', message: `Unity runs, but the bridge does not. ${adviceFor(start)}` };
    await sleep(waitMs.poll);
  }
  return undefined;
}

function adviceFor({ obstacle, facts }: Start): string {
  const usual = 'Dismiss any dialog in Unity, or let its import finish, and open again.';
  const lock = ' If it says that the project is already open, quit it and delete Temp/UnityLockfile first.';
  return obstacle ?? usual + (facts.staleLockfile ? lock : '');
}

/** A heartbeat is proof even from a sandbox, and the files of a crashed Editor do not beat. */
async function isServed(project: string): Promise<boolean> {
  const layout = layoutOf(project);
  const pulse = (): string => listFolder(layout.root).find((name) => name.startsWith('pulse_')) ?? '';
  const first = pulse();
  for (const end = performance.now() + waitMs.beat; first && performance.now() < end; await sleep(waitMs.poll))
    if (![first, ''].includes(pulse())) return readEditorRecord(layout)?.state !== 'starting';
  return false;
}
