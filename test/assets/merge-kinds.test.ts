import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText } from '../../src/assets/check/file.js';
import { parseAsset } from '../../src/assets/index.js';
import { mergeTexts } from './merging.js';
import { gameObject, guidOf, header, instance, scenePath as path } from './project.js';
import { save, thingsOf, type Thing } from './things.js';
import { tilemap } from './tilemaps.js';

const script = (fields: string) => `${header}--- !u!114 &5\nMonoBehaviour:\n  m_Enabled: 1\n${fields}`;
const list = (name: string, items: string) =>
  `  ${name}:${[...items].map((item) => `\n  - ${item}`).join('') || ' []'}\n`;
const merge = <T>(make: (version: T) => string, [base, ours, theirs]: T[], take?: 'ours' | 'theirs') =>
  mergeTexts({ base: make(base!), ours: make(ours!), theirs: make(theirs!) }, take);
const settled = (text: string) => ({ text, conflicts: [] });

test("a dictionary's keys and values stay in step, or are one decision", () => {
  const dictionary = ([keys, values]: string[]) => script(list('keys', keys!) + list('values', values!));
  const [base, shorter] = [
    ['abc', 'xyz'],
    ['bc', 'yz'],
  ];
  expect(merge(dictionary, [base, shorter, ['abc', 'xyw']])).toEqual(settled(dictionary(['bc', 'yw'])));
  const clash = [base, shorter, ['abc', 'wyz']];
  expect(merge(dictionary, clash).conflicts).toEqual(['5/keys']);
  expect(merge(dictionary, clash, 'theirs').text).toBe(dictionary(['abc', 'wyz']));
  expect(merge(dictionary, [base, ['dabc', 'pxyz'], ['abcd', 'xyzq']]).conflicts).toEqual(['5/keys']);
  const packed = ([keys, values]: string[]) =>
    script(`  keys: ${[...keys!].map((key) => `0${key}000000`).join('')}\n${list('values', values!)}`);
  expect(merge(packed, [base, shorter, ['abc', 'xyw']]).conflicts).toEqual(['5/keys']);
});

test('an edit never lands on an item that the other side has swapped for another', () => {
  const items = (rows: string[]) =>
    script(`  items:\n${rows.map((row) => `  - kind: ${row[0]}\n    count: ${row[1]}\n`).join('')}`);
  expect(
    merge(items, [
      ['a1', 'b1'],
      ['b1', 'a1'],
      ['a2', 'b1'],
    ]).conflicts,
  ).toEqual(['5/items']);
  expect(
    merge(items, [
      ['a1', 'b1'],
      ['c1', 'b1'],
      ['a1', 'b2'],
    ]),
  ).toEqual(settled(items(['c1', 'b2'])));
  const overridden = (values: string) =>
    header +
    instance(1, 'A', 0, [
      [5, 'waves.Array.size', `${values.length}`],
      ...[...values].map((value, index): [number, string, string] => [5, `waves.Array.data[${index}].count`, value]),
    ]);
  expect(merge(overridden, ['123', '723', '129'])).toEqual(settled(overridden('729')));
  expect(merge(overridden, ['123', '1234', '923'])).toEqual(settled(overridden('9234')));
  expect(merge(overridden, ['113', '13', '913']).conflicts).toHaveLength(1);
});

test('tilemaps merge by cell, and only the cells that both painted are a decision', () => {
  const map = (cells: Record<string, string>) =>
    header + gameObject(1, 'Ground', { components: [12] }) + tilemap(12, 1, cells);
  const read = (text: string) => {
    const { m_Tiles, m_TileAssetArray, m_Size } = parseAsset(text).find('12')!.properties as any;
    const tiles = m_Tiles.map(({ first, second }: any) => [first.x, m_TileAssetArray[second.m_TileIndex].m_Data.guid]);
    return { tiles, users: m_TileAssetArray.map((each: any) => each.m_RefCount).join(), width: m_Size.x };
  };
  const base = { '0,0': 'Grass', '1,0': 'Grass' };
  const ours = { '0,0': 'Water', '1,0': 'Grass', '2,0': 'Water' };
  const tiles = (...names: string[]) => names.map((name, x) => [`${x}`, guidOf(name)]);
  expect(read(merge(map, [base, ours, { '0,0': 'Grass', '1,0': 'Lava', '3,0': 'Lava' }]).text)).toEqual({
    tiles: tiles('Water', 'Lava', 'Water', 'Lava'),
    users: '2,0,2',
    width: '4',
  });
  const clash = [base, ours, { '0,0': 'Lava', '1,0': 'Grass' }];
  expect(merge(map, clash).conflicts).toEqual(['12/cells']);
  expect(read(merge(map, clash, 'theirs').text).tiles).toEqual(tiles('Lava', 'Grass', 'Water'));
});

