import { messageOf } from '../../common/files.js';
import type { Config } from '../../editor/config.js';
import type { Where } from '../../editor/routing.js';
import { projectOfThisCli } from '../../editor/shipped.js';
import type { Envelope } from '../../queue/envelope.js';
import type { CallOptions } from '../../session/options.js';
import type { Session } from '../../session/session.js';
import { progressPrinter, remark } from './output.js';
import { numberFlag, textFlag, UsageError, type Invocation } from './subcommand.js';

// The copy inside a project serves sandboxes, which stop a shell call at 45 s.
const sandboxWaitMs = 35_000;

type Use = (session: Session, where: Where, options: CallOptions) => Promise<Envelope>;

/** Every subcommand gets its project from this session. Ctrl+C cancels through `options.signal`. */
export async function withSession(invocation: Invocation, use: Use, { endsAtCtrlC = false } = {}): Promise<Envelope> {
  const { flags } = invocation;
  const { Session } = await import('../../session/session.js');
  const host = { origin: 'cli', lastsOneCall: true, onNotice: flags.json ? undefined : remark };
  const session = new Session(await configOf(invocation), host);
  const ownProject = projectOfThisCli();
  const where = { projectPath: textFlag(invocation, 'project') ?? ownProject, cwd: process.cwd() };
  const options = {
    timeoutMs: numberFlag(invocation, 'timeout-ms'),
    waitMs: numberFlag(invocation, 'wait-ms') ?? (ownProject ? sandboxWaitMs : undefined),
    dryRun: flags['dry-run'] ? true : undefined,
    signal: endsAtCtrlC ? undefined : interruption(),
    onProgress: flags.json ? undefined : progressPrinter(),
  };
  try {
    return await use(session, where, options);
  } finally {
    await session.close();
  }
}

/** For work that has nothing to cancel, so that Ctrl+C ends the process. */
export function withProject(
  invocation: Invocation,
  command: string,
  use: (project: string, session: Session, options: CallOptions) => Promise<Envelope>,
): Promise<Envelope> {
  const inProject: Use = (session, where, options) =>
    session.inProject(where, command, (project) => use(project, session, options));
  return withSession(invocation, inProject, { endsAtCtrlC: true });
}

/** From now on, the first Ctrl+C aborts this signal in place of ending the process. */
export function interruption(signals = ['SIGINT', 'SIGTERM']): AbortSignal {
  const interrupt = new AbortController();
  for (const name of signals) process.once(name, () => interrupt.abort());
  return interrupt.signal;
}

async function configOf({ flags }: Invocation): Promise<Config> {
  const { configFromEnvironment } = await import('../../editor/config.js');
  let config;
  try {
    config = configFromEnvironment();
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
  if (typeof flags['unity-path'] === 'string') config.unityPath = flags['unity-path'];
  if (flags['auto-launch']) config.autoLaunch = true;
  if (flags.headless) config.headless = true;
  if (flags['no-install']) config.installPackageOnLaunch = false;
  return config;
}
