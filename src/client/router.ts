import { parseConfig, type Config } from '../editor/config.js';
import type { HeadlessEditor } from '../editor/headless-editor.js';
import { runningEditors } from '../editor/instances.js';
import { canonical, findProject } from '../editor/project.js';
import { namedProject, notAProject, onlyOpenProject, type Where } from '../editor/routing.js';
import { failure, type Envelope } from '../queue/envelope.js';
import { Bridge } from './bridge.js';
import { timerDelay, type CallOptions, type WaitOptions } from './options.js';

export interface RouterOptions {
  /** Who asks, as the history will show it. */
  origin: string;
  /** Told what a person should know while an Editor starts. */
  onNotice?: (text: string) => void;
  /** For a host that lasts one call: a headless Editor that serves stays after it, until it has been idle too long. */
  leavesHeadless?: boolean;
}

export interface OpenOptions extends WaitOptions {
  /** Replaces the configured `headless`. */
  headless?: boolean;
}

const openTask = { id: '', command: 'open' };

/** Sends each call of a host to the Editor that it is meant for, over one connection for each project. */
export class Router {
  readonly config: Config;
  private readonly bridges = new Map<string, Bridge>();
  private readonly openings = new Map<Bridge, Promise<Envelope>>();
  private readonly headlessEditors: HeadlessEditor[] = [];
  private readonly closing = new AbortController();

  /** Throws if the configuration is invalid. Every method resolves to an envelope. */
  constructor(
    config: Partial<Config>,
    private readonly options: RouterOptions,
  ) {
    this.config = parseConfig(config);
  }

  /** Runs a command, `eval` and `run_script` included, with `requestTimeoutMs` and `autoLaunch`. */
  call(
    where: Where,
    command: string,
    params: Record<string, unknown> = {},
    options: CallOptions = {},
  ): Promise<Envelope> {
    return this.use(where, command, async (bridge) => {
      const started = performance.now();
      const answer = await bridge.call(command, params, this.timed(options));
      const foundNone = !answer.ok && answer.error.code === 'no_editor' && answer.error.ran === 'no';
      // An answer with an instance is from an Editor that the user has just closed.
      if (!foundNone || answer.instance || !this.config.autoLaunch || options.dryRun) return answer;

      const opened = await this.opening(bridge, this.config, waitLeft(options, started));
      if (opened.ok) return bridge.call(command, params, this.timed(waitLeft(options, started)));
      const starting = { code: 'no_editor', message: 'Unity is still starting. Send the call again.' };
      return failure(answer, { ...(opened.error.code === 'pending' ? starting : opened.error), ran: 'no' });
    });
  }

  /** Hands over the project's connection, for `wait` and `cancel`. It launches nothing. */
  async use(where: Where, command: string, action: (bridge: Bridge) => Promise<Envelope>): Promise<Envelope> {
    const project = namedProject(where, this.config.projectPath) ?? (await onlyOpenProject());
    if (typeof project !== 'string') return failure({ id: '', command }, project);
    const closed = { code: 'cancelled', message: 'The host has shut down.', ran: 'no' } as const;
    if (this.closing.signal.aborted) return failure({ id: '', command }, closed);
    const key = canonical(project);
    const bridge = this.bridges.get(key) ?? new Bridge(project, this.options.origin);
    this.bridges.set(key, bridge);
    return action(bridge);
  }

  /** The Editor's status. The open Editors and the installed builds come with it, or with the error. */
  async status(where: Where, options: CallOptions = {}): Promise<Envelope> {
    const { installedEditors } = await import('../editor/installations.js');
    const { editors, staleRecords } = await runningEditors();
    const machine = { editors, installedEditors: installedEditors(), ...(staleRecords.length > 0 && { staleRecords }) };
    const answer = await this.use(where, 'status', (bridge) => bridge.call('status', {}, this.timed(options)));
    return answer.ok
      ? { ...answer, result: { ...answer.result, ...machine } }
      : { ...answer, error: { ...answer.error, ...machine } };
  }

