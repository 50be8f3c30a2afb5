import { execFile } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import { summarize } from '../../../src/common/timing.js';
import { recall } from '../../../src/history/recall.js';
import { chromiumPath, launchBrowser } from '../../history/browser.js';
import { idOf, Recorded } from '../../history/records.js';
import { bin } from '../processes.js';
import { shown, within, type Row } from '../report.js';

const printPeakKb = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const cli = ({ project }: Recorded, args: string[], nodeFlags: string[] = []) =>
  promisify(execFile)(process.execPath, [...nodeFlags, bin, 'history', ...args], { cwd: project });

export default async function* (): AsyncGenerator<Row> {
  const [small, medium, large] = [100, 10_000, 100_000].map((count) => new Recorded().fill(count));
  try {
    const first = await measure(1, () => cli(large, ['show', 'Task_Oldest']));
    yield { case: 'CLI: the first show among 100,000, which builds the index', measured: `${first.medianMs} ms` };
    yield* lookups(small, large);
    yield* search(medium, large);
    if (chromiumPath) yield* report(medium);
  } finally {
    for (const each of [small, medium, large]) each.remove();
  }
}

async function* lookups(small: Recorded, large: Recorded): AsyncGenerator<Row> {
  const cases: Record<string, (count: number) => string | undefined> = {
    'list, latest page': () => undefined,
    'show, newest id': (count) => idOf(count - 1),
    'show, an old id': (count) => idOf(count / 10),
    'show, oldest name': () => 'Task_Oldest',
  };
  const interfaces: [string, number, (made: Recorded, id?: string) => Promise<unknown>][] = [
    ['CLI', 9, (made, id) => cli(made, id ? ['show', id] : ['list'])],
    // Past the tool's lazy import, which under tsx costs more than the work.
    ['agent tool', 200, (made, id) => succeeded(recall(made.project, { id }))],
  ];
  for (const [name, runs, call] of interfaces)
    for (const [what, idAmong] of Object.entries(cases)) {
      const [few, many]: number[][] = [[], []];
      // In turns, so that a busy machine slows both alike.
      for (let run = 0; run < runs; run++) {
        few.push((await measure(1, () => call(small, idAmong(100)))).medianMs);
        many.push((await measure(1, () => call(large, idAmong(100_000)))).medianMs);
      }
      yield within(`${name}: ${what}, 100,000 tasks against 100`, summarize(many), summarize(few), 2);
    }
}

async function* search(medium: Recorded, large: Recorded): AsyncGenerator<Row> {
  let peakKb = 0;
  const searchIn = (made: Recorded) =>
    measure(3, async () => {
      const { stderr } = await cli(made, ['list', '--text', 'nowhere'], ['--import', printPeakKb]);
      peakKb = Math.max(peakKb, Number(stderr));
    });
  const baseline = await searchIn(medium);
  yield within('CLI: text search, 100,000 tasks against 10,000', await searchIn(large), baseline, 10);
  const megabytes = Math.round((peakKb * 1024) / 1e6);
  yield { case: 'its peak memory', measured: `${megabytes} MB`, target: 'under 150 MB', met: megabytes < 150 };
}

async function* report(made: Recorded): AsyncGenerator<Row> {
  const file = path.join(made.project, 'report.html');
  const writing = await measure(3, () => cli(made, ['report', '--out', file]));
  yield { case: 'CLI: report of 10,000 tasks', measured: shown(writing) };
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const opening = await measure(3, () => page.goto(pathToFileURL(file).href));
    yield { case: 'opening it in Chromium', measured: shown(opening) };
    await page.keyboard.press('/');
    const typing = await measure(10, async (run) => {
      await page.keyboard.type('crate 5000'[run]);
      await page.evaluate('new Promise(requestAnimationFrame)');
    });
    yield { case: 'a key in its search', measured: shown(typing), target: '100 ms', met: typing.medianMs <= 100 };
  } finally {
    await browser.close();
  }
}
