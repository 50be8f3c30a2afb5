import { Refusal } from '../queue/refusal.js';

/** What the readers and editors of asset files throw. */
export class AssetError extends Refusal {}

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
