import type * as z from 'zod/mini';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { isFault, messageOf } from '../common/files.js';
import { checkParams } from '../queue/params.js';
import { errorOf, Refusal } from '../queue/refusal.js';

export interface ToolContext {
  /** Where relative paths and the search for an asset start. */
  cwd?: string;
  signal?: AbortSignal;
}

/** Throws a mistake in this program again. */
export function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isFault(error)) return new Refusal('runtime_error', messageOf(error));
  throw error;
}

export function stopIfCancelled(signal?: AbortSignal): void {
  if (signal?.aborted) throw new Refusal('cancelled', 'Cancelled.');
}

/** Checks a tool's parameters, runs it, and turns whatever it throws into data. */
export async function answer<Schema extends z.ZodMiniObject>(
  command: string,
  schema: Schema,
  params: unknown,
  run: (params: z.infer<Schema>) => Promise<Record<string, unknown>>,
): Promise<Envelope> {
  const start = performance.now();
  const task = { id: '', command };
  let envelope: Envelope;
  try {
    envelope = success(task, await run(checkParams(schema, params)));
  } catch (error) {
    envelope = failure(task, errorOf(error));
  }
  return { ...envelope, ms: Math.round(performance.now() - start) };
}
