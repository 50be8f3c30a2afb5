import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import pidtree from 'pidtree';
import * as z from 'zod/mini';
import { attempt, ignoreFault, messageOf, readJson } from '../../common/files.js';
import { launchEnvironment } from '../../editor/environment.js';
import { Refusal } from '../../queue/refusal.js';
import { stopIfCancelled } from '../call.js';
import { skillFolder } from '../shipped.js';

export interface Launch {
  editor: string;
  project: string;
  timeoutSeconds?: number;
  signal?: AbortSignal;
}

const reportSchema = z.object({
  result: z.optional(z.record(z.string(), z.unknown())),
  error: z.optional(z.looseObject({ code: z.string(), message: z.string() })),
});
const flags = '-unattended -nop4 -nosplash -nullrhi -NoSound -DDC-ForceMemoryCache -stdout -FullStdOutLogOutput';
const keptOutput = 64_000;

/** Runs commandlet.py in a headless editor, and resolves to the result that the script reports. */
export async function runCommandlet(launch: Launch, request: object): Promise<Record<string, unknown>> {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'dsh-unreal-'));
  const [reportFile, logFile] = [path.join(folder, 'report.json'), path.join(folder, 'editor.log')];
  // Unreal reads a backslash in a quoted value as an escape.
  const forUnreal = (file: string): string => file.replaceAll(path.sep, '/');
  const args = [
    launch.project,
    '-run=pythonscript',
    `-script=${forUnreal(path.join(skillFolder(), 'scripts', 'commandlet.py'))}`,
    ...flags.split(' '),
    '-UTF8Output',
    `-abslog=${forUnreal(logFile)}`,
    // A project may silence the compiler's errors, and silence would read as success.
    '-LogCmds=LogBlueprint Log,LogPython Log',
    ...(/^UE4/i.test(path.basename(launch.editor)) ? [] : ['-ddc=InstalledNoZenLocalFallback']),
  ];
  try {
    const env = { ...launchEnvironment(), DSH_UNREAL_REQUEST: JSON.stringify({ ...request, reportFile, logFile }) };
    const { exit, output } = await runEditor(launch, args, env);
    // The editor exits with 1 if anything at all logged an error, so the report decides.
    const { result, error } = readJson(reportFile, reportSchema) ?? {};
    if (result) return result;
    if (error) {
      const { code, message, ...details } = error;
      throw new Refusal(code, message, details);
    }
    const next = 'Check its log, and that the Python Editor Script Plugin is enabled in the project.';
    throw new Refusal('engine_failed', `Unreal ended (${exit}) without a report. ${next}`, { log: lastLines(output) });
  } finally {
    await fs.remove(folder).catch(ignoreFault);
  }
}

async function runEditor(
  { editor, timeoutSeconds = 300, signal }: Launch,
  args: string[],
  env: NodeJS.ProcessEnv,
): Promise<{ exit: string; output: string }> {
  stopIfCancelled(signal);
  const detached = process.platform !== 'win32';
  const child = spawn(editor, args, { env, detached, windowsHide: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-keptOutput)));

  let stopping: Promise<void> | undefined;
  const stop = (): void => void (stopping ??= endTree(child));
  const timer = setTimeout(stop, timeoutSeconds * 1000);
  signal?.addEventListener('abort', stop);
  try {
    await once(child, 'exit');
    // Helpers that outlive the editor keep its pipes open.
    if (!child.stdout.closed) await Promise.race([once(child, 'close'), sleep(500)]);
  } catch (error) {
    throw new Refusal('engine_failed', `${editor} did not start: ${messageOf(error)}. Check the installation.`);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
    child.stdout.destroy();
    child.stderr.destroy();
  }
  if (!stopping) return { exit: child.signalCode ?? `exit code ${child.exitCode}`, output };
  await stopping;
  stopIfCancelled(signal);
  const message = `Unreal did not finish in ${timeoutSeconds} s, and was ended. Raise timeout_seconds.`;
  throw new Refusal('timeout', message, { log: lastLines(output) });
}

async function endTree(child: ChildProcess): Promise<void> {
  const { pid } = child;
  if (pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (process.platform === 'win32') {
    const args = ['/pid', String(pid), '/t', '/f'];
    return void (await promisify(execFile)('taskkill.exe', args, { windowsHide: true }).catch(() => child.kill()));
  }
  // Its workers may have left its process group. pidtree's errors, as for a process that has just ended, have no code.
  const descendants = await pidtree(pid).catch(() => []);
  for (const each of [-pid, ...descendants]) attempt(() => process.kill(each, 'SIGKILL'));
}

function lastLines(output: string): string {
  return output.trimEnd().split(/\r?\n/).slice(-80).join('\n').slice(-6000);
}
