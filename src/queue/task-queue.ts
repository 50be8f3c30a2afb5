import { failure, type Envelope, type TaskRequest } from './envelope.js';
import { pending } from './errors.js';
import type { Layout } from './layout.js';
import { Liveness } from './liveness.js';
import { MarkerWatcher } from './marker-watcher.js';
import { OpenTask, type Waiter } from './open-task.js';
import { listTasks, publish } from './task-files.js';

const pollMs = { fastest: 1, slowest: 20, supervision: 100 };

/** Submits tasks to one project's queue, and waits for their answers. */
export class TaskQueue {
  /** Oldest first, which is the order in which answers come. */
  private readonly open = new Map<OpenTask, (envelope: Envelope) => void>();
  private readonly editor: Liveness;
  private readonly watcher: MarkerWatcher;
  private timer?: NodeJS.Timeout;
  private lastActivity = 0;
  private nextSupervision = 0;
  private isClosed = false;

  constructor(readonly layout: Layout) {
    this.editor = new Liveness(layout);
    this.watcher = new MarkerWatcher(layout.results, (id) => {
      for (const task of this.open.keys()) if (task.id === id) this.collect(task);
    });
  }

  /** The task is in the queue, or refused, by the time that this returns. */
  submit(id: string, request: TaskRequest, waiter: Waiter): Promise<Envelope> {
    const refusal = publish(this.layout, id, request);
    if (refusal) return Promise.resolve(failure({ id, command: request.command }, refusal));
    return this.watch(new OpenTask(this.layout, id, waiter, true), waiter);
  }

  /** Waits for a task that anyone may have submitted, at any time. */
  follow(id: string, waiter: Waiter): Promise<Envelope> {
    const task = new OpenTask(this.layout, id, waiter, false);
    const result = task.result();
    if (result) return Promise.resolve(result);
    const answer = this.watch(task, waiter);
    this.nextSupervision = 0;
    return answer;
  }

  /** Ends the waiting and leaves the tasks to run. */
  async close(): Promise<void> {
    this.isClosed = true;
    for (const [task, settle] of this.open) if (!this.collect(task)) settle(this.stillPending(task));
    await this.watcher.close();
  }

  private watch(task: OpenTask, { stop }: Waiter): Promise<Envelope> {
    if (this.isClosed) return Promise.resolve(this.stillPending(task));
    return new Promise((resolve) => {
      const onStop = (): void => task.stop();
      this.lastActivity = task.openedAt;
      if (this.open.size === 0) {
        this.nextSupervision = task.openedAt + pollMs.supervision;
        this.schedule();
      }
      this.open.set(task, (envelope) => {
        stop.removeEventListener('abort', onStop);
        this.open.delete(task);
        if (this.open.size === 0) clearTimeout(this.timer);
        resolve(envelope);
      });
      if (stop.aborted) onStop();
      else stop.addEventListener('abort', onStop);
      this.watcher.use();
    });
  }

  private stillPending({ id, waiter }: OpenTask): Envelope {
    return failure({ id, command: waiter.command }, pending(id));
  }

  private collect(task: OpenTask): boolean {
    const result = task.result();
    if (!result) return false;
    this.lastActivity = performance.now();
    this.editor.noteSign();
    this.open.get(task)?.(result);
    return true;
  }

  /** The poll adds at most a tenth to the time that an answer has taken already. */
  private schedule(): void {
    const delay = Math.min(Math.max((performance.now() - this.lastActivity) / 10, pollMs.fastest), pollMs.slowest);
    this.timer = setTimeout(() => this.poll(), delay);
  }

  private poll(): void {
    for (const task of this.open.keys()) if (!this.collect(task)) break;
    if (this.open.size > 0 && performance.now() >= this.nextSupervision) this.supervise();
    if (this.open.size > 0) this.schedule();
  }

  private supervise(): void {
    this.nextSupervision = performance.now() + pollMs.supervision;
    const session = this.editor.record?.session;
    this.editor.observe();
    // A new Editor has made the results folder anew.
    if (session !== undefined && session !== this.editor.record?.session) void this.watcher.close();
    this.watcher.use();

    const places = listTasks(this.layout);
    for (const [task, settle] of [...this.open]) {
      const answer = this.collect(task) ? undefined : task.judge(this.editor, places.get(task.id));
      if (answer) settle(answer);
    }
  }
}
