import { hash } from 'node:crypto';

/** Numbers in [0, 1) that depend on the seed alone. */
export function randomFrom(seed: string) {
  let draws = 0;
  return () => parseInt(hash('sha1', `${seed}/${draws++}`).slice(0, 8), 16) / 2 ** 32;
}

export function shuffled<T>(items: T[], random: () => number) {
  const ranked = items.map((item) => ({ item, rank: random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
}