test("a font's tables and its atlas are one decision", () => {
  const font = (glyphs: string) =>
    `${script(list('m_GlyphTable', glyphs) + list('m_CharacterTable', glyphs))}--- !u!28 &6\nTexture2D:\n  image data: 4\n  _typelessdata: ${glyphs}\n`;
  expect(merge(font, ['ab', 'cab', 'abd']).conflicts).toEqual(['5/glyphs']);
  expect(merge(font, ['ab', 'cab', 'abd'], 'theirs').text).toBe(font('abd'));
});

test('a new field that one side filled in is kept, unless the other side may have chosen its zero', () => {
  const field = (value: string) => script(value && `  aim: ${value}\n`);
  expect(merge(field, ['', '{fileID: 0}', '{fileID: 5}'])).toEqual(settled(field('{fileID: 5}')));
  expect(merge(field, ['', '0', '1']).conflicts).toEqual(['5/aim']);
  const added = (fields: string) => (fields ? script(fields) : header);
  expect(merge(added, ['', '  a: 1\n  b: 2\n', '  a: 1\n  b: 3\n']).conflicts).toEqual(['5/b']);
});

test('old scenes: roots that both sides renumbered get one order, and renumbering does not keep a deleted one', () => {
  const rootsOf = (names: string) =>
    header +
    [...names]
      .toSorted()
      .map((name) => `${gameObject(name.charCodeAt(0) * 10, name)}  m_RootOrder: ${names.indexOf(name)}\n`)
      .join('');
  expect(merge(rootsOf, ['AB', 'ACB', 'ADEB'])).toEqual(settled(rootsOf('ACDEB')));
  expect(merge(rootsOf, ['ABC', 'AC', 'DEABC'])).toEqual(settled(rootsOf('DEAC')));
});

const steps = fc.array(
  fc.record({ index: fc.nat(15), kind: fc.constantFrom('delete', 'create', 'move', 'mass', 'rename'), to: fc.nat(2) }),
  { maxLength: 4 },
);

function edited(chosen: { index: number; kind: string; to: number }[], side: number) {
  let things = thingsOf(16);
  for (const [step, { index, kind, to }] of chosen.entries()) {
    const [thing, parent] = [things[index], things.find(({ id }) => id === to * 10)?.id ?? 0];
    if (!thing) continue;
    if (kind === 'delete') things = things.filter(({ id, parent }) => id !== thing.id && parent !== thing.id);
    if (kind === 'create') things.push({ ...thing, id: side * 1000 + step * 10, parent });
    if (kind === 'move' && thing.id > 30) thing.parent = parent;
    if (kind === 'mass' && thing.mass) thing.mass = 100 + side;
    if (kind === 'rename') thing.name = `Side${side}`;
  }
  return things;
}

test("whatever both sides did, either choice gives a whole scene with all that side's work", () => {
  const property = fc.property(steps, steps, (ourSteps, theirSteps) => {
    const sides = { ours: edited(ourSteps, 1), theirs: edited(theirSteps, 2) };
    const versions = { base: save(thingsOf(16)), ours: save(sides.ours), theirs: save(sides.theirs) };
    const open = mergeTexts(versions);
    expect(open.text.includes('<<<<<<< ')).toBe(open.conflicts.length > 0);
    for (const side of ['ours', 'theirs'] as const) {
      const { text } = mergeTexts(versions, side);
      expect(checkText(path, text)).toEqual([]);
      const hunk = /^<{7}.*\n([^]*?)^={7}\n([^]*?)^>{7}.*\n/gm;
      expect(open.text.replace(hunk, side === 'ours' ? '$1' : '$2')).toBe(text);
      const asset = parseAsset(text);
      const old = (id: number) => thingsOf(16).find((thing: Thing) => thing.id === id);
      for (const { id, name, mass, parent, isInstance } of sides[side]) {
        const own = String(asset.find(`${id}`));
        if (name !== old(id)?.name) expect(own).toContain(`: ${name}\n`);
        if (mass !== old(id)?.mass) expect(isInstance ? own : String(asset.find(`${id + 2}`))).toContain(`: ${mass}\n`);
        if (parent !== old(id)?.parent)
          expect(isInstance ? own : String(asset.find(`${id + 1}`))).toMatch(
            new RegExp(`m_(Father|TransformParent): {fileID: ${parent && parent + 1}}`),
          );
      }
    }
  });
  const step = (kind: string, index: number) => ({ kind, index, to: 0 });
  const movedOut: any = [[step('rename', 15)], [step('move', 15), step('delete', 0)]];
  fc.assert(property, {
    examples: [movedOut],
    seed: Number(process.env.MERGE_SEED ?? 3),
    numRuns: Number(process.env.MERGE_RUNS ?? 150),
  });
});
