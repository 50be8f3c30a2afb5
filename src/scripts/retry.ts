import { sourceParamOf } from '../queue/catalogue.js';
import { failure, type Envelope, type Repair, type TaskRequest } from '../queue/envelope.js';
import { stopped, type StopReason } from '../queue/errors.js';
import { findRecorded } from '../queue/journal.js';
import type { Waiter } from '../queue/open-task.js';
import { hasMarker } from '../queue/results.js';
import { isReserved, markWithdrawn, reserve } from '../queue/task-files.js';
import type { TaskQueue } from '../queue/task-queue.js';
import { joinConditions, splitConditions } from './conditions.js';
import { firstAttempt } from './first-attempt.js';

const maxRetries = 3;

/** The C# of a command whose source is its steps is the expressions in them. */
const conditionsParam = 'steps';

export function isScript(command: string): boolean {
  return sourceParamOf(command) !== undefined;
}

export function sourceOf(request: TaskRequest | undefined): string | undefined {
  const param = request && sourceParamOf(request.command);
  const source = param && request.params?.[param];
  if (param && param !== conditionsParam) return typeof source === 'string' ? source : undefined;
  return param && joinConditions(request.params ?? {});
}

function paramsWith({ params = {} }: TaskRequest, param: string, source: string): TaskRequest['params'] {
  return param === conditionsParam ? splitConditions(params, source) : { ...params, [param]: source };
}

export interface Attempts {
  queue: TaskQueue;
  waiter: Waiter;
  /** What is left of the time limit, for each retry. */
  timeLeft: () => number | undefined;
  /** Read from the history when another process submitted it. */
  request?: TaskRequest;
  /** For a read-only caller, who may follow others' retries but start none. */
  startsNothing?: boolean;
}

/**
 * Repairs and retries a script that did not compile, and so never started. Any number of waiters may do this for one
 * task: each works out the same retry, one submits it, and the others follow it.
 */
export async function retryRepaired(first: Envelope, attempts: Attempts): Promise<Envelope> {
  const param = sourceParamOf(first.command);
  const { layout } = attempts.queue;
  const origin = param && failedToCompile(first) && !first.retryOf && firstAttempt(layout, first, attempts.request);
  if (!origin) return withoutFacts(first);

  const repairs: Repair[] = [];
  let envelope: Envelope = first;
  let { request } = origin;
  for (let retry = 1; retry <= maxRetries && failedToCompile(envelope); retry++) {
    const source = sourceOf(request);
    // Loaded late, so that calls that need no repair start sooner.
    const { repair } = await import('./repair.js');
    const repaired = source === undefined ? undefined : repair(source, envelope.error);
    const params: TaskRequest['params'] = request && repaired && paramsWith(request, param, repaired.source);
    if (!request || !repaired || !params) break;

    const timeoutMs = attempts.timeLeft() ?? request.timeoutMs;
    request = { ...request, params, timeoutMs, retryOf: first.id };
    // A failure that only the history remembers is long over, and must not start a script by surprise.
    const mayStart = !attempts.startsNothing && origin.mayRetry && hasMarker(layout, envelope.id);
    const answer = await attemptOnce(origin.idOfRetry(retry), request, mayStart, attempts);
    if (!answer) break;
    envelope = answer;
    repairs.push(...repaired.repairs);
  }
  const answer = withoutFacts(envelope);
  return repairs.length === 0 ? answer : { ...answer, repairs };
}

function failedToCompile(envelope: Envelope): envelope is Envelope & { ok: false } {
  return !envelope.ok && envelope.error.code === 'compile_error';
}

/** What the compiler found out for repairs is of no use to the caller. */
function withoutFacts(envelope: Envelope): Envelope {
  if (envelope.ok || !envelope.error.repairFacts) return envelope;
  const error = { ...envelope.error };
  delete error.repairFacts;
  return { ...envelope, error };
}

async function attemptOnce(
  id: string,
  request: TaskRequest,
  mayStart: boolean,
  { queue, waiter }: Attempts,
): Promise<Envelope | undefined> {
  if (!mayStart && !isReserved(queue.layout, id) && !findRecorded(queue.layout, id)) return undefined;
  if (!mayStart || !reserve(queue.layout, id)) {
    const answer = await queue.follow(id, waiter);
    return !answer.ok && answer.error.code === 'not_found' && !answer.instance ? undefined : answer;
  }
  if (!waiter.stop.aborted) return queue.submit(id, request, waiter);
  markWithdrawn(queue.layout, id);
  return failure({ id, command: request.command }, stopped(waiter.stop.reason as StopReason, 'no'));
}
