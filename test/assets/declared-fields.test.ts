import { expect, test } from 'vitest';
import { errorOf } from '../support/fixtures.js';
import { newTown, path } from './garage.js';
import { guidOf } from './project.js';

test.each([
  ['rent', 5, '      m_Calls: []\n  rent: 5\n'],
  ['rent', 0, '\n  rent: 0\n'],
  ['door.x', 9, '\n  door: {x: 9, y: 2.5, z: 3}\n'],
  ['Lit', false, '\n  <Lit>k__BackingField: 0\n'],
  ['floors', [1, -1], '\n  floors: 01000000ffffffff\n'],
  ['bays', [{ size: 'Small', width: 2 }], '\n  bays:\n  - size: 0\n    width: 2\n'],
  ['slots', 7, '\n  places: 7\n'],
  ['parked', 'Assets/Truck.prefab', `parked: {fileID: 12, guid: ${guidOf('Truck')}, type: 3}`],
  ['anything', '203', 'anything: {fileID: 203}'],
  ['anything', 'Paint', `anything: {fileID: 2100000, guid: ${guidOf('Paint')}, type: 2}`],
  ['sprite', 'Run_1', `m_Sprite: {fileID: 111, guid: ${guidOf('Icon')}, type: 3}`],
])('%s is written as its script declares it', async (property, value, text) => {
  const { set, read } = newTown();
  expect((await set('Garage', property, value)).note).toBeUndefined();
  expect(read(path)).toContain(text);
});

test.each([
  ['count', 1],
  ['secret', 1],
  ['commented', 1],
  ['local', 1],
  ['prices', { a: 1 }],
  ['rent', 'much'],
  ['parked', '203'],
  ['sortingLayer', 'Nope'],
])('%s cannot be %o', async (property, value) => {
  const { trySet, snapshot } = newTown();
  const before = snapshot();
  expect((await errorOf(trySet('Garage', property, value))).code).toMatch(/not_found|invalid_param/);
  expect(snapshot()).toEqual(before);
});

test('an instance overrides an inherited field that its prefab lacks', async () => {
  const { set, get, read } = newTown();
  await set('Truck', 'speed', 8);
  expect(read(path)).toContain('propertyPath: speed\n      value: 8');
  expect(await get('Truck', 'speed')).toBe(8);
});

test("a new item has its class's defaults, and nothing of the one that it replaces", async () => {
  const { set, get } = newTown();
  const item = { label: 'a; {b}', count: 1, tint: { r: 1, g: 1, b: 1, a: 1 }, drop: null };
  await set('Garage', 'items[0]', { label: 'Axe' });
  expect(await get('Garage', 'items[0].count')).toBe(5);
  await set('Garage', 'items', [{ label: 'Shield' }]);
  await set('Garage', 'items[1].count', 3);
  await set('Garage', 'items.size', 3);
  expect(await get('Garage', 'items')).toEqual([{ ...item, label: 'Shield' }, { ...item, count: 3 }, item]);
});

test('a default that no source shows is reported', async () => {
  const { set } = newTown();
  expect(await set('Garage', 'bays', [{}])).toMatchObject({
    properties: { bays: [{ size: 4, width: 0 }] },
    note: expect.stringContaining(': bays[0].width.'),
  });
  expect(await set('Radio', 'stations', [{ name: 'Rock' }])).toMatchObject({
    properties: { stations: [{ name: 'Rock', volume: 0 }] },
    note: expect.stringContaining(': stations[0].volume.'),
  });
});
