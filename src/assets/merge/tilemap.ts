import { cellParts, cellsOf, isTilemap, placeOfCell } from '../objects/tilemap.js';
import { asReference, at, isFields, listAt, textAt, valueOf, type Fields, type Value } from '../yaml/nodes.js';
import { block } from '../yaml/splices.js';
import type { Members } from './groups.js';
import { eachVersion, sides, winnerOf, type Version, type Versions } from './versions.js';

const axes = ['x', 'y', 'z'];

/** Merges a tilemap cell by cell, and gives the text of each field. `decide` settles all cells that both sides painted. */
export function mergeCells(members: Members, keys: string[], decide: () => Version): Map<string, string> | undefined {
  const maps = eachVersion(members, (each): Fields => {
    const present = keys.flatMap((key) =>
      [each.get(key)].flatMap((piece) => (piece ? [[key, valueOf(piece.node())] as const] : [])),
    );
    return Object.fromEntries(present);
  });
  if (!sides.every((side) => isTilemap(maps[side]))) return undefined;
  const cells = eachVersion(maps, cellsOf);
  const [stored, animated] = ['m_Tiles', 'm_AnimatedTiles'].map((key) =>
    eachVersion(maps, (map) => new Map(listAt(map, key).map((item) => [placeOfCell(item), item]))),
  ) as [Versions<Map<string, Value>>, Versions<Map<string, Value>>];
  const tables = new Map(cellParts.map(([, , table]) => [table, new Table(listAt(maps.ours, table))]));
  const lists: Record<string, Value[]> = { m_Tiles: [], m_AnimatedTiles: [] };

  for (const place of new Set([...cells.ours.keys(), ...cells.theirs.keys(), ...cells.base.keys()])) {
    const isAlike = (a: Version, b: Version): boolean =>
      [cells, animated].every((each) => JSON.stringify(each[a].get(place)) === JSON.stringify(each[b].get(place)));
    const version = winnerOf<Version>({ base: 'base', ours: 'ours', theirs: 'theirs' }, isAlike) ?? decide();
    const [cell, item] = [cells[version].get(place), stored[version].get(place)];
    if (!cell || !isFields(item) || !isFields(item.second)) continue;
    const second = { ...item.second };
    for (const [name, index, table] of cellParts) {
      const value = cell[name];
      if (value !== undefined) second[index] = String(tables.get(table)?.use(value));
    }
    lists.m_Tiles?.push({ ...item, second });
    const frames = animated[version].get(place);
    if (frames) lists.m_AnimatedTiles?.push(frames);
  }
  const merged: Fields = boundsOf(maps);
  for (const [key, list] of Object.entries(lists)) merged[key] = list.length > 0 ? list.sort(byPosition) : {};
  for (const [key, table] of tables) merged[key] = table.entries();
  return new Map(keys.map((key) => [key, `  ${key}:${block(merged[key] ?? [], 2, false)}\n`]));
}

/** The values that cells share, each with a count of its users. Ours keep their places, so that few lines change. */
class Table {
  private readonly values: Value[];
  private readonly counts: number[];
  private readonly places = new Map<string, number>();

  constructor(entries: Value[]) {
    this.values = entries.map((entry) => at(entry, 'm_Data') ?? '');
    this.counts = entries.map(() => 0);
    for (const [index, entry] of entries.entries())
      if (textAt(entry, 'm_RefCount') !== '0') this.places.set(JSON.stringify(this.values[index]), index);
  }

  use(value: Value): number {
    const key = JSON.stringify(value);
    const index = this.places.get(key) ?? this.values.push(value) - 1;
    this.places.set(key, index);
    this.counts[index] = (this.counts[index] ?? 0) + 1;
    return index;
  }

  entries(): Value[] {
    return this.values.map((value, index) => {
      const count = this.counts[index] ?? 0;
      return { m_RefCount: String(count), m_Data: count === 0 && asReference(value) ? { fileID: '0' } : value };
    });
  }
}

function byPosition(a: Value, b: Value): number {
  const gap = (axis: string): number => Number(textAt(a, 'first', axis)) - Number(textAt(b, 'first', axis));
  return gap('z') || gap('y') || gap('x');
}

/** The box that holds both sides' cells. */
function boundsOf(maps: Versions<Fields>): Fields {
  const [m_Origin, m_Size]: [Fields, Fields] = [{}, {}];
  for (const axis of axes) {
    const starts = sides.map((side) => Number(textAt(maps[side], 'm_Origin', axis)));
    const ends = sides.map((side, index) => (starts[index] ?? 0) + Number(textAt(maps[side], 'm_Size', axis)));
    m_Origin[axis] = String(Math.min(...starts));
    m_Size[axis] = String(Math.max(...ends) - Math.min(...starts));
  }
  return { m_Origin, m_Size };
}
