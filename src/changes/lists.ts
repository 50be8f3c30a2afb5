import { diffArrays } from 'diff';

/** The indexes of an item before and after. A side is undefined for an item that was added or removed. */
export type Match = [before: number | undefined, after: number | undefined];

/** Beyond this, aligning would take quadratic time, and items are compared by their places. */
const maxEditLength = 400;

/** Pairs the items of two lists, which are given as texts that are equal for equal items. */
export function align(before: string[], after: string[]): Match[] {
  const byPlace = pairUp(0, before.length, 0, after.length);
  const runs = diffArrays(before, after, { maxEditLength });
  if (!runs) return byPlace;
  const matches: Match[] = [];
  let [old, current, removed, added] = [0, 0, 0, 0];
  const take = (olds: number, currents: number): void => {
    for (const match of pairUp(old, olds, current, currents)) matches.push(match);
    old += olds;
    current += currents;
  };
  for (const run of runs) {
    if (run.removed) removed += run.count;
    else if (run.added) added += run.count;
    else {
      take(removed, added);
      take(run.count, run.count);
      [removed, added] = [0, 0];
    }
  }
  take(removed, added);
  const cost = (all: Match[]): number => all.filter(([a = -1, b = -1]) => before[a] !== after[b]).length;
  return cost(byPlace) <= cost(matches) ? byPlace : matches;
}

function pairUp(old: number, olds: number, current: number, currents: number): Match[] {
  return Array.from({ length: Math.max(olds, currents) }, (_, step) => [
    step < olds ? old + step : undefined,
    step < currents ? current + step : undefined,
  ]);
}
