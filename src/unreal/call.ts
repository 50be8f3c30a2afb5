import type * as z from 'zod/mini';
import { failure, success, type Envelope } from '../queue/envelope.js';
import { messageOf } from '../queue/files.js';
import { errorOf, Refusal } from '../queue/refusal.js';

export interface ToolContext {
  /** Where relative paths and the search for an asset start. */
  cwd?: string;
  signal?: AbortSignal;
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal('runtime_error', messageOf(error));
}

export function stopIfCancelled(signal?: AbortSignal): void {
  if (signal?.aborted) throw new Refusal('cancelled', 'Cancelled.');
}

/** Checks a tool's parameters, runs it, and turns whatever it throws into data. */
export async function answer<Params>(
  command: string,
  schema: z.ZodMiniType<Params>,
  params: unknown,
  run: (params: Params) => Promise<Record<string, unknown>>,
): Promise<Envelope> {
  const start = performance.now();
  const task = { id: '', command };
  let envelope: Envelope;
  try {
    const parsed = schema.safeParse(params, { reportInput: true });
    if (!parsed.success) throw badParameter(parsed.error.issues[0]!);
    envelope = success(task, await run(parsed.data));
  } catch (error) {
    envelope = failure(task, errorOf(error));
  }
  return { ...envelope, ms: Math.round(performance.now() - start) };
}

function badParameter(issue: z.core.$ZodIssue): Refusal {
  const name = issue.path.join('.') || 'The parameters';
  if (issue.input === undefined) return new Refusal('missing_param', `${name} must be given.`);
  return new Refusal('invalid_param', `${name} ${requirement(issue)}.`);
}

function requirement(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'unrecognized_keys':
      return `do not include ${issue.keys.join(', ')}`;
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'invalid_type':
      return `must be of type ${issue.expected}`;
    case 'too_small':
      return issue.origin === 'string' ? 'must not be empty' : `must be at least ${issue.minimum}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${issue.origin === 'string' ? ' characters long' : ''}`;
    default:
      return 'is not valid';
  }
}
