import { hash } from 'node:crypto';

export const mostSets = 32;

const bitsPerName = 20;

/** A Bloom filter for each set of names. Each has one bit of every word, so that a probe asks them all at once. */
export function filtersOf(sets: Set<string>[]): Buffer {
  const filters = Buffer.alloc(4 * (1 + Math.max(0, ...sets.map(({ size }) => size)) * bitsPerName));
  for (const [index, names] of sets.entries())
    for (const probe of [...names].flatMap(probesOf)) {
      const at = wordOf(filters, probe);
      filters.writeInt32LE(filters.readInt32LE(at) | (1 << index), at);
    }
  return filters;
}

export function probesOf(name: string): number[] {
  const digest = hash('sha256', name, 'buffer');
  return [0, 4, 8, 12, 16, 20, 24, 28].map((at) => digest.readUInt32LE(at) >>> 2);
}

/** The first and the last of the sets that may hold a name. */
export function matchesIn(filters: Buffer, probes: number[]): [number, number] | undefined {
  let sets = -1;
  for (const probe of probes) if ((sets &= filters.readInt32LE(wordOf(filters, probe))) === 0) return undefined;
  return [31 - Math.clz32(sets & -sets), 31 - Math.clz32(sets)];
}

function wordOf(filters: Buffer, probe: number): number {
  return 4 * (probe % (filters.length >>> 2));
}
