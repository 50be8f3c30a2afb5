import { execFileSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { parseAsset } from '../../../src/assets/index.js';
import { measure } from '../../../src/bench/timing.js';
import { cleaned, loadCleaned } from '../../assets/reference-reader.js';
import { sceneOf } from '../large-scene.js';
import { faster, type Row } from '../report.js';

const library = new URL('../../../dist/assets.js', import.meta.url);

export default async function* (): AsyncGenerator<Row> {
  const corpus = process.env.UNITY_CORPUS;
  if (corpus) {
    const files = (fs.readdirSync(corpus, { recursive: true }) as string[]).map((name) => path.join(corpus, name));
    const texts = files.filter((file) => fs.statSync(file).isFile()).map((file) => fs.readFileSync(file, 'utf8'));
    yield* againstJsYaml(
      'real files',
      texts.filter((text) => text.startsWith('%YAML')),
    );
  }
  yield* againstJsYaml('a scene of 5 MB', [sceneOf(5)]);
  yield* hugeScenes();
}

async function* againstJsYaml(name: string, texts: string[]): AsyncGenerator<Row> {
  // Making the text fit for js-yaml is not counted.
  const fit = texts.map(cleaned);
  const { medianMs } = await measure(7, async () => fit.forEach(loadCleaned));
  const one = await measure(7, async () => {
    for (const asset of texts.map(parseAsset))
      void asset.find(asset.documents[asset.documents.length >> 1]!.fileId)!.properties;
  });
  yield faster(`index and reach one object: ${name}`, one, medianMs, 2);
  const all = await measure(7, async () =>
    texts.forEach((text) => parseAsset(text).documents.map((each) => each.properties)),
  );
  const { case: label, measured, baseline } = faster(`read every value: ${name}`, all, medianMs, 1);
  yield { case: label, measured, baseline };
}

/** Each case runs in a process of its own, whose peak memory counts whole. */
async function* hugeScenes(): AsyncGenerator<Row> {
  const project = fs.mkdtempSync(path.join(os.tmpdir(), 'assets-bench'));
  const run = (params: object) =>
    `if (!(await runAsset(${JSON.stringify({ path: 'Assets/Big.unity', ...params })})).ok) throw 1`;
  const cases = {
    'index and reach one object': `parseAsset(fs.readFileSync('Assets/Big.unity', 'utf8')).find('1000001').properties`,
    "inspect's first page": run({ action: 'inspect' }),
    'inspect by name': run({ action: 'inspect', target: 'Object 7' }),
    check: run({ action: 'check' }),
    set: run({ action: 'set', target: '1000000', property: 'name', value: 'Renamed' }),
    remove_component: run({ action: 'remove_component', target: 'Object 9', component: 'BoxCollider' }),
  };
  try {
    fs.outputFileSync(path.join(project, 'Assets/Big.unity.meta'), `fileFormatVersion: 2\nguid: ${'ab'.repeat(16)}\n`);
    const scenes = [25, 100].map(sceneOf);
    for (const [name, code] of Object.entries(cases)) {
      const [small, large] = scenes.map((scene) => {
        fs.writeFileSync(path.join(project, 'Assets/Big.unity'), scene);
        const program = `import fs from 'node:fs';
          import { parseAsset, runAsset } from ${JSON.stringify(library)};
          const start = process.cpuUsage(); ${code};
          const { user, system } = process.cpuUsage(start);
          const mb = Math.round(process.resourceUsage().maxRSS * 1024 / 1e6);
          console.log(JSON.stringify({ ms: Math.round((user + system) / 1000), mb }));`;
        return JSON.parse(
          execFileSync(process.execPath, ['--input-type=module', '-e', program], { cwd: project }).toString(),
        );
      });
      yield {
        case: `${name}: a scene of 100 MB`,
        measured: `${large.ms} ms of CPU, ${large.mb} MB`,
        baseline: `${small.ms} ms at 25 MB`,
        target: 'linear (within 5x), 400 MB',
        met: large.ms <= small.ms * 5 && large.mb <= 400,
      };
    }
  } finally {
    fs.removeSync(project);
  }
}
