import type { StopReason } from '../queue/errors.js';
import { timerDelay } from './options.js';

/** A call's time limit and its caller's signal, as one signal that is aborted with a `StopReason`. */
export class Cancellation {
  private readonly controller = new AbortController();
  private readonly deadline?: number;
  private readonly timer?: NodeJS.Timeout;

  constructor(
    timeoutMs?: number,
    private readonly callerSignal?: AbortSignal,
  ) {
    if (timeoutMs !== undefined) {
      this.deadline = performance.now() + timerDelay(timeoutMs);
      this.timer = setTimeout(() => this.request('timeout'), timerDelay(timeoutMs));
    }
    if (callerSignal?.aborted) this.cancel();
    else callerSignal?.addEventListener('abort', this.cancel);
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  readonly timeLeft = (): number | undefined =>
    this.deadline === undefined ? undefined : Math.max(0, Math.ceil(this.deadline - performance.now()));

  readonly cancel = (): void => this.request('cancelled');

  request(reason: StopReason): void {
    this.controller.abort(reason);
  }

  release(): void {
    clearTimeout(this.timer);
    this.callerSignal?.removeEventListener('abort', this.cancel);
  }
}
