import { expect, test } from 'vitest';
import { errorOf, resultOf } from '../support/fixtures.js';
import { material, newTown, path } from './garage.js';
import { external } from './project.js';

const red = { r: 1, g: 0, b: 0, a: 1 };
const redText = '{r: 1, g: 0, b: 0, a: 1}';

test.each([
  ['Label', 'color', '#FF0000', ['rgba: 4278190335', `m_fontColor: ${redText}`]],
  ['Label', 'm_Color', '#FF0000', ['rgba: 4278190335', `m_fontColor: ${redText}`]],
  ['Label', 'fontSize', 20, ['m_fontSize: 20', 'm_fontSizeBase: 20']],
  ['Label', 'text', '12', ['m_text: 12']],
  ['Panel', 'Position', '10,20,-4.37113883e-08', ['m_AnchoredPosition: {x: 10, y: 20}']],
  ['Label', 'localPosition.x', 10, ['m_AnchoredPosition: {x: 110, y: 60}']],
  ['Garage', 'sortingLayer', 'Front', ['m_SortingLayerID: -6', 'm_SortingLayer: 1']],
  ['Garage', 'sortingLayer', 1, ['m_SortingLayerID: -6', 'm_SortingLayer: 1']],
])('%s %s changes the lines that Unity reads', async (target, property, value, lines) => {
  const { set, read } = newTown();
  const before = read(path).split('\n');
  await set(target, property, value);
  const changed = read(path)
    .split('\n')
    .filter((line, index) => line !== before[index]);
  expect(changed.map((line) => line.trim())).toEqual(lines);
});

test('inspect shows the live values, and no leftovers', async () => {
  const { get, run } = newTown();
  expect(await get('Label', 'localPosition')).toMatchObject({ x: -60, y: 35 });
  expect(await get('Garage', 'sortingLayerName')).toBe('Default');
  expect(await get(undefined, 'maxTextureSize', 'Icon.png.meta')).toBe(1024);
  const { properties } = await resultOf(run({ action: 'inspect', path: 'Paint.mat' }));
  expect(Object.keys(properties)).toEqual(['shader', '_BaseColor']);
});

test('an instance overrides the live fields', async () => {
  const { run, read } = newTown();
  await resultOf(run({ action: 'set', path, target: 'Sign', properties: { 'color.g': 0, 'localPosition.x': 5 } }));
  expect(read(path).match(/(?<=propertyPath: ).*/g)).toEqual([
    'm_Name',
    'm_fontColor32.rgba',
    'm_fontColor.g',
    'm_AnchoredPosition.x',
  ]);
});

test("a texture's size goes to its default platform, and another platform must be overridden", async () => {
  const { set, trySet, read } = newTown();
  const file = 'Assets/Icon.png.meta';
  const before = read(file);
  await set(undefined, 'maxTextureSize', 512, file);
  expect(read(file)).toBe(before.replace('1024', '512'));
  await set(undefined, 'TextureImporter', { maxTextureSize: 256 }, file);
  expect(read(file)).toBe(before.replace('1024', '256'));
  expect((await errorOf(trySet(undefined, 'platformSettings[1].maxTextureSize', 64, file))).message).toMatch(
    /overridden/,
  );
});

test("a material's colour is the one that its shader uses", async () => {
  const { set, trySet, get, read, write } = newTown();
  const file = 'Assets/Paint.mat';
  for (const name of ['color', '_Color'])
    expect((await set(undefined, name, '#f00', file)).properties).toEqual({ _BaseColor: red });
  expect(read(file)).toContain(`_BaseColor: ${redText}\n    - _Color: {r: 1, g: 1,`);

  write(file, material('{fileID: 46, guid: 0000000000000000f000000000000000, type: 0}'));
  expect((await set(undefined, '_BaseColor', '#f00', file)).properties).toEqual({ _Color: red });

  write(file, material(external(4800000, 'Absent')));
  expect((await errorOf(trySet(undefined, 'color', '#f00', file))).candidates).toEqual(['_Color', '_BaseColor']);

  const toon = material(external(4800000, 'Toon'));
  write(file, toon);
  expect((await errorOf(trySet(undefined, '_Color', '#f00', file))).message).toMatch(/_Tint/);
  await set(undefined, 'color', '#f00', file);
  expect(read(file)).toBe(`${toon}    - _Tint: ${redText}\n`);
  expect(await get(undefined, '_Steps', file)).toBe(3);
});

test.each(['Paint.mat', 'Truck.prefab', 'Heavy.prefab'])(
  'moving %s renames its main object, revertibly',
  async (file) => {
    const { run, get, snapshot } = newTown();
    const before = snapshot();
    const to = `Assets/New/Gloss.${file.split('.')[1]}`;
    const { revert } = await resultOf(run({ action: 'move', path: `Assets/${file}`, to }));
    expect(await get(undefined, 'm_Name', to)).toBe('Gloss');
    await resultOf(run({ action: 'revert', id: revert }));
    expect(snapshot()).toEqual(before);
  },
);
