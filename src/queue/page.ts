import { Refusal } from './refusal.js';

const roomForTheRest = 1000;

export interface Paging {
  maxBytes: number;
  limit?: number;
  /** The `next` of the previous page. */
  cursor?: string;
}

/** As many items as fit into a reply. Only those are described. */
export function pageOf<T, U>(
  all: Iterable<T>,
  describe: (item: T) => U,
  paging: Paging,
): { items: U[]; next?: string } {
  const { maxBytes, limit = Infinity, cursor = '0' } = paging;
  if (!/^\d+$/.test(cursor)) throw new Refusal('invalid_param', "A cursor is the 'next' of the previous page.");
  const items: U[] = [];
  let [index, room] = [-1, maxBytes - roomForTheRest];
  for (const item of all) {
    if (++index < Number(cursor)) continue;
    if (items.length >= limit) return { items, next: String(index) };
    const described = describe(item);
    room -= Buffer.byteLength(JSON.stringify(described)) + 1;
    if (room < 0 && items.length > 0) return { items, next: String(index) };
    items.push(described);
  }
  return { items };
}
