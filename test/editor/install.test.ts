import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { installPackage, packageState } from '../../src/editor/install.js';
import { packageName } from '../../src/editor/package-source.js';
import { ownProject } from '../support/fixtures.js';
import { bareProject } from '../support/hub.js';

const url = 'https://example.com/bridge.git?path=/unity-package';

test.each([
  ['manifest.json', url],
  ['packages-lock.json', { version: url, depth: 1 }],
])('a package that %s provides is embedded only by force', async (file, entry) => {
  const project = await bareProject({
    [`Packages/${file}`]: `\ufeff${JSON.stringify({ dependencies: { [packageName]: entry } })}`,
  });
  expect(await installPackage(project)).toMatchObject({ result: { state: 'managed by Unity', source: url } });
  expect(await fs.readdir(path.join(project, 'Packages'))).toEqual([file]);
  expect(await installPackage(project, { force: true })).toMatchObject({ result: { state: 'installed' } });
});

test.each([
  ['manifest.json', `{"dependencies": {"${packageName}": "1.0.0",}}`, 'is not valid JSON'],
  ['manifest.json', '', 'is not valid JSON'],
  ['manifest.json', '{"dependencies": []}', 'has the wrong kind of value at dependencies'],
  ['packages-lock.json', '<<<<<<< HEAD\n{}', 'is not valid JSON'],
])('nothing is installed beside a broken %s: %s', async (file, text, cause) => {
  const project = await bareProject({ [`Packages/${file}`]: text });
  const message = expect.stringContaining(`Packages/${file} ${cause}`);
  expect(await installPackage(project)).toMatchObject({ ok: false, error: { message } });
  expect(await fs.readdir(path.join(project, 'Packages'))).toEqual([file]);
});

test('a pin in a manifest that was saved as UTF-16 holds', async () => {
  const project = await bareProject();
  const manifest = `\ufeff${JSON.stringify({ dependencies: { [packageName]: url } })}`;
  await fs.outputFile(path.join(project, 'Packages/manifest.json'), manifest, 'utf16le');
  expect(await installPackage(project)).toMatchObject({ result: { source: url } });
});

test('a copy under another folder name is updated, and not doubled', async () => {
  const packages = path.join(await ownProject(), 'Packages');
  await fs.move(path.join(packages, packageName), path.join(packages, 'unity-package'));
  await fs.remove(path.join(packages, 'unity-package/Editor/Host/Bridge.cs'));
  expect(await installPackage(path.dirname(packages))).toMatchObject({ result: { state: 'updated' } });
  expect(await fs.readdir(packages)).toEqual(['unity-package']);
});

test('a .meta that Unity rewrote is no reason to update, and an upgrade leaves no empty folder', async () => {
  const project = await ownProject();
  const at = (name: string) => path.join(project, 'Packages', packageName, name);
  await fs.appendFile(at('Editor/Host/Bridge.cs.meta'), 'MonoImporter:\n');
  await fs.writeFile(at('package.json'), `\ufeff${await fs.readFile(at('package.json'), 'utf8')}`);
  expect(await packageState(project)).toBe('up to date');

  // As an older version left it: "old" hashes to this.
  const receipt = await fs.readJson(at('.installed.json'));
  await fs.writeJson(at('.installed.json'), { ...receipt, 'Editor/Old/Deep/Gone.cs': 'cba06b5736faf67e' });
  await fs.outputFile(at('Editor/Old/Deep/Gone.cs'), 'old');
  expect(await installPackage(project)).toMatchObject({ result: { state: 'updated' } });
  expect(await fs.pathExists(at('Editor/Old'))).toBe(false);
});
