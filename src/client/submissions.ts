import PQueue from 'p-queue';
import { failure, type Envelope, type TaskRequest } from '../queue/envelope.js';
import { stopped, type StopReason } from '../queue/errors.js';
import type { Interest } from '../queue/open-task.js';
import type { TaskQueue } from '../queue/task-queue.js';
import { isScript, retryRepaired } from '../scripts/retry.js';
import type { Stop } from './stop.js';

/** Enough to keep the Editor busy, and few enough to keep queue/ quick to list. */
const maxInFlight = 64;

/** Puts one client's tasks into the queue in order. A script holds later ones back while it may need a retry. */
export class Submissions {
  private readonly inFlight = new PQueue({ concurrency: maxInFlight });
  private readonly turns = new PQueue({ concurrency: 1 });
  private readonly held = new Set<Stop>();

  constructor(private readonly queue: TaskQueue) {}

  add(id: string, request: TaskRequest, stop: Stop, onRunning: Interest['onRunning']): Promise<Envelope> {
    return new Promise((resolve, reject) => {
      const withdrawHeld = (): void => {
        const error = stopped(stop.signal.reason as StopReason, 'no');
        if (this.held.delete(stop)) resolve(failure({ id, command: request.command }, error));
      };
      this.held.add(stop);
      if (stop.signal.aborted) return withdrawHeld();
      stop.signal.addEventListener('abort', withdrawHeld);

      this.inFlight
        .add(async () => {
          const endTurn = await this.takeTurn();
          if (this.held.delete(stop)) resolve(await this.run(id, request, stop, onRunning, endTurn).finally(endTurn));
          else endTurn();
        })
        .catch(reject);
    });
  }

  /** Cancels what has not reached the queue. */
  close(): void {
    for (const stop of this.held) stop.cancel();
  }

  private takeTurn(): Promise<() => void> {
    return new Promise((begin) => void this.turns.add(() => new Promise<void>(begin)));
  }

  private async run(
    id: string,
    request: TaskRequest,
    stop: Stop,
    onRunning: Interest['onRunning'],
    endTurn: () => void,
  ): Promise<Envelope> {
    const interest: Interest = {
      command: request.command,
      stop: stop.signal,
      onRunning: (task) => (endTurn(), onRunning?.(task)),
    };
    const first = this.queue.submit(id, { ...request, timeoutMs: stop.timeLeft() }, interest);
    if (!isScript(request.command)) endTurn();
    return retryRepaired(await first, {
      queue: this.queue,
      interest,
      timeLeft: stop.timeLeft,
      request,
    });
  }
}
