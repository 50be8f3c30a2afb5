import type { Bridge } from '../../client/bridge.js';
import type { CallOptions } from '../../client/options.js';
import { Router } from '../../client/router.js';
import { configFromEnvironment, type Config } from '../../editor/config.js';
import type { Where } from '../../editor/routing.js';
import { projectOfThisCli } from '../../editor/shipped.js';
import type { Envelope } from '../../queue/envelope.js';
import { messageOf } from '../../common/files.js';
import { progressPrinter, remark } from './output.js';
import { numberFlag, UsageError, type Invocation } from './subcommand.js';

// The copy inside a project serves sandboxes, which stop a shell call at 45 s.
const sandboxWaitMs = 35_000;

type Use = (router: Router, where: Where, options: CallOptions) => Promise<Envelope>;

/** Ctrl+C cancels through `options.signal`. */
export function withRouter(invocation: Invocation, use: Use): Promise<Envelope> {
  const interrupt = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => interrupt.abort());
  return connected(invocation, (router, where, options) =>
    use(router, where, { ...options, signal: interrupt.signal }),
  );
}

/** Ctrl+C just ends the process, and no Editor is launched. */
export function withBridge(
  invocation: Invocation,
  command: string,
  use: (bridge: Bridge, options: CallOptions) => Promise<Envelope>,
): Promise<Envelope> {
  return connected(invocation, (router, where, options) =>
    router.use(where, command, (bridge) => use(bridge, options)),
  );
}

async function connected(invocation: Invocation, use: Use): Promise<Envelope> {
  const { flags } = invocation;
  const router = new Router(configOf(invocation), {
    origin: 'cli',
    leavesHeadless: true,
    onNotice: flags.json ? undefined : remark,
  });
  const ownProject = projectOfThisCli();
  const options = {
    timeoutMs: numberFlag(invocation, 'timeout-ms'),
    waitMs: numberFlag(invocation, 'wait-ms') ?? (ownProject ? sandboxWaitMs : undefined),
    dryRun: flags['dry-run'] ? true : undefined,
    onProgress: flags.json ? undefined : progressPrinter(),
  };
  try {
    return await use(
      router,
      { projectPath: (flags.project as string | undefined) ?? ownProject, cwd: process.cwd() },
      options,
    );
  } finally {
    await router.close();
  }
}

export function configOf({ flags }: Invocation): Config {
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
