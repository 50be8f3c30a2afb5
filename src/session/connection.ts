import { nanoid } from 'nanoid';
import PQueue from 'p-queue';
import { sourceParamOf } from '../queue/catalogue.js';
import { readEditorRecord } from '../queue/editor-record.js';
import { failure, type Envelope, type TaskRequest } from '../queue/envelope.js';
import { stopped, type StopReason } from '../queue/errors.js';
import { layoutOf } from '../queue/layout.js';
import { TaskQueue } from '../queue/task-queue.js';
import { retryRepaired } from '../scripts/retry.js';
import type { Cancellation } from './cancellation.js';
import { forEditor, forHost } from './mounted-paths.js';
import type { Controls } from './pending-calls.js';

/** Enough to keep the Editor busy, and few enough to keep queue/ quick to list. */
const maxInFlight = 64;

/** By the count of refusals, the Editor knows the calls that were made before the last one was heard. */
interface Sender {
  connection: string;
  refusals: number;
}

/** Puts a session's tasks into one project's queue in order. A script holds later ones back while it may need a retry. */
export class Connection {
  private readonly queue: TaskQueue;
  private readonly inFlight = new PQueue({ concurrency: maxInFlight });
  private readonly turns = new PQueue({ concurrency: 1 });
  private readonly held = new Set<Cancellation>();
  private readonly senders = new WeakMap<object, Sender>();
  private takesConnection?: boolean;

  constructor(project: string) {
    this.queue = new TaskQueue(layoutOf(project));
  }

  /** With a `conversation`, the Editor refuses a change that would land in scenes which others have opened since. */
  async send(id: string, request: TaskRequest, controls: Controls, conversation?: object): Promise<Envelope> {
    const { layout } = this.queue;
    const sender = conversation && this.senderFor(conversation);
    const answer = await this.enqueue(id, { ...forEditor(layout, request), ...sender }, controls);
    if (sender && !answer.ok && answer.error.code === 'scene_changed') sender.refusals++;
    return forHost(layout, answer);
  }

  private senderFor(conversation: object): Sender | undefined {
    this.takesConnection ||= readEditorRecord(this.queue.layout)?.takesConnection;
    if (!this.takesConnection) return undefined;
    const sender = this.senders.get(conversation) ?? { connection: nanoid(10), refusals: 0 };
    this.senders.set(conversation, sender);
    return sender;
  }

  private enqueue(id: string, request: TaskRequest, controls: Controls): Promise<Envelope> {
    const { cancellation } = controls;
    return new Promise((resolve, reject) => {
      const withdrawHeld = (): void => {
        const error = stopped(cancellation.signal.reason as StopReason, 'no');
        if (this.held.delete(cancellation)) resolve(failure({ id, command: request.command }, error));
      };
      this.held.add(cancellation);
      if (cancellation.signal.aborted) return withdrawHeld();
      cancellation.signal.addEventListener('abort', withdrawHeld);

      this.inFlight
        .add(async () => {
          const endTurn = await this.takeTurn();
          if (this.held.delete(cancellation)) resolve(await this.run(id, request, controls, endTurn).finally(endTurn));
          else endTurn();
        })
        .catch(reject);
    });
  }

  /** Waits for a task that anyone may have submitted, and repairs it as its sender would have. */
  async follow(id: string, { cancellation, report }: Controls, startsNothing?: boolean): Promise<Envelope> {
    const { queue } = this;
    const waiter = { command: '', stop: cancellation.signal, onRunning: report };
    const attempts = { queue, waiter, timeLeft: cancellation.timeLeft, startsNothing };
    return forHost(queue.layout, await retryRepaired(await queue.follow(id, waiter), attempts));
  }

  /** Cancels what has not reached the queue, and leaves the rest to run. */
  close(): Promise<void> {
    for (const cancellation of this.held) cancellation.cancel();
    return this.queue.close();
  }

  private takeTurn(): Promise<() => void> {
    return new Promise((begin) => void this.turns.add(() => new Promise<void>(begin)));
  }

  private async run(id: string, request: TaskRequest, controls: Controls, endTurn: () => void): Promise<Envelope> {
    const { signal, timeLeft } = controls.cancellation;
    const onRunning: Controls['report'] = (task) => {
      endTurn();
      controls.report(task);
    };
    const waiter = { command: request.command, stop: signal, onRunning };
    const first = this.queue.submit(id, { ...request, timeoutMs: timeLeft() }, waiter);
    if (!sourceParamOf(request.command)) endTurn();
    return retryRepaired(await first, { queue: this.queue, waiter, timeLeft, request });
  }
}
