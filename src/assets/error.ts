import { distance } from 'fastest-levenshtein';
import type { TaskError } from '../queue/envelope.js';
import { messageOf } from '../queue/files.js';

/** A refusal that becomes an envelope's error. */
export class AssetError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

/** Text that is not Unity's YAML. */
export class AssetSyntaxError extends AssetError {
  constructor(
    readonly reason: string,
    readonly offset: number,
    line: () => number,
  ) {
    super('invalid_asset', reason);
    // Counting lines costs a pass over the file, which a check of many broken objects must not pay for each.
    Object.defineProperty(this, 'message', { get: () => `Line ${line()}: ${reason}` });
  }
}

export function nearNames(wanted: string, names: Iterable<string>): string {
  const sought = wanted.slice(-200).toLowerCase();
  const near = [...new Set(names)]
    .map((name) => ({ name, lower: name.toLowerCase() }))
    .map(({ name, lower }) => ({ name, cost: lower.includes(sought) ? 1 : distance(sought, lower) }))
    .filter(({ cost }) => cost <= Math.max(2, Math.min(4, sought.length / 3)))
    .sort((a, b) => a.cost - b.cost);
  return near.length === 0
    ? ''
    : ` Near names: ${near
        .slice(0, 5)
        .map(({ name }) => `'${name}'`)
        .join(', ')}.`;
}

export function errorOf(error: unknown): TaskError {
  if (error instanceof AssetError) return { code: error.code, message: error.message, ...error.details };
  return { code: 'runtime_error', message: messageOf(error) };
}
