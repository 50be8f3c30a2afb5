import { execFileSync, spawnSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import fs from 'fs-extra';
import { measure } from '../../../src/bench/timing.js';
import { sceneOf } from '../large-scene.js';
import { bareEnvironment, bin } from '../processes.js';
import { shown, type Row } from '../report.js';

const file = 'Assets/Big.unity';
const rename = (index: number) => (scene: string) => scene.replace(`m_Name: Object ${index}\n`, 'm_Name: Renamed\n');
const edits = {
  'a value': (scene: string) => scene.replace(/(Object 4000\n[^]*?m_IsTrigger: )0/, '$11'),
  'a deleted root': (scene: string) => scene.replace(/--- !u!1 &1012000\n[^]*?(?=--- !u!1 &)/, ''),
};

export default async function* (): AsyncGenerator<Row> {
  const cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'diff-bench'));
  const options = { cwd, env: bareEnvironment(), maxBuffer: Infinity };
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=B', '-c', 'user.email=b@example.com', ...args], options);
  const write = (name: string, text: string) => fs.outputFileSync(path.join(cwd, name), text);
  try {
    const scene = sceneOf(10);
    write(file, scene);
    write('ProjectSettings/ProjectVersion.txt', 'm_EditorVersion: 2022.3.0f1\n');
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'Scene'],
    ])
      git(...args);
    const node = await measure(9, async () => execFileSync(process.execPath, ['-e', '0'], options));
    for (const [name, edit] of Object.entries(edits)) {
      write(file, edit(scene));
      const plain = await measure(9, async () => git('diff'));
      const own = await measure(9, async () => execFileSync(process.execPath, [bin, 'asset', 'diff'], options));
      yield {
        case: `asset diff of a 10 MB scene: ${name}`,
        measured: shown(own),
        baseline: `git diff ${plain.medianMs} ms, Node ${node.medianMs} ms`,
        target: "3x git diff, plus Node's start",
        met: own.medianMs <= plain.medianMs * 3 + node.medianMs,
      };
    }
    const cases = { diff: ['diff', 'base', 'ours'], merge: ['resolve', 'base', 'ours', 'theirs'] };
    const usage = new Map<string, { ms: number; mb: number }>();
    for (const megabytes of [25, 100]) {
      const base = sceneOf(megabytes);
      for (const [name, text] of Object.entries({ base, ours: rename(7)(base), theirs: rename(9000)(base) }))
        write(name, text);
      for (const [name, args] of Object.entries(cases)) usage.set(`${name} ${megabytes}`, usageOf(args, options));
    }
    for (const [name, args] of Object.entries(cases)) {
      const [small, large, limit] = [usage.get(`${name} 25`)!, usage.get(`${name} 100`)!, (args.length - 1) * 400];
      yield {
        case: `${name} of a 100 MB scene`,
        measured: `${large.ms} ms of CPU, ${large.mb} MB`,
        baseline: `${small.ms} ms at 25 MB`,
        target: `linear (within 5x), ${limit} MB`,
        met: large.ms <= small.ms * 5 && large.mb <= limit,
      };
    }
  } finally {
    fs.removeSync(cwd);
  }
}

function usageOf(args: string[], options: object) {
  const report = 'process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', `data:text/javascript,${report}`, bin, 'asset', ...args],
    options,
  );
  if (status !== 0) throw new Error(String(stderr));
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(stderr));
  return { ms: Math.round((userCPUTime + systemCPUTime) / 1000), mb: Math.round((maxRSS * 1024) / 1e6) };
}
