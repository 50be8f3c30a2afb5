import { setTimeout as sleep } from 'node:timers/promises';
import { isProcessAlive } from '../queue/editor-record.js';
import { failure, success, withFacts, type Envelope } from '../queue/envelope.js';
import { relevantLines } from '../editor/editor-log.js';
import { removeStaleLock, shortGraceMs, unsavedFolders, type HeadlessEditor } from '../editor/headless-editor.js';
import { keep } from '../editor/keeper.js';
import { openProject } from '../editor/open.js';
import { findEditorProcess } from '../editor/processes.js';
import type { WaitOptions } from '../session/options.js';
import type { Session } from '../session/session.js';
import { defaultTimeLimit } from '../session/time-limit.js';
import type { Call, Job } from './jobs.js';

export interface RunOptions extends Omit<WaitOptions, 'waitMs'> {
  /** For a machine without a graphics device. */
  noGraphics?: boolean;
  onNotice?: (text: string) => void;
}

/** For the start and the work together, since a first import can take most of it. */
const usualLimitMs = 3_600_000;
const lostEditor = ['interrupted', 'no_editor', 'editor_exited', 'transport_error'];
const dyingMs = 2000;

/** Starts the project's Editor in batch mode, does one job in it, and sees it gone. */
export async function runHeadless(session: Session, project: string, job: Job, options: RunOptions): Promise<Envelope> {
  const { signal, onProgress, onNotice } = options;
  const { timeoutMs = defaultTimeLimit(project, { command: job.command }, usualLimitMs) } = options;
  const started = performance.now();
  const msLeft = (): number => Math.max(1, Math.round(started + timeoutMs - performance.now()));
  const call: Call = (command, params) =>
    session.call({ projectPath: project, launchesNothing: true }, command, params, {
      timeoutMs: msLeft(),
      signal,
      onProgress,
    });
  const earlier = unsavedFolders(project);
  const own: { editor?: HeadlessEditor } = {};
  const opened = await openProject(project, {
    ...session.config,
    signal,
    onNotice,
    headless: true,
    launchTimeoutMs: timeoutMs,
    installPackageOnLaunch: false,
    jobArgs: [...(job.unityArgs ?? []), ...(options.noGraphics ? ['-nographics'] : [])],
    onHeadless: (editor) => (own.editor = editor),
  });
  const { editor } = own;
  let answer: Envelope = { ...opened, command: job.command };
  if (opened.ok && editor) {
    try {
      answer = await explained(await job.work(call, project), editor);
      onNotice?.('Quitting Unity.');
    } finally {
      await editor.end(!answer.ok && answer.error.ran === 'running' ? shortGraceMs : undefined);
    }
    const unsaved = unsavedFolders(project).find((folder) => !earlier.includes(folder));
    answer = withFacts(answer, { unsaved });
    if (unsaved) answer = warned(answer, `Scenes were changed and not saved. Copies are in ${unsaved}; --save saves.`);
    if (answer.ok && editor.exitCode !== 0)
      answer = warned(answer, `Unity did not quit cleanly, so what was unsaved may be lost. See ${editor.logFile}.`);
  }
  return { ...answer, ms: Math.round(performance.now() - started) };
}

/** Ends the project's headless Editor, whoever started it. */
export async function stopHeadless(project: string): Promise<Envelope> {
  const task = { id: '', command: 'stop' };
  const editor = await findEditorProcess(project);
  if (!editor) return success(task, { stopped: false });
  if (!editor.headless)
    return failure(task, { code: 'invalid_state', message: 'This Editor is not a headless one. Quit it in Unity.' });
  const earlier = unsavedFolders(project);
  await keep(editor.pid, project).end();
  await removeStaleLock(project);
  const unsaved = unsavedFolders(project).find((folder) => !earlier.includes(folder));
  return success(task, { stopped: true, ...(unsaved && { unsaved }) });
}

/** The queue tells only that the Editor is gone or late. Its process and its log tell why. */
async function explained(answer: Envelope, editor: HeadlessEditor): Promise<Envelope> {
  if (answer.ok) return answer;
  if (lostEditor.includes(answer.error.code)) {
    for (const end = performance.now() + dyingMs; isProcessAlive(editor.pid) && performance.now() < end;)
      await sleep(20);
    if (!isProcessAlive(editor.pid)) return { ...answer, error: { ...answer.error, ...(await editor.whyEnded()) } };
  } else if (!['timeout', 'build_failed'].includes(answer.error.code)) return answer;
  return withFacts(answer, { logFile: editor.logFile, log: await relevantLines(editor.logFile) });
}

function warned(answer: Envelope, message: string): Envelope {
  return { ...answer, logs: [...(answer.logs ?? []), { type: 'warning', message }] };
}
