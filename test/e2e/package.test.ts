import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { generatedCatalogue } from '../../scripts/generate/catalogue.js';
import { generatedFromCatalogue } from '../../scripts/generate/command-reference.js';
import { listPackage, packageFolder } from '../../scripts/generate/meta-files.js';
import { ownEditor, resultOf } from '../support/fixtures.js';

test('every file of the package has a .meta with a GUID of its own ("npm run generate" writes them)', async () => {
  const { assets, metas } = await listPackage();
  expect(metas.toSorted()).toEqual(assets.map((name) => `${name}.meta`).sort());
  const guids = metas.map(
    (name) => /guid: (\w{32})\n/.exec(fs.readFileSync(path.join(packageFolder, name), 'utf8'))![1],
  );
  expect(new Set(guids).size).toBe(metas.length);
});

test('versions agree, and generated files are current ("npm run generate" writes them)', async () => {
  const { bridge } = await ownEditor();
  const { bridgeVersion } = await resultOf(bridge.call('status'));
  for (const manifest of ['package.json', '../package.json'])
    expect((await fs.readJson(path.join(packageFolder, manifest))).version).toBe(bridgeVersion);
  for (const generate of [generatedCatalogue, generatedFromCatalogue])
    for (const [file, text] of Object.entries(await generate(bridge)))
      expect(await fs.readFile(file, 'utf8')).toBe(text);
});
