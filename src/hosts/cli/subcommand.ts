import type { Envelope } from '../../queue/envelope.js';

export interface Flag {
  /** What to show for its value in the help; a flag without one is a switch. */
  value?: string;
  summary: string;
}

export interface Invocation {
  /** The positional arguments after the subcommand's name. */
  args: string[];
  flags: Record<string, string | boolean | undefined>;
}

/** What the help and the argument parser know of a subcommand, without loading it. */
export interface Subcommand {
  summary: string;
  /** Such as `<command>`, or `[json]` if optional. */
  args?: string[];
  flags?: Record<string, Flag>;
  /** Lines for the end of its help. */
  notes?: string[];
  run: (invocation: Invocation) => Promise<Envelope>;
  /** Text for people, for a result that reads badly as JSON. */
  show?: (result: Record<string, unknown>) => string;
  /** Whether a result is bad news, which the exit code should tell. */
  fails?: (result: Record<string, unknown>) => boolean;
  /** The error code that counts as success. */
  expects?: string;
  /** Exit codes of its own, by error code. */
  exitCodes?: Record<string, number>;
}

/** A mistake on the command line. */
export class UsageError extends Error {}

export function numberFlag({ flags }: Invocation, name: string): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(String(text))) throw new UsageError(`--${name} takes a whole number, not '${text}'.`);
  return Number(text);
}
