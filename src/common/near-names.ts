import { distance } from 'fastest-levenshtein';

const mostNear = 5;

/** The few items whose names a caller may have meant, nearest first. */
export function nearest<T>(wanted: string, items: Iterable<T>, nameOf: (item: T) => string): T[] {
  const sought = wanted.slice(-200).toLowerCase();
  const costOf = (name: string): number => (name.includes(sought) ? Number(name !== sought) : distance(sought, name));
  return [...new Set(items)]
    .map((item) => ({ item, cost: costOf(nameOf(item).toLowerCase()) }))
    .filter(({ cost }) => cost <= Math.max(2, Math.min(4, sought.length / 3)))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, mostNear)
    .map(({ item }) => item);
}

/** A sentence for the end of a message, or nothing. */
export function nearNames(wanted: string, names: Iterable<string>): string {
  const near = nearest(wanted, names, String).map((name) => `'${name}'`);
  return near.length > 0 ? ` Near names: ${near.join(', ')}.` : '';
}
