import type { CallOptions } from '../client/options.js';
import { Router } from '../client/router.js';
import type { Config } from '../editor/config.js';
import type { Where } from '../editor/routing.js';
import { failure, type Envelope } from '../queue/envelope.js';
import { stopped } from '../queue/errors.js';
import { errorOf } from '../queue/refusal.js';
import { checkArguments } from './arguments.js';
import { Jobs } from './jobs.js';
import { readOnlyRefusal, sendReadOnly } from './read-only.js';
import { replyOf, type Reply } from './reply.js';
import type { Args, Call, Tool } from './tool.js';

export interface Host {
  /** Who asks, as the history will show it. */
  origin: string;
  /** How long the host lets a call take. By then the answer is `pending`. */
  patienceMs?: number;
}

export interface Caller extends Pick<CallOptions, 'signal' | 'onProgress'> {
  cwd?: string;
  isReadOnly?: boolean;
}

interface CallArgs extends Args, Pick<CallOptions, 'dryRun' | 'timeoutMs' | 'waitMs'> {
  projectPath?: string;
}

/** `requestTimeoutMs` suits one edit, and would stop these halfway. */
const slow = { commands: ['build', 'run_tests'], timeoutMs: 3_600_000 };

/** Every tool call of every host passes through here. Failures are data. */
export class Gate {
  private readonly router: Router;
  private readonly jobs = new Jobs();
  /** Where each pending task went, so that its id alone finds it again. */
  private readonly pendingAt = new Map<string, Where>();
  private readonly open = new Map<AbortController, Promise<Envelope>>();

  constructor(
    config: Partial<Config>,
    private readonly host: Host,
  ) {
    this.router = new Router(config, { origin: host.origin });
  }

  async call(tool: Tool, given: unknown, caller: Caller = {}): Promise<Reply> {
    // A signal of its own, since the host's may fire long after the call has answered `pending`.
    const stop = new AbortController();
    const cancel = (): void => stop.abort();
    if (caller.signal?.aborted) cancel();
    caller.signal?.addEventListener('abort', cancel);
    const answer = this.run(tool, given, caller, stop.signal).catch((error: unknown) =>
      failure({ id: '', command: tool.name }, errorOf(error, 'transport_error')),
    );
    this.open.set(stop, answer);
    const envelope = await answer;
    this.open.delete(stop);
    caller.signal?.removeEventListener('abort', cancel);
    return replyOf(envelope);
  }

  /** Withdraws the calls that are still open. Tasks that answered `pending` stay in the queue. */
  async close(): Promise<void> {
    await Promise.all([this.jobs.close(), ...[...this.open].map(([stop, answer]) => (stop.abort(), answer))]);
    await this.router.close();
  }

  private async run(tool: Tool, given: unknown, caller: Caller, signal: AbortSignal): Promise<Envelope> {
    const { projectPath, dryRun, timeoutMs, waitMs, ...args }: CallArgs = checkArguments(tool.accepted, given);
    const name = { id: '', command: tool.name };
    if (signal.aborted) return failure(name, stopped('cancelled', 'no'));
    if (caller.isReadOnly && !dryRun && tool.writes?.(args)) return failure(name, readOnlyRefusal);

    const { router, host } = this;
    const where = { projectPath, cwd: caller.cwd };
    const patience = Math.min(waitMs ?? Infinity, host.patienceMs ?? Infinity);
    const options = { dryRun, timeoutMs, waitMs: patience, signal, onProgress: caller.onProgress };
    const envelope = await tool.run(args, {
      router,
      where,
      options,
      origin: host.origin,
      send: (command, params) => this.send(where, command, params, options, caller),
      outlast: (work) => this.rejoin(this.jobs.start(tool.name, work), where, options),
      rejoin: (id, cancel) => this.rejoin(id, where, cancel ? { ...options, signal: AbortSignal.abort() } : options),
    });
    if (envelope.ok || envelope.error.code !== 'pending') this.pendingAt.delete(envelope.id);
    else if (!this.pendingAt.has(envelope.id)) this.pendingAt.set(envelope.id, where);
    return envelope;
  }

  private send(where: Where, command: string, params: Args, given: CallOptions, caller: Caller): Promise<Envelope> {
    const { router } = this;
    const usual = Math.max(router.config.requestTimeoutMs, slow.commands.includes(command) ? slow.timeoutMs : 0);
    const options = { ...given, timeoutMs: given.timeoutMs ?? usual };
    // Not through `router.call`, whose autoLaunch installs the package.
    if (caller.isReadOnly)
      return router.use(where, command, (bridge) => sendReadOnly(bridge, command, params, options));
    return router.call(where, command, params, options);
  }

  private rejoin(id: string, where: Where, options: Call['options']): Promise<Envelope> {
    return (
      this.jobs.wait(id, options) ??
      this.router.use(this.pendingAt.get(id) ?? where, 'wait', (bridge) => bridge.wait(id, options))
    );
  }
}
