import { external } from './project.js';

/** A Tilemap component as Unity saves it, from tile names by "x,y". Its tables are in the order of first use. */
export function tilemap(id: number, owner: number, cells: Record<string, string>) {
  const names = Object.values(cells);
  const tiles = [...new Set(names)];
  const points = Object.keys(cells).map((place) => place.split(',').map(Number) as [number, number]);
  const cell = ([x, y]: number[], index: number) => `  - first: {x: ${x}, y: ${y}, z: 0}
    second:
      serializedVersion: 2
      m_TileIndex: ${tiles.indexOf(names[index]!)}
      m_TileSpriteIndex: ${tiles.indexOf(names[index]!)}
      m_TileMatrixIndex: 0
      m_TileColorIndex: 0
      m_TileObjectToInstantiateIndex: 65535
      dummyAlignment: 0
      m_AllTileFlags: 1073741825
`;
  const table = (fileId: number, type: number) =>
    tiles
      .map(
        (tile) =>
          `  - m_RefCount: ${names.filter((name) => name === tile).length}\n    m_Data: ${external(fileId, tile, type)}\n`,
      )
      .join('');
  const span = (axis: 0 | 1) => Math.max(...points.map((point) => point[axis])) + 1;
  return `--- !u!1839735485 &${id}
Tilemap:
  m_GameObject: {fileID: ${owner}}
  m_Enabled: 1
  m_Tiles:
${points.map(cell).join('')}  m_AnimatedTiles: {}
  m_TileAssetArray:
${table(11400000, 2)}  m_TileSpriteArray:
${table(21300000, 3)}  m_TileMatrixArray:
  - m_RefCount: ${names.length}
    m_Data:
      e00: 1
      e11: 1
  m_TileColorArray:
  - m_RefCount: ${names.length}
    m_Data: {r: 1, g: 1, b: 1, a: 1}
  m_TileObjectToInstantiateArray: []
  m_Origin: {x: 0, y: 0, z: 0}
  m_Size: {x: ${span(0)}, y: ${span(1)}, z: 1}
`;
}
