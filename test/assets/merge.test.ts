import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkText } from '../../src/assets/check/file.js';
import { mergeAssets } from '../../src/assets/merge/merge.js';
import { cli, cliPath, errorOf, resultOf } from '../support/fixtures.js';
import { body, gameObject, guidOf, header, instance, newProject, scene, scenePath as path } from './project.js';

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

/** A project in the middle of `git merge`. */
function merging(ours: Change, theirs: Change, { withDriver = false, ourFiles = {} as Record<string, string> } = {}) {
  const project = newProject({ '.gitattributes': `*.unity merge=${withDriver ? 'unity' : 'binary'}\n` });
  const driver = `"${process.execPath}" "${cliPath}" asset resolve %O %A %B %P`.replaceAll('\\', '/');
  const settings = [
    'user.name=Test',
    'user.email=test@example.com',
    'commit.gpgsign=false',
    'core.autocrlf=false',
    `merge.unity.driver=${driver}`,
  ];
  const git = (...args: string[]) =>
    spawnSync('git', [...settings.flatMap((each) => ['-c', each]), ...args], { cwd: project.root });
  const commit = (text: string) => {
    project.write(path, text);
    git('add', '-A');
    git('commit', '-m', 'Change');
  };
  git('init', '-b', 'main');
  commit(scene);
  git('checkout', '-b', 'other');
  commit(theirs(scene));
  git('checkout', 'main');
  for (const [name, content] of Object.entries(ourFiles)) project.write(name, content);
  commit(ours(scene));
  return { ...project, status: git('merge', 'other', '-m', 'Merge').status };
}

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
    const { text, conflicts } = mergeAssets({ base: scene, ours: version(1), theirs: version(2) });
    expect([conflicts, checkText(path, text)]).toEqual([[], []]);
    expect(text.split('\n').sort()).toEqual(version(3).split('\n').sort());
  });
  fc.assert(arrives, { seed: 8, numRuns: 200 });
});

test('lists may be filled from empty, and emptied', () => {
  const family = (...children: number[]) => header + gameObject(10, 'A', { children });
  expect(mergeAssets({ base: family(), ours: family(1), theirs: family(2) }).text).toBe(family(1, 2));
  expect(mergeAssets({ base: family(1, 2), ours: family(1), theirs: family(2) }).text).toBe(family());
  expect(mergeAssets({ base: family(1, 2), ours: family(1, 2, 3), theirs: family(2, 1) }).text).toBe(family(2, 1, 3));
});

test('a rotation is never mixed from two sides, and folding is no change', () => {
  const turned = (x: string, y: string) =>
    header +
    instance(1, 'A', 0, [
      [5, 'm_LocalRotation.x', x],
      [5, 'm_LocalRotation.y', y],
    ]);
  expect(
    mergeAssets({ base: turned('0', '0'), ours: turned('1', '0'), theirs: turned('0', '1') }).conflicts,
  ).toHaveLength(1);
  const theirs = scene.replace(guidOf('Red'), guidOf('Blue'));
  expect(mergeAssets({ base: scene, ours: scene.replace(',\n    type', ', type'), theirs }).text).toBe(theirs);
});

test('resolve lists what needs a decision, and takes it', async () => {
  const { run, read, root } = merging(
    (text) => addRoot(400)(mass(2)(text)),
    (text) => addRoot(500)(mass(3)(text)),
  );
  const before = read(path);
  const { conflicts } = await errorOf(run({ action: 'resolve', path }));
  expect(conflicts).toEqual([
    { id: '102/m_Mass', type: 'Rigidbody', name: 'Player', base: 'm_Mass: 1', ours: 'm_Mass: 2', theirs: 'm_Mass: 3' },
  ]);
  expect(read(path)).toBe(before);
  expect((await cli(['asset', 'resolve', path, '--theirs', '102/m_Mass'], { cwd: root })).code).toBe(0);
  expect(read(path)).toBe(addRoot(500)(addRoot(400)(mass(3)(scene))));
});

test('a reference to what the other side deleted is no success, and can be mended', async () => {
  const { run } = merging(dropBody, useBody);
  expect(await errorOf(run({ action: 'resolve', path, keepBroken: true }))).toMatchObject({
    code: 'broken_references',
    problems: [{ code: 'dangling_reference' }],
  });
  await resultOf(run({ action: 'set', path, target: 'Player', property: 'target', value: null }));
  await resultOf(run({ action: 'check' }));
});

test('so is a reference to an asset that the other side took away', async () => {
  const ourFiles = {
    'Assets/Art/Blue.mat.meta': `fileFormatVersion: 2\nguid: ${guidOf('New')}\n`,
    'Packages/manifest.json': '{"dependencies":{"com.a.b":"1.0.0"}}',
  };
  const { run } = merging(mass(2), swap(guidOf('Red'), guidOf('Blue')), { ourFiles });
  expect((await errorOf(run({ action: 'resolve', path }))).code).toBe('broken_references');
});

test('as a merge driver it merges what lines cannot, and stops what lines would let through', () => {
  const clean = merging(addRoot(400), addRoot(500), { withDriver: true });
  expect([clean.status, clean.read(path)]).toEqual([0, addRoot(500)(addRoot(400)(scene))]);
  expect(merging(dropBody, useBody, { withDriver: true }).status).toBe(1);
  const open = merging(mass(2), mass(3), { withDriver: true });
  expect([open.status, open.read(path)]).toEqual([
    1,
    swap('  m_Mass: 1\n', '<<<<<<< ours\n  m_Mass: 2\n=======\n  m_Mass: 3\n>>>>>>> theirs\n')(scene),
  ]);
});
