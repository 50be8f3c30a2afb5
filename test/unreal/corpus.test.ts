import path from 'node:path';
import fc from 'fast-check';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { inspectUasset, readUasset } from '../../src/unreal/index.js';
import { resultOf } from '../support/fixtures.js';
import { damageOf, survives } from './damage.js';

const corpus = process.env.UNREAL_CORPUS ?? '';
const onCorpus = test.runIf(process.env.UNREAL_CORPUS);
const bytesOf = (file: string) => fs.readFileSync(path.join(corpus, file));
const inspect = (uasset: string, params = {}) => resultOf(inspectUasset({ uasset, ...params }, { cwd: corpus }));

function facts() {
  const rows = bytesOf('facts.tsv').toString().trimEnd().split('\n').slice(1);
  return rows.map((row) => row.split('\t')).filter(([, legacyVersion]) => legacyVersion !== '');
}

onCorpus('every package agrees with facts.tsv, and nothing is left undecoded', () => {
  expect(facts().length).toBeGreaterThan(100);
  for (const [file, ...expected] of facts()) {
    const asset = readUasset(bytesOf(file));
    const { versions, savedBy } = asset.summary;
    const bodies = asset.exports.map((entry) => asset.read(entry));
    const pins = bodies.flatMap((body) => body.pins ?? []);
    const found = [
      ...[versions.legacy, versions.ue4, versions.ue5, asset.names.length, asset.imports.length, bodies.length],
      ...[asset.mainExport(path.parse(file).name)?.className, savedBy, bodies.filter((body) => body.pins).length],
      ...[pins.length, pins.flatMap((pin) => pin.links).length / 2, bodies.flatMap((body) => body.rows ?? []).length],
    ];
    expect(found.map(String), file).toEqual(expected);
    expect(JSON.stringify(bodies).match(/undecoded.{0,80}/g), file).toBeNull();
  }
  expect(() => readUasset(bytesOf('lfs-pointer/tests/ue_mcp/Content/Test/TestGE.uasset'))).toThrow(/Git LFS/);
});

onCorpus('both modes name the class of every package, in a bounded reply', async () => {
  for (const [file, , , , , , , className] of facts())
    for (const mode of ['registry', 'load']) {
      const result = await inspect(file, { mode, referencers: false });
      expect(result.class, `${mode} ${file}`).toBe(className);
      expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(17_000);
    }
});

onCorpus('one Blueprint reads the same from every engine', async () => {
  const roots = facts().filter(([file]) => file.endsWith('/SimpleRefsRoot.uasset'));
  expect(roots.length).toBeGreaterThan(15);
  for (const [file] of roots) {
    const { graphs } = await inspect(file, { mode: 'load' });
    expect(graphs.EventGraph, file).toMatch(
      /^event TestEvent\(\):\n {2}if GetClassDefaults.*:\n {4}PrintString.*"Hello/,
    );
    const { dependencies } = await inspect(file);
    expect(dependencies.hard, file).toContain('/Game/SimpleRefs/SimpleRefsGraphRef');
    expect(dependencies.soft, file).toEqual(['/Game/SimpleRefs/SimpleRefsSoftRef']);
  }
});

onCorpus('real structs, tags and referencers are reported', async () => {
  expect((await inspect('Struct_Issue477', { mode: 'load' })).fields).toMatchObject({
    ArrayValue: 'Array<Class<Actor>>',
  });
  expect(await inspect('BP_Tree', { project: 'GameItemsPlugin' })).toMatchObject({
    tags: { ParentClass: expect.stringContaining('BP_ResourceObject') },
    referencers: { hard: ['/Game/Demo/Levels/L_GameItemsDemo'] },
  });
});

onCorpus('damaged real packages are read or refused', () => {
  const samples = facts()
    .map(([file]) => bytesOf(file))
    .filter(({ length }) => length < 100_000);
  fc.assert(
    fc.property(fc.noBias(fc.nat(samples.length - 1)), damageOf, (index, damage) => survives(samples[index], damage)),
    { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) },
  );
});
