import { reordered } from '../diff/order.js';
import type { Versions } from './versions.js';

/**
 * The order of keys after a merge: each side's moves, with each side's additions behind what they followed.
 * Undefined when their moves contradict each other.
 */
export function mergeOrder({ base, ours, theirs }: Versions<string[]>): string[] | undefined {
  const [inBase, inOurs, inTheirs] = [new Set(base), new Set(ours), new Set(theirs)];
  const isShared = (key: string): boolean => inBase.has(key) && inOurs.has(key) && inTheirs.has(key);
  const [was, our, their] = [base.filter(isShared), ours.filter(isShared), theirs.filter(isShared)];
  const [ourMoves, theirMoves] = [reordered([was, our]), reordered([was, their])];
  if (theirMoves.size === 0 || our.join() === their.join()) return interleave(ours, theirs);
  if (ourMoves.size === 0) return interleave(theirs, ours);

  const order = interleave(
    ours.filter((key) => ourMoves.has(key) || !theirMoves.has(key)),
    theirs,
  );
  const agrees = (side: string[], own: typeof ourMoves, other: typeof ourMoves): boolean => {
    const counts = (key: string): boolean => isShared(key) && (own.has(key) || !other.has(key));
    return order.filter(counts).join() === side.filter(counts).join();
  };
  return agrees(our, ourMoves, theirMoves) && agrees(their, theirMoves, ourMoves) ? order : undefined;
}

/** The order of one version, which still has a place for every key of the sides. */
export function orderOf(keys: Versions<string[]>, leader: keyof typeof keys): string[] {
  return interleave(interleave(keys[leader], keys.ours), keys.theirs);
}

export function interleave(leading: string[], other: string[]): string[] {
  const inLeading = new Set(leading);
  // Additions go in front of the next shared key, and so behind the leading side's own additions.
  const before = new Map<string, string[]>();
  const run: string[] = [];
  for (const key of other) {
    if (!inLeading.has(key)) run.push(key);
    else if (run.length > 0) before.set(key, run.splice(0));
  }
  return [...leading.flatMap((key) => [...(before.get(key) ?? []), key]), ...run];
}
