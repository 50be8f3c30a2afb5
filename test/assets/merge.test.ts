import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText } from '../../src/assets/check/file.js';
import { cli, errorOf, resultOf } from '../support/fixtures.js';
import { mergeTexts, merging } from './merging.js';
import {
  body,
  external,
  gameObject,
  guidOf,
  header,
  instance,
  newProject,
  scene,
  scenePath as path,
} from './project.js';

type Change = (text: string) => string;
const swap =
  (from: string, to: string): Change =>
  (text) =>
    text.replace(from, to);
const addRoot =
  (id: number): Change =>
  (text) =>
    `${text.replace('--- !u!1660057539', `${gameObject(id, `Root ${id}`)}$&`)}  - {fileID: ${id + 1}}\n`;
const dropBody: Change = (text) => text.replace(body(102, 100), '').replace('  - component: {fileID: 102}\n', '');
const useBody = swap('target: {fileID: 0}', 'target: {fileID: 102}');
const mass = (value: number) => swap('m_Mass: 1', `m_Mass: ${value}`);

test('independent changes, shared out between the sides in any way, all arrive', () => {
  const changes = [
    mass(5),
    swap('m_UseGravity: 1', 'm_UseGravity: 0'),
    swap('m_Name: Hand', 'm_Name: Paw'),
    swap('range: 3', 'range: 4'),
    swap('value: 9', 'value: 8'),
    swap('value: Boss', 'value: Chief'),
    addRoot(400),
    addRoot(500),
  ];
  const arrives = fc.property(fc.array(fc.nat(3), { minLength: 8, maxLength: 8 }), (owners) => {
    const version = (mask: number) =>
      changes.reduce((text, change, index) => (owners[index]! & mask ? change(text) : text), scene);
    const { text, conflicts } = mergeTexts({ base: scene, ours: version(1), theirs: version(2) });
    expect([conflicts, checkText(path, text)]).toEqual([[], []]);
    expect(text.split('\n').sort()).toEqual(version(3).split('\n').sort());
  });
  fc.assert(arrives, { seed: 8, numRuns: 200 });
});

test('lists may be filled from empty, and emptied', () => {
  const family = (...children: number[]) => header + gameObject(10, 'A', { children });
  expect(mergeTexts({ base: family(), ours: family(1), theirs: family(2) }).text).toBe(family(1, 2));
  expect(mergeTexts({ base: family(1, 2), ours: family(1), theirs: family(2) }).text).toBe(family());
  expect(mergeTexts({ base: family(1, 2), ours: family(1, 2, 3), theirs: family(2, 1) }).text).toBe(family(2, 1, 3));
});

test('a rotation is never mixed from two sides, and folding is no change', () => {
  const turned = (x: string, y: string) =>
    header +
    instance(1, 'A', 0, [
      [5, 'm_LocalRotation.x', x],
      [5, 'm_LocalRotation.y', y],
    ]);
  expect(
    mergeTexts({ base: turned('0', '0'), ours: turned('1', '0'), theirs: turned('0', '1') }).conflicts,
  ).toHaveLength(1);
  const theirs = scene.replace(guidOf('Red'), guidOf('Blue'));
  expect(mergeTexts({ base: scene, ours: scene.replace(',\n    type', ', type'), theirs }).text).toBe(theirs);
});

test('resolve lists what needs a decision, and takes it', async () => {
  const { run, read, root } = await merging(
    (text) => addRoot(400)(mass(2)(text)),
    (text) => addRoot(500)(mass(3)(text)),
  );
  const before = read(path);
  const { conflicts } = await errorOf(run({ action: 'resolve', path }));
  expect(conflicts).toEqual([
    {
      id: '102/m_Mass',
      type: 'Rigidbody',
      name: 'Player',
      ours: ['Player / Rigidbody / mass: 1 → 2'],
      theirs: ['Player / Rigidbody / mass: 1 → 3'],
    },
  ]);
  expect(read(path)).toBe(before);
  expect((await cli(['asset', 'resolve', path, '--theirs', '102/m_Mass'], { cwd: root })).code).toBe(0);
  expect(read(path)).toBe(addRoot(500)(addRoot(400)(mass(3)(scene))));
});

