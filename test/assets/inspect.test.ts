import os from 'node:os';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { cli, errorOf, resultOf } from '../support/fixtures.js';
import { gameObject, guidOf, header, newProject, scene, scenePath as path } from './project.js';

test('lists a scene with a variant expanded and its scripts named', async () => {
  const { objects } = await resultOf(newProject().run({ action: 'inspect', path, includeComponents: true }));
  expect(objects).toMatchObject([
    { id: '100', path: 'Player', active: true, childCount: 1, components: ['Transform', 'Rigidbody', 'Mover'] },
    { path: 'Player/Hand' },
    { path: 'Boss', prefab: 'Assets/Heavy.prefab', components: ['Transform', 'Rigidbody'] },
    { path: 'Boss/Lid', components: ['Transform', 'Mover'] },
  ]);
});

test('shows values with the overrides of each level, and references by name', async () => {
  const { run } = newProject();
  expect(await resultOf(run({ action: 'inspect', path: `${path}#Boss`, property: 'mass' }))).toMatchObject({
    property: 'm_Mass',
    value: 50,
  });
  const lid = await resultOf(run({ action: 'inspect', path, target: 'Lid' }));
  expect(lid).toMatchObject({
    path: 'Boss/Lid',
    layer: 'Default',
    transform: { position: { y: 2 }, localPosition: { y: 1 } },
  });
  expect(lid.components[1]).toMatchObject({
    type: 'Mover',
    script: 'Assets/Mover.cs',
    overrides: ['speed'],
    properties: {
      m_Enabled: true,
      speed: 9,
      label: '12',
      target: { type: 'Rigidbody', path: 'Boss' },
      skin: { name: 'Red', type: 'Material', assetPath: 'Assets/Art/Red.mat' },
      brain: { $type: 'Game.Chase', range: 3 },
    },
  });
});

test.each([
  ['CRLF', scene.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${scene}`],
  ['UTF-16', Buffer.from(`\ufeff${scene}`, 'utf16le')],
])('a scene with %s reads as a clean one', async (_, content) => {
  const params = { action: 'inspect', path, target: 'Lid' };
  expect(await resultOf(newProject({ [path]: content }).run(params))).toEqual(await resultOf(newProject().run(params)));
});

test('pages stay within their size and leave nothing out', async () => {
  const many = Array.from({ length: 400 }, (_, index) => gameObject(10 + index * 2, `Tree ${index}`));
  const { run } = newProject({ [path]: header + many.join('') });
  const names = [];
  for (let cursor: string | undefined = '0'; cursor;) {
    const page = await resultOf(run({ action: 'inspect', path, cursor }));
    expect(JSON.stringify(page).length).toBeLessThan(16_000);
    names.push(...page.objects.map((each: any) => each.name));
    cursor = page.next;
  }
  expect(names).toEqual(many.map((_, index) => `Tree ${index}`));
});

test('a long value is marked, and can be read in pages', async () => {
  const { run } = newProject({ [path]: scene.replace('label: 12', `label: ${'x'.repeat(20_000)}`) });
  const params = { action: 'inspect', path, target: 'Player', component: 'Mover' };
  expect((await resultOf(run(params))).properties.label).toEqual({ $cut: '20000 characters' });
  const first = await resultOf(run({ ...params, property: 'label' }));
  const second = await resultOf(run({ ...params, property: 'label', cursor: first.next }));
  expect(first.text + second.text).toBe('x'.repeat(20_000));
});

test.each([
  [{ path, target: 'Playr' }, 'not_found', /'Player'/],
  [{ path: 'Assets/Mian.unity' }, 'not_found', /Main.unity/],
  [{ path: '../outside.unity' }, 'outside_project', /not in the project/],
  [{ path: 'Assets/Nav.asset' }, 'binary_asset', /binary file/],
  [{ path: 'Assets/Big.unity' }, 'lfs_pointer', /git lfs pull/],
  [{ path, to: 'x' }, 'invalid_param', /no 'to'/],
  [{ path, depth: 0 }, 'invalid_param', /at least 1/],
])('refuses %j', async (params, code, message) => {
  const { run } = newProject({
    'Assets/Nav.asset': '\0\0\0\x01',
    'Assets/Big.unity': 'version https://git-lfs.github.com/spec/v1\n',
  });
  expect(await errorOf(run({ action: 'inspect', ...params }))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
});

test('refs tells who uses an asset, and what it uses', async () => {
  const { run } = newProject({ 'Assets/Game.asmdef': `{"references":["GUID:${guidOf('Red')}"]}` });
  expect((await resultOf(run({ action: 'refs', path: 'Red.mat' }))).usedBy).toMatchObject([
    { assetPath: 'Assets/Crate.prefab', places: [{ path: 'Crate/Lid', type: 'Mover', property: 'skin' }] },
    { assetPath: 'Assets/Game.asmdef' },
    {
      assetPath: path,
      places: [{ path: 'Player', line: scene.split('\n').findIndex((line) => line.includes('skin')) + 1 }],
    },
  ]);
  const { uses } = await resultOf(run({ action: 'refs', path }));
  expect(uses.map((each: any) => each.assetPath)).toEqual([
    'Assets/Art/Red.mat',
    'Assets/Heavy.prefab',
    'Assets/Mover.cs',
  ]);
});

test('the CLI reads a file that is in no project, and names a wrong line ending', async () => {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/lone`);
  onTestFinished(() => fs.remove(folder));
  fs.writeFileSync(`${folder}/Main.unity`, scene);
  fs.writeFileSync(`${folder}/Old.unity`, scene.replaceAll('\n', '\r'));
  expect((await cli(['asset', 'inspect', `${folder}/Main.unity`])).stdout).toContain('Player/Hand  |  id 200');
  expect((await cli(['asset', 'inspect', 'Old.unity'], { cwd: folder })).stderr).toContain('bare CR');
});
