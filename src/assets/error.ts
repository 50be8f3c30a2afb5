import { Refusal } from '../queue/refusal.js';

/** What the readers and editors of asset files throw. */
export class AssetError extends Refusal {}

export function refuse(message: string): never {
  throw new AssetError('invalid_param', message);
}

export function notFound(message: string): never {
  throw new AssetError('not_found', message);
}

export function ambiguous(message: string, candidates?: unknown[]): never {
  throw new AssetError('ambiguous_target', message, candidates && { candidates: candidates.slice(0, 10) });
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
