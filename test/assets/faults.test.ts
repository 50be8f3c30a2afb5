import fs from 'fs-extra';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { AssetError, parseAsset } from '../../src/assets/index.js';
import { attempt, ignoreFault } from '../../src/common/files.js';
import { decodeText } from '../../src/common/text.js';
import { header, meta, newProject, scene, scenePath } from './project.js';

test.each<[string, () => unknown]>([
  ['a missing file', () => fs.readFileSync('no such file')],
  ['a name with a NUL', () => fs.statSync('a\0b')],
  ['damaged JSON', () => JSON.parse('{')],
  ['JSON of another shape', () => z.string().parse(1)],
  ['bytes that are no text', () => decodeText(Buffer.of(0xff), { fatal: true })],
])('%s is passed over', (_, action) => {
  expect(attempt(action)).toBeUndefined();
});

test('a mistake in the program comes through, and so does a refusal that was not expected', async () => {
  expect(() => attempt(() => (undefined as any).size)).toThrow(TypeError);
  expect(() => attempt(() => fs.statSync(undefined as any))).toThrow(TypeError);
  await expect(fs.stat(undefined as any).catch(ignoreFault)).rejects.toThrow(TypeError);
  expect(() => attempt(() => parseAsset('\0'))).toThrow(AssetError);
  expect(attempt(() => parseAsset('\0'), AssetError)).toBeUndefined();
});

test.each(['\0', '<<<<<<< ours\n', `${header}--- !u!1 &1\nA:\n  b: {c\n`, `guid: [${'['.repeat(9000)}`])(
  'damage to the files around an asset does not stop work on it: %#',
  async (damage) => {
    const { run } = newProject({
      'ProjectSettings/TagManager.asset': damage,
      'Assets/Mover.cs': null,
      'Assets/Icon.png': '',
      'Assets/Icon.png.meta': meta('Icon') + damage,
      'Assets/Other.unity': `${scene}  lost: ${damage}`,
    });
    const player = { path: scenePath, target: 'Player' };
    for (const params of [
      { action: 'inspect', ...player },
      { action: 'refs', path: 'Assets/Art/Red.mat' },
      { action: 'set', ...player, property: 'm_Layer', value: 'Water' },
      { action: 'set', ...player, property: 'friends', value: ['Assets/Icon.png'] },
    ])
      expect((await run(params)).error).toBeUndefined();
    expect((await run({ action: 'inspect', path: 'Assets/a\0b' })).error.code).toBe('not_found');
  },
);
