import { addTo } from '../../common/groups.js';
import { align } from '../../changes/lists.js';
import { at, textAt, valueOf } from '../yaml/nodes.js';
import type { Piece } from './pieces.js';
import { allOf, eachVersion, sides, winnerOf, type Side, type Versions } from './versions.js';

/** The items at one place of lists that run side by side. A single list has rows of one item. */
export type Row = Piece[];

/** What one side made of the base's rows. */
interface Edits {
  /** By the base's index. Absent for a row that was removed. */
  kept: Map<number, Row>;
  /** By the index of the base's row that they stand ahead of. */
  added: Map<number, Row[]>;
}

const meaningOf = (row: Row | undefined): string | undefined => row?.map((item) => item.meaning()).join('\n');

/**
 * Merges lists whose items have only their places, where the sides changed different places. Undefined otherwise.
 * `mergeItem` is for an item that both changed, and gives undefined if it cannot be merged without a decision.
 */
export function mergeRows(
  rows: Versions<Row[]>,
  mergeItem: (items: Versions<Piece>) => string | undefined,
): string[][] | undefined {
  const meanings = eachVersion(rows, (list) => list.map((row) => meaningOf(row) ?? ''));
  const [ours, theirs] = sides.map((side) => editsOf(meanings, rows, side));
  if (!ours || !theirs || isMovedAndRemoved(meanings, [ours, theirs])) return undefined;
  const inBase = new Set(meanings.base);
  const isSameLength = sides.every((side) => rows[side].length === rows.base.length);
  const merged: { texts: string[]; row: Row }[] = [];
  const take = (row: Row): void => void merged.push({ texts: row.map(({ text }) => text), row });

  for (let index = 0; index <= rows.base.length; index++) {
    const added = { base: [], ours: ours.added.get(index) ?? [], theirs: theirs.added.get(index) ?? [] };
    const adder = winnerOf(eachVersion<Row[], string>(added, (list) => list.map(meaningOf).join('\n\n')));
    if (!adder) return undefined;
    added[adder].forEach(take);

    const versions = { base: rows.base[index], ours: ours.kept.get(index), theirs: theirs.kept.get(index) };
    const winner = winnerOf(eachVersion(versions, meaningOf));
    const row = winner && versions[winner];
    if (row) take(row);
    if (winner) continue;
    // A row that came from another place is not the one that the other side edited.
    if (!isSameLength || sides.some((side) => !versions[side] || inBase.has(meaningOf(versions[side]) ?? '')))
      return undefined;
    const texts = versions.base?.map((_, column) =>
      mergeItem(eachVersion(versions, (each) => each?.[column] as Piece)),
    );
    if (!texts?.every((text) => text !== undefined)) return undefined;
    merged.push({ texts, row: versions.ours ?? [] });
  }
  const hasRepeats = (list: Row[]): boolean => new Set(list.map(keyOf)).size < list.length;
  if (hasRepeats(merged.map(({ row }) => row)) && !allOf(rows).some(hasRepeats)) return undefined;
  return merged.map(({ texts }) => texts);
}

/** Both sides took a row from its place, and they differ on whether the list still has it. */
function isMovedAndRemoved(meanings: Versions<string[]>, edits: Edits[]): boolean {
  const [inOurs, inTheirs] = [new Set(meanings.ours), new Set(meanings.theirs)];
  const readded = new Set(edits.flatMap(({ added }) => [...added.values()].flat().map(meaningOf)));
  return meanings.base.some(
    (row, index) =>
      readded.has(row) && inOurs.has(row) !== inTheirs.has(row) && !edits.some(({ kept }) => kept.has(index)),
  );
}

/** What must not occur twice, if the list is a dictionary or a set. */
function keyOf([first]: Row): string {
  const value = first && valueOf(first.node());
  const key = ['key', 'Key', 'first', 'id', 'name', 'time'].map((name) => at(value, name)).find(Boolean);
  return textAt(key) || JSON.stringify(key ?? value);
}

function editsOf(meanings: Versions<string[]>, rows: Versions<Row[]>, side: Side): Edits {
  const edits: Edits = { kept: new Map(), added: new Map() };
  let next = 0;
  for (const [from, to = -1] of align(meanings.base, meanings[side])) {
    const row = rows[side][to];
    if (from !== undefined) next = from + 1;
    if (row && from !== undefined) edits.kept.set(from, row);
    else if (row) addTo(edits.added, next, row);
  }
  return edits;
}