test('a new reference to what the other side deleted is a decision', async () => {
  const { run, read } = await merging(dropBody, useBody);
  expect((await errorOf(run({ action: 'resolve', path }))).conflicts).toMatchObject([
    { id: '102', ours: ['removed Player / Rigidbody'], theirs: ['Player / Mover / target: none → Player (Rigidbody)'] },
  ]);
  await resultOf(run({ action: 'resolve', path, take: { 102: 'theirs' } }));
  expect(read(path)).toBe(useBody(scene));
  await resultOf(run({ action: 'resolve', path, take: { 102: 'ours' } }));
  expect(read(path)).toBe(dropBody(scene));
});

test('a reference to a part that the other side removed from an instance is one too', async () => {
  const removal = swap('m_RemovedComponents: []', `m_RemovedComponents:\n    - ${external(12 ^ 4096, 'Heavy')}`);
  const stub = `--- !u!54 &301 stripped
Rigidbody:\n  m_CorrespondingSourceObject: ${external(12 ^ 4096, 'Heavy')}\n  m_PrefabInstance: {fileID: 300}\n`;
  const use = (text: string) => swap('target: {fileID: 0}', 'target: {fileID: 301}')(text) + stub;
  const { run, read } = await merging(removal, use);
  expect((await errorOf(run({ action: 'resolve', path }))).conflicts).toMatchObject([
    { ours: ['removed Boss / Rigidbody'], theirs: ['Player / Mover / target: none → Boss (Rigidbody)'] },
  ]);
  await resultOf(run({ action: 'resolve', path, take: { 300: 'ours' } }));
  expect(read(path)).toBe(removal(scene));
});

test('a reference to an asset that the other side took away is no success, and can be mended', async () => {
  const ourFiles = {
    'Assets/Art/Blue.mat.meta': `fileFormatVersion: 2\nguid: ${guidOf('New')}\n`,
    'Packages/manifest.json': '{"dependencies":{"com.a.b":"1.0.0"}}',
  };
  const { run, read } = await merging(mass(2), swap(guidOf('Red'), guidOf('Blue')), { ourFiles });
  expect((await errorOf(run({ action: 'resolve', path }))).code).toBe('broken_references');
  expect(read(path)).not.toContain(guidOf('Blue'));
  expect((await errorOf(run({ action: 'resolve', path, keepBroken: true }))).code).toBe('broken_references');
  expect(read(path)).toContain(guidOf('Blue'));
  await resultOf(run({ action: 'set', path, target: 'Player', property: 'skin', value: null }));
  await resultOf(run({ action: 'check' }));
});

test.each([true, false])('markers that were committed can still be resolved (by the merge: %s)', async (isMerge) => {
  const project = await merging(mass(2), (text) => addRoot(400)(mass(3)(text)), { attributes: '' });
  project.commit();
  if (!isMerge) project.edit(path, ['m_Name: Hand', 'm_Name: Paw']);
  await resultOf(project.run({ action: 'resolve', path, take: { '102/m_Mass': 'ours' } }));
  expect(project.read(path)).toBe(addRoot(400)(mass(2)(scene)).replace('Hand', isMerge ? 'Hand' : 'Paw'));
});

test('of two GUIDs in a .meta file, the one that the project uses is named', async () => {
  const hunk = `<<<<<<< HEAD\nguid: ${guidOf('Other')}\n=======\nguid: ${guidOf('Red')}\n>>>>>>> work\n`;
  const { run } = newProject({ 'Assets/Art/Red.mat.meta': `fileFormatVersion: 2\n${hunk}` });
  const [conflict] = (await errorOf(run({ action: 'resolve', path: 'Assets/Art/Red.mat.meta' }))).conflicts;
  expect([conflict.id, conflict.ours.at(-1), conflict.theirs.at(-1)]).toEqual([
    'guid',
    'used by 0 files',
    'used by 2 files, such as Assets/Crate.prefab',
  ]);
});
