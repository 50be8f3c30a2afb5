import { at, isFields, listAt, textAt, type Fields, type Value } from '../yaml/nodes.js';

/** A cell holds indexes into tables of the values that cells share: the part's name, its index and its table. */
export const cellParts = [
  ['tile', 'm_TileIndex', 'm_TileAssetArray'],
  ['sprite', 'm_TileSpriteIndex', 'm_TileSpriteArray'],
  ['matrix', 'm_TileMatrixIndex', 'm_TileMatrixArray'],
  ['color', 'm_TileColorIndex', 'm_TileColorArray'],
  ['object', 'm_TileObjectToInstantiateIndex', 'm_TileObjectToInstantiateArray'],
] as const;

export const isTilemap = (fields: Fields): boolean => 'm_Tiles' in fields && 'm_TileAssetArray' in fields;

/** As in "(3, -1, 0)". */
export const placeOfCell = (item: Value): string =>
  `(${['x', 'y', 'z'].map((axis) => textAt(item, 'first', axis)).join(', ')})`;

/** A tilemap's cells by their places. Each index is replaced by the value that it stands for. */
export function cellsOf(tilemap: Fields): Map<string, Fields> {
  const cells = new Map<string, Fields>();
  for (const item of listAt(tilemap, 'm_Tiles')) {
    const stored = at(item, 'second');
    const members = Object.entries(isFields(stored) ? stored : {}).flatMap(([key, value]): [string, Value][] => {
      const [name, , table] = cellParts.find(([, index]) => index === key) ?? [];
      if (!name || !table) return [[key, value]];
      const shared = at(tilemap, table, textAt(value), 'm_Data');
      return shared === undefined ? [] : [[name, shared]];
    });
    cells.set(placeOfCell(item), Object.fromEntries(members));
  }
  return cells;
}
