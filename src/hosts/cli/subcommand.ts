import type { Envelope } from '../../queue/envelope.js';
import { Refusal } from '../../queue/refusal.js';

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

/** Every run of the CLI loads them all, so `run` imports what is heavy. */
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

/** A mistake on the command line. Any refusal with this code that a subcommand throws counts as one. */
export class UsageError extends Refusal {
  constructor(message: string) {
    super('invalid_param', message);
  }
}

/** For a subcommand whose every parameter comes from the command line. */
export function blamingUsage(answer: Envelope): Envelope {
  if (!answer.ok && answer.error.code === 'invalid_param') throw new UsageError(answer.error.message);
  return answer;
}

export function textFlag({ flags }: Invocation, name: string): string | undefined {
  const text = flags[name];
  return typeof text === 'string' ? text : undefined;
}

export function listFlag(invocation: Invocation, name: string): string[] | undefined {
  const items = textFlag(invocation, name)?.split(',');
  return items?.map((item) => item.trim());
}

export function numberFlag({ flags }: Invocation, name: string): number | undefined {
  const text = flags[name];
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(String(text))) throw new UsageError(`--${name} takes a whole number, not '${text}'.`);
  return Number(text);
}
