import type { RunningTask } from '../queue/editor-record.js';
import { failure, type Envelope, type TaskName } from '../queue/envelope.js';
import { pending, type StopReason } from '../queue/errors.js';
import { Cancellation } from './cancellation.js';
import { timerDelay, type WaitOptions } from './options.js';

/** How many ended calls are remembered for callers who were told `pending` and have not come back. */
const maxUncollected = 1000;

/** How the work of a call is stopped, and how it tells its progress. */
export interface Controls {
  cancellation: Cancellation;
  report: (task: RunningTask) => void;
}

export interface CallName extends TaskName {
  /** Whose queue has the task. Work outside any queue, such as a launch, has none. */
  project?: string;
  /** The conversation that made the call. */
  sender?: object;
}

type Work = (controls: Controls) => Promise<Envelope>;

interface Call extends CallName {
  cancellation: Cancellation;
  waiters: Set<Pick<WaitOptions, 'onProgress'>>;
  /** Dropped once the project's own files can give it. */
  answer?: Promise<Envelope>;
}

/** The calls of a session whose answers nobody has had yet, and who waits for each. */
export class PendingCalls {
  private readonly calls = new Map<string, Call>();
  private readonly uncollected = new Set<Call>();

  /** Begins a call and waits for it. `timeoutMs` and `signal` go on holding after it has answered `pending`. */
  start(name: CallName, work: Work, options: WaitOptions): Promise<Envelope> {
    const { call, answer } = this.begin(name, work, new Cancellation(options.timeoutMs, options.signal));
    return this.answerWithin(call, answer, options);
  }

  /** Begins to follow a task that has no limit here but those of whoever `rejoin`s it. */
  follow(name: CallName, work: Work): void {
    if (!this.answerable(name.id, name.project)) this.begin(name, work, new Cancellation());
  }

  senderOf(id: string): object | undefined {
    return this.calls.get(id)?.sender;
  }

  private begin(name: CallName, work: Work, cancellation: Cancellation): { call: Call; answer: Promise<Envelope> } {
    const call: Call = { ...name, cancellation, waiters: new Set() };
    const report = (task: RunningTask): void => call.waiters.forEach(({ onProgress }) => onProgress?.(task));
    const answer = (call.answer = work({ cancellation, report }));
    this.calls.set(call.id, call);
    answer.then(
      (envelope) => this.end(call, envelope),
      () => this.end(call),
    );
    return { call, answer };
  }

  /** Where a call went, so that its id alone finds it again. */
  projectOf(id: string): string | undefined {
    return this.calls.get(id)?.project;
  }

  /** Waits for a call again, unless its answer is not to be had here. Unless it `mayStop` it, a limit only ends the wait. */
  rejoin(id: string, project: string | undefined, options: WaitOptions, mayStop = true): Promise<Envelope> | undefined {
    const call = this.answerable(id, project);
    if (!call?.answer) return undefined;
    if (this.uncollected.has(call)) this.forget(call);
    const limit = new Cancellation(options.timeoutMs, options.signal);
    if (!mayStop) return this.answerWithin(call, call.answer, options, limit.signal).finally(() => limit.release());
    const passOn = (): void => call.cancellation.request(limit.signal.reason as StopReason);
    if (limit.signal.aborted) passOn();
    else limit.signal.addEventListener('abort', passOn);
    return this.answerWithin(call, call.answer, options).finally(() => limit.release());
  }

  /** Cancels the work outside queues, which nobody could come back to, and lets it clean up after itself. */
  async close(): Promise<void> {
    const own = [...this.calls.values()].filter(({ project }) => !project);
    for (const { cancellation } of own) cancellation.cancel();
    await Promise.allSettled(own.flatMap(({ answer }) => answer ?? []));
  }

  private answerable(id: string, project: string | undefined): Call | undefined {
    const call = this.calls.get(id);
    return call?.answer && call.project === project ? call : undefined;
  }

  private answerWithin(
    call: Call,
    answer: Promise<Envelope>,
    options: WaitOptions,
    end?: AbortSignal,
  ): Promise<Envelope> {
    const { waitMs, onProgress } = options;
    const waiter = { onProgress };
    call.waiters.add(waiter);
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        call.waiters.delete(waiter);
        resolve(failure(call, pending(call.id)));
      };
      const timer = waitMs === undefined ? undefined : setTimeout(leave, timerDelay(waitMs));
      if (end?.aborted) leave();
      end?.addEventListener('abort', leave);
      void answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private end(call: Call, envelope?: Envelope): void {
    call.cancellation.release();
    if (call.waiters.size > 0) return this.forget(call);
    // A task that was held back has left no trace in the project.
    const neverArrived = envelope?.ok === false && envelope.error.ran === 'no' && !envelope.instance;
    if (call.project && !neverArrived) delete call.answer;
    const [oldest] = this.uncollected.add(call);
    if (oldest && this.uncollected.size > maxUncollected) this.forget(oldest);
  }

  private forget(call: Call): void {
    this.uncollected.delete(call);
    if (this.calls.get(call.id) === call) this.calls.delete(call.id);
  }
}
