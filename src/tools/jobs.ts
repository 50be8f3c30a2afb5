import { timerDelay, type WaitOptions } from '../client/options.js';
import { failure, type Envelope } from '../queue/envelope.js';
import { pending } from '../queue/errors.js';
import { newTaskId } from '../queue/ids.js';

interface Job {
  command: string;
  answer: Promise<Envelope>;
  stop: AbortController;
}

/** Slow work outside the queue, such as a launch. A job is kept until its answer has been collected. */
export class Jobs {
  private readonly jobs = new Map<string, Job>();

  start(command: string, work: (signal: AbortSignal) => Promise<Envelope>): string {
    const [id, stop] = [newTaskId(), new AbortController()];
    this.jobs.set(id, { command, answer: work(stop.signal), stop });
    return id;
  }

  /** Undefined for an id that is no job's. */
  wait(id: string, options: WaitOptions): Promise<Envelope> | undefined {
    const job = this.jobs.get(id);
    return job && this.answerWithin(id, job, options);
  }

  /** Resolves once each job has cleaned up after itself. */
  async close(): Promise<void> {
    await Promise.allSettled([...this.jobs.values()].map(({ stop, answer }) => (stop.abort(), answer)));
  }

  private async answerWithin(id: string, job: Job, { waitMs = Infinity, signal }: WaitOptions): Promise<Envelope> {
    const cancel = (): void => job.stop.abort();
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<void>((resolve) => (timer = setTimeout(resolve, timerDelay(waitMs))));
    const answer = await Promise.race([job.answer, late]).finally(() => clearTimeout(timer));
    if (!answer) return failure({ id, command: job.command }, pending(id));
    this.jobs.delete(id);
    return answer;
  }
}