  /** Launches the Editor unless one has the project, and gives its status. `timeoutMs` replaces `launchTimeoutMs`. */
  open(
    where: Where,
    { timeoutMs, waitMs, signal, headless = this.config.headless }: OpenOptions = {},
  ): Promise<Envelope> {
    return this.use(where, 'open', async (bridge) => {
      const started = performance.now();
      const config = { ...this.config, headless, launchTimeoutMs: timeoutMs ?? this.config.launchTimeoutMs };
      const opened = await this.opening(bridge, config, { waitMs, signal });
      if (!opened.ok) return opened;
      const status = await bridge.call('status', {}, this.timed(waitLeft({ timeoutMs, waitMs, signal }, started)));
      const answer = { ...status, command: 'open', ms: Math.round(performance.now() - started) };
      return answer.ok ? { ...answer, result: { ...opened.result, ...answer.result } } : answer;
    });
  }

  /** It writes into the project, so an Editor that merely happens to be open does not choose it. */
  async install(where: Where, options: { force?: boolean } = {}): Promise<Envelope> {
    const project = namedProject(where, this.config.projectPath);
    if (!project || !findProject(project))
      return failure({ id: '', command: 'install' }, notAProject(project ?? where.cwd ?? 'The working directory'));
    return (await import('../editor/install.js')).installPackage(project, options);
  }

  /** Editors stay open, but for the headless ones that it launched. */
  async close(): Promise<void> {
    this.closing.abort();
    await Promise.all([...this.bridges.values()].map((bridge) => bridge.close()));
    await Promise.all(this.openings.values());
    for (const editor of this.options.leavesHeadless ? this.headlessEditors.splice(0) : []) editor.release();
    await Promise.all(this.headlessEditors.map((editor) => editor.end()));
  }

  private timed(options: CallOptions): CallOptions {
    return { ...options, timeoutMs: options.timeoutMs ?? this.config.requestTimeoutMs };
  }

  /** Callers share one launch, so that they go on in their order and each can leave by itself. */
  private opening(bridge: Bridge, config: Config, options: WaitOptions): Promise<Envelope> {
    const project = bridge.projectPath;
    if (!findProject(project)) return Promise.resolve(failure(openTask, notAProject(project)));
    const onHeadless = (editor: HeadlessEditor): void => void this.headlessEditors.push(editor);
    const settings = { ...config, signal: this.closing.signal, onNotice: this.options.onNotice, onHeadless };
    const opening =
      this.openings.get(bridge) ??
      import('../editor/open.js')
        .then(({ openProject }) => openProject(project, settings))
        .finally(() => this.openings.delete(bridge));
    this.openings.set(bridge, opening);
    // Such a host cannot come back to a start, and nobody else would end one that hangs.
    const mustStay = config.headless && this.options.leavesHeadless;
    return untilCallerLeaves(opening, mustStay ? { signal: options.signal } : options);
  }
}

function waitLeft<T extends WaitOptions>(options: T, started: number): T {
  const { waitMs } = options;
  return waitMs === undefined ? options : { ...options, waitMs: Math.max(0, waitMs - (performance.now() - started)) };
}

function untilCallerLeaves(opening: Promise<Envelope>, { waitMs, signal }: WaitOptions): Promise<Envelope> {
  return new Promise((resolve, reject) => {
    const end = (answer: Envelope): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', cancel);
      resolve(answer);
    };
    const leave = (code: string): void =>
      end(failure(openTask, { code, message: 'Unity is still starting. Open again to go on waiting.' }));
    const cancel = (): void => leave('cancelled');
    const timer = waitMs === undefined ? undefined : setTimeout(leave, timerDelay(waitMs), 'pending');
    if (signal?.aborted) cancel();
    else signal?.addEventListener('abort', cancel);
    opening.then(end, reject);
  });
}
