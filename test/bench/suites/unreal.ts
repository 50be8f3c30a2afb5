import path from 'node:path';
import fs from 'fs-extra';
import { measure } from '../../../src/bench/timing.js';
import { summarize } from '../../../src/common/timing.js';
import { shown, type Row } from '../report.js';

// The built library, as users load it.
const library: typeof import('../../../src/unreal/index.js') = await import(
  new URL('../../../dist/unreal.js', import.meta.url).href
);

export default async function* (): AsyncGenerator<Row> {
  const corpus = process.env.UNREAL_CORPUS;
  if (!corpus) return yield { case: 'skipped', measured: 'set UNREAL_CORPUS to a folder of Unreal projects' };
  const files = fs
    .readdirSync(corpus, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(uasset|umap)$/.test(name))
    .map((name) => path.resolve(corpus, name));
  const readable = [];
  for (const file of files) if ((await inspect(file, { referencers: false })).ok) readable.push(file);

  yield* registry(readable);
  yield* decoding(readable);
  const load = await measure(readable.length, (run) => inspect(readable[run], { mode: 'load' }));
  yield { case: 'load, a file', measured: shown(load) };
}

const inspect = (uasset: string, params: object) => library.inspectUasset({ uasset, ...params });

async function* registry(files: string[]): AsyncGenerator<Row> {
  const timings = [];
  for (const file of files) {
    const read = (await measure(9, async () => fs.readFileSync(file))).medianMs;
    const ours = (await measure(9, () => inspect(file, { referencers: false }))).medianMs;
    timings.push({ read, ours, spare: 2 * read + 1 - ours });
  }
  const target = '2x reading + 1 ms';
  const [ours, read] = [timings.map((each) => each.ours), timings.map((each) => each.read)].map(summarize);
  const met = ours.medianMs <= 2 * read.medianMs + 1;
  yield { case: 'registry, a file', measured: shown(ours), baseline: `${read.medianMs} ms`, target, met };
  const [worst] = timings.sort((a, b) => a.spare - b.spare);
  const measured = `${worst.ours} ms`;
  yield { case: 'registry, the worst file', measured, baseline: `${worst.read} ms`, target, met: worst.spare >= 0 };
}

async function* decoding(files: string[]): AsyncGenerator<Row> {
  const packages = files.map((file) => fs.readFileSync(file));
  const megabytes = packages.reduce((sum, { length }) => sum + length, 0) / 1e6;
  const decodeAll = async () => {
    for (const asset of packages.map(library.readUasset)) for (const entry of asset.exports) asset.read(entry);
  };
  for (const [name, runs] of Object.entries({ 'the first time': 1, again: 5 })) {
    const rate = megabytes / ((await measure(runs, decodeAll)).medianMs / 1000);
    const size = `${files.length} files, ${megabytes.toFixed(1)} MB`;
    yield {
      case: `decoding ${size}, ${name}`,
      measured: `${rate.toFixed(0)} MB/s`,
      target: '20 MB/s',
      met: rate >= 20,
    };
  }
}
