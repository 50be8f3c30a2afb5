import { failure, requestSchema, type Envelope, type TaskError, type TaskName } from '../queue/envelope.js';
import { pending } from '../queue/errors.js';
import { attempt } from '../common/files.js';
import { isTaskId, maxIdBytes, newTaskId } from '../queue/ids.js';
import { layoutOf } from '../queue/layout.js';
import { keepRequest } from '../queue/task-files.js';
import { TaskQueue } from '../queue/task-queue.js';
import { isScript, retryRepaired } from '../scripts/retry.js';
import { checkOptions, defaultTimeoutMs, timerDelay } from './options.js';
import type { CallOptions, RunOptions, ScriptOptions, WaitOptions } from './options.js';
import { Stop } from './stop.js';
import { Submissions } from './submissions.js';

const maxUncollected = 1000;

interface Job extends TaskName {
  answer: Promise<Envelope>;
  stop: Stop;
  hasWaiterLeft?: boolean;
}

/** A connection to one project's Editor. Every method resolves to an envelope: failures are data. */
export class Bridge {
  private readonly queue: TaskQueue;
  private readonly submissions: Submissions;
  private readonly jobs = new Map<string, Job>();
  /** Answers that came after their caller was told `pending`. A task that was held back has left no other trace. */
  private readonly uncollected = new Map<string, Envelope>();
  private isClosed = false;

  constructor(
    readonly projectPath: string,
    private readonly origin: string,
  ) {
    this.queue = new TaskQueue(layoutOf(projectPath));
    this.submissions = new Submissions(this.queue);
  }

  /** Runs a command. */
  async call(command: string, params: Record<string, unknown> = {}, options: CallOptions = {}): Promise<Envelope> {
    const name = { id: newTaskId(), command: String(command) };
    // A copy, because the task may be held back while the caller changes its object.
    const request = attempt(() => requestSchema.parse(JSON.parse(JSON.stringify({ command, params: params ?? {} }))));
    const refusal = this.refusal(options);
    if (refusal || !request) {
      const message = 'A call takes the name of a command and an object of parameters that can be written as JSON.';
      return failure(name, refusal ?? { code: 'invalid_param', message });
    }
    const stop = new Stop(options.timeoutMs ?? defaultTimeoutMs, options.signal);
    const task = { ...request, dryRun: options.dryRun, origin: this.origin };
    const answer = this.submissions.add(name.id, task, stop, options.onProgress);
    const envelope = await this.answerWithin(this.track({ ...name, stop, answer }), options.waitMs);
    if (isScript(command) && !envelope.ok && envelope.error.code === 'pending')
      keepRequest(this.queue.layout, name.id, { ...task, timeoutMs: options.timeoutMs ?? defaultTimeoutMs });
    return envelope;
  }

  /** Runs a C# expression, statements or a class. The value is `result.value`. */
  eval(code: string, { args, maxBytes, ...options }: ScriptOptions = {}): Promise<Envelope> {
    return this.call('eval', { code, args, maxBytes }, options);
  }

  /** Runs a whole C# file that has a class with a static `Run()`. */
  run(source: string, { file, args, maxBytes, ...options }: RunOptions = {}): Promise<Envelope> {
    return this.call('run_script', { source, file, args, maxBytes }, options);
  }

  /** Gives the answer to any task: waiting, running, or long finished. It never runs a task a second time. */
  async wait(id: string, options: WaitOptions = {}): Promise<Envelope> {
    const badId = {
      code: 'invalid_param',
      message: `A task's id is its file name, with no folder and no extension, in at most ${maxIdBytes} bytes.`,
    };
    const refusal = isTaskId(id) ? this.refusal(options) : badId;
    if (refusal) return failure({ id: String(id), command: '' }, refusal);
    const collected = this.uncollected.get(id);
    if (collected && this.uncollected.delete(id)) return collected;

    const limit = new Stop(options.timeoutMs, options.signal);
    const job = this.jobs.get(id) ?? this.follow(id, options);
    const passOn = (): void => job.stop.request(limit.signal.reason === 'timeout' ? 'timeout' : 'cancelled');
    if (limit.signal.aborted) passOn();
    else limit.signal.addEventListener('abort', passOn);
    const waitMs = options.waitMs ?? (options.timeoutMs === undefined ? defaultTimeoutMs : undefined);
    return this.answerWithin(job, waitMs).finally(() => limit.release());
  }

  /** Withdraws a waiting task or asks a running one to stop, and gives its answer. */
  cancel(id: string): Promise<Envelope> {
    return this.wait(id, { signal: AbortSignal.abort() });
  }

  /** Ends all waiting. Tasks in the queue stay there and answer `pending`; those held back are cancelled. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.submissions.close();
    await this.queue.close();
  }

  private refusal(options: unknown): TaskError | undefined {
    if (!this.isClosed) return checkOptions(options);
    return {
      code: 'cancelled',
      message: 'This connection is closed. Call connect() again.',
      ran: 'no',
    };
  }

  private follow(id: string, options: WaitOptions): Job {
    const { queue } = this;
    const stop = new Stop(undefined, undefined);
    const interest = {
      command: '',
      stop: stop.signal,
      onRunning: options.onProgress,
    };
    const attempts = { queue, interest, timeLeft: stop.timeLeft };
    const answer = queue.follow(id, interest).then((first) => retryRepaired(first, attempts));
    return this.track({ id, command: '', stop, answer });
  }

  private track(job: Job): Job {
    this.jobs.set(job.id, job);
    const end = (envelope?: Envelope): void => {
      job.stop.release();
      this.jobs.delete(job.id);
      const neverRan = envelope?.ok === false && envelope.error.ran === 'no' && !envelope.instance;
      if (neverRan && job.hasWaiterLeft) this.uncollected.set(job.id, envelope);
      if (this.uncollected.size > maxUncollected) this.uncollected.delete(this.uncollected.keys().next().value ?? '');
    };
    job.answer.then(end, () => end());
    return job;
  }

  private answerWithin(job: Job, waitMs: number | undefined): Promise<Envelope> {
    job.hasWaiterLeft = false;
    if (waitMs === undefined) return job.answer;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        job.hasWaiterLeft = true;
        resolve(failure(job, pending(job.id)));
      };
      const timer = setTimeout(leave, timerDelay(waitMs));
      void job.answer.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
