import * as z from 'zod/mini';
import { attempt } from '../common/files.js';
import type { RunningTask } from '../queue/editor-record.js';
import { requestSchema, type TaskError, type TaskRequest } from '../queue/envelope.js';

export interface WaitOptions {
  /** Withdraws the task if it is still waiting after this long, and stops it where it can if it is running. */
  timeoutMs?: number;
  /** Ends only the waiting: the answer is `pending`, with the id to wait for again. */
  waitMs?: number;
  /** Cancels the task. */
  signal?: AbortSignal;
  /** Called several times a second while a slow task runs, until the answer or `pending`. */
  onProgress?: (task: RunningTask) => void;
}

export interface CallOptions extends WaitOptions {
  /** Checks the request, compiling and repairing a script, and changes nothing. */
  dryRun?: boolean;
}

export interface ScriptOptions extends CallOptions {
  /** Values for the parameters of `Run`, by name. Statements read them with `args.Get<T>(name)`. */
  args?: Record<string, unknown>;
  /** Cuts the result at this size, 16,000 bytes by default. */
  maxBytes?: number;
  /** False keeps what the script has changed when it fails. By default that is rolled back. */
  atomic?: boolean;
  /** Lets the script close scenes that have unsaved changes. */
  discardChanges?: boolean;
  /** Lets the script save over files that have changed on disk. */
  overwrite?: boolean;
  /** False runs the script on the loaded code, without compiling the project's changed scripts first. */
  refresh?: boolean;
}

export interface RunOptions extends ScriptOptions {
  /** The file name that errors and stack traces show. */
  file?: string;
}

const milliseconds = z.optional(z.union([z.number().check(z.nonnegative()), z.literal(Infinity)]));

const optionsSchema = z.strictObject({
  timeoutMs: milliseconds,
  waitMs: milliseconds,
  signal: z.optional(z.instanceof(AbortSignal)),
  onProgress: z.optional(z.instanceof(Function)),
  dryRun: z.optional(z.boolean()),
});

const expected: Record<string, string> = {
  timeoutMs: 'a number of milliseconds',
  waitMs: 'a number of milliseconds',
  signal: 'an AbortSignal',
  onProgress: 'a function',
  dryRun: 'true or false',
};

/** A mistyped `dryRun` must not run the task for real. */
export function checkOptions(options: unknown): TaskError | undefined {
  const issue = optionsSchema.safeParse(options).error?.issues[0];
  if (!issue) return undefined;
  const name = String(issue.path[0]);
  const message = expected[name]
    ? `The option '${name}' must be ${expected[name]}.`
    : `The options must be an object with no more than ${Object.keys(expected).join(', ')}.`;
  return { code: 'invalid_param', message };
}

/** A task may be held back while the caller changes its object. Undefined for what cannot be a request. */
export function copyOfRequest(command: unknown, params: unknown): TaskRequest | undefined {
  // A BigInt or a cycle gives a TypeError, and nesting too deep a RangeError.
  const json = attempt(() => JSON.stringify({ command, params: params ?? {} }), TypeError, RangeError);
  return json === undefined ? undefined : requestSchema.safeParse(JSON.parse(json)).data;
}

/** Longer delays overflow Node's timers, which then fire at once. */
export function timerDelay(ms: number): number {
  return Math.min(ms, 2 ** 31 - 1);
}
