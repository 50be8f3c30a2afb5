import { expect, test } from 'vitest';
import { checkText } from '../../src/assets/check/file.js';
import { mergeTexts } from './merging.js';
import { body, external, gameObject, header, instance } from './project.js';
import { tilemap } from './tilemaps.js';

const script = (fields: string) => `${header}--- !u!114 &5\nMonoBehaviour:\n  m_Enabled: 1\n${fields}`;
const list = (name: string, items: string) =>
  `  ${name}:${[...items].map((item) => `\n  - ${item}`).join('') || ' []'}\n`;
const packed = (name: string, items: string, digits = 8) =>
  `  ${name}: ${[...items].map((item) => `0${item}`.padEnd(digits, '0')).join('')}\n`;
const merge = (make: (version: string) => string, versions: string[], take?: 'ours' | 'theirs') => {
  const [base, ours, theirs] = versions.map(make);
  return mergeTexts({ base: base!, ours: ours!, theirs: theirs! }, take);
};

test.each([
  ['numbers by numbers', (keys: string, values: string) => packed('keys', keys) + packed('values', values)],
  ['booleans by names', (keys: string, values: string) => list('keys', keys) + packed('values', values, 2)],
  ['names by longs', (keys: string, values: string) => packed('keys', keys, 16) + list('values', values)],
])('a dictionary of %s comes from one side', (_, fields) => {
  const dictionary = (version: string) => script(fields(...(version.split(' ') as [string, string])));
  const versions = ['abc 010', 'bc 10', 'abc 110'];
  expect(merge(dictionary, versions).conflicts).toEqual(['5/keys']);
  expect(merge(dictionary, versions, 'theirs').text).toBe(dictionary('abc 110'));
});

test('a new dictionary that both sides filled is one decision', () => {
  const dictionary = (items: string) => script(items && list('keys', items) + list('values', items.toUpperCase()));
  expect(merge(dictionary, ['', 'ab', 'c']).conflicts).toEqual(['5/keys']);
});

test('an item that one side moved and the other removed is a decision', () => {
  expect(merge((items) => script(list('items', items)), ['abcd', 'bcda', 'bcd']).conflicts).toEqual(['5/items']);
});

test("the Animation window's copy of a clip's curves holds both sides' edits", () => {
  const clip = ([position, alpha]: string) =>
    `${header}--- !u!74 &5\nAnimationClip:\n${list('m_PositionCurves', position!)}${list('m_FloatCurves', alpha!)}` +
    `  m_ClipBindingConstant: x\n${list('m_EditorCurves', `${position}yz${alpha}`)}`;
  expect(merge(clip, ['pa', 'qa', 'pb'])).toEqual({ text: clip('qb'), conflicts: [] });
});

test.each([
  ['timeCreated', ['1', '2', '3']],
  ['m_TypeName', ['Orc', 'Elf', 'Imp']],
  ['gold', ['100000000.5', '100000001.5', '100000002.5']],
])("a script's %s is no noise", (key, versions) => {
  expect(merge((value) => script(`  ${key}: ${value}\n`), versions).conflicts).toEqual([`5/${key}`]);
});

test('in an object that both sides added, an empty reference may have been cleared', () => {
  const added = (id: string) => (id ? script(`  aim: {fileID: ${id}}\n`) : header);
  expect(merge(added, ['', '0', '5']).conflicts).toEqual(['5/aim']);
});

test('two prefabs that only share a name are one decision, and never one file', () => {
  const prefab = (id: string) => id && header + gameObject(Number(id), 'Enemy');
  const { text, conflicts } = merge(prefab, ['', '10', '20']);
  expect([conflicts, text.match(/^<{7}/gm)?.length]).toEqual([['file'], 1]);
  expect(merge(prefab, ['', '10', '20'], 'theirs').text).toBe(prefab('20'));
});

test('a Rigidbody that each side added leaves the object broken', () => {
  const crate = (id: string) =>
    header + gameObject(10, 'Crate', { components: id ? [Number(id)] : [] }) + (id && body(Number(id), 10));
  const problems = checkText('Assets/Crate.prefab', merge(crate, ['', '20', '30']).text);
  expect(problems).toMatchObject([{ code: 'duplicate_component', severity: 'error' }]);
});

test("a cell's animation is kept while the other side paints elsewhere", () => {
  const map = ([tile, speed]: string) =>
    header +
    tilemap(12, 1, { '0,0': 'Water', '1,0': tile! }).replace(
      'm_AnimatedTiles: {}',
      `m_AnimatedTiles:\n  - first: {x: 0, y: 0, z: 0}\n    second:\n      m_AnimationSpeed: ${speed}`,
    );
  expect(merge(map, ['A1', 'B1', 'A2']).text).toContain('m_AnimationSpeed: 2');
});

test('a part that one side removed from an instance, and the other overrode or came to use, is one decision', () => {
  const stub = `--- !u!54 &2 stripped
Rigidbody:\n  m_CorrespondingSourceObject: ${external(12, 'Crate')}\n  m_PrefabInstance: {fileID: 1}\n`;
  const crate = (version: string) => {
    const [, name = '', mass, drag] = /^(\w+)(?: mass (\d))?( drag)?/.exec(version)!;
    const overrides: [number, string, string][] = [[10, 'm_Name', name]];
    if (mass) overrides.push([12, 'm_Mass', mass]);
    if (drag) overrides.push([12, 'm_Drag', '1']);
    const removed = version.includes('removed') ? `\n    - ${external(12, 'Crate')}` : ' []';
    const isUsed = version.includes('used');
    const own = instance(1, 'Crate', 0, overrides).replace(/(?<=m_RemovedComponents:) \[\]/, removed);
    return script(`  aim: {fileID: ${isUsed ? 2 : 0}}\n`).replace(header, header + own + (isUsed ? stub : ''));
  };
  for (const theirs of ['mass 3 drag', 'mass 2 drag used']) {
    const versions = ['Box mass 2 drag', 'Bin removed', `Box ${theirs}`];
    expect(merge(crate, versions)).toEqual({ text: expect.stringContaining('<<<<<<<'), conflicts: ['1/removed/12'] });
    expect(merge(crate, versions, 'ours').text).toBe(crate('Bin removed'));
    expect(merge(crate, versions, 'theirs').text).toBe(crate(`Bin ${theirs}`));
  }
  expect(merge(crate, ['Box', 'Box removed', 'Bin'])).toEqual({ text: crate('Bin removed'), conflicts: [] });
});

test("an overridden dictionary's keys and values come from one side", () => {
  const overrides = (name: string, items: string): [number, string, string][] => [
    [5, `${name}.Array.size`, `${items.length}`],
    ...[...items].map((item, index): [number, string, string] => [5, `${name}.Array.data[${index}]`, item]),
  ];
  const dictionary = (version: string) => {
    const [keys = '', values = ''] = version.split(' ');
    return header + instance(1, 'Shop', 0, [...overrides('keys', keys), ...overrides('values', values)]);
  };
  const versions = ['abc 123', 'bc 23', 'abc 923'];
  expect(merge(dictionary, versions).conflicts).toEqual(['1/m_Modification/m_Modifications/5:keys']);
  expect(merge(dictionary, versions, 'theirs').text).toBe(dictionary('abc 923'));
});
