import { execFile } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import { installPackage } from '../../../src/editor/install.js';
import { recall } from '../../../src/history/recall.js';
import { comparerOf } from '../../../src/session/comparer.js';
import { chromiumPath, launchBrowser } from '../../history/browser.js';
import { idOf, Recorded } from '../../history/records.js';
import { openEditor, type Editor } from '../../support/editor.js';
import { bareEnvironment, bin } from '../processes.js';
import { shown, within, type Row } from '../report.js';
import { inTurn } from '../turns.js';

const printPeakKb = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const cli = ({ project }: Recorded, args: string[], nodeFlags: string[] = []) =>
  promisify(execFile)(process.execPath, [...nodeFlags, bin, ...args], { cwd: project, env: bareEnvironment() });

export default async function* (): AsyncGenerator<Row> {
  const [medium, large] = [10_000, 100_000].map((count) => new Recorded().fill(count));
  await installPackage(large.project);
  const editor = await openEditor(large.project);
  try {
    yield* lookups(large, editor);
    yield* search(medium, large);
    if (chromiumPath) yield* report(medium);
  } finally {
    await editor.close();
    for (const each of [medium, large]) each.remove();
  }
}

async function* lookups(large: Recorded, { bridge }: Editor): AsyncGenerator<Row> {
  const history = (...args: string[]) => cli(large, ['history', ...args]);
  const commands = {
    'show, the oldest': () => history('show', 'Task_Oldest'),
    'show, the newest': () => history('show', idOf(99_999)),
    'list, the latest page': () => history('list'),
    'list --since, with no match': () => history('list', '--since', '1h', '--origin', 'nobody'),
  };
  const [call, ...timings] = await inTurn(15, 1, [() => cli(large, ['call', 'status']), ...Object.values(commands)]);
  for (const [index, name] of Object.keys(commands).entries()) {
    const row = within(`CLI history ${name}, among 100,000 tasks, against a call`, timings[index], call, 2.5);
    yield name.startsWith('show') ? row : { ...row, target: undefined, met: undefined };
  }

  // Past the tool's lazy import, which under tsx costs more than the work.
  for (const [name, id] of Object.entries({ oldest: 'Task_Oldest', newest: idOf(99_999), 'latest page': undefined }))
    yield {
      case: `unity_history: the ${name}`,
      measured: shown(await measure(15, () => succeeded(recall(large.project, { id }, comparerOf)))),
    };
  const waiting = await measure(3, () => bridge.wait('Task_Unknown'));
  yield { case: 'wait on an unknown id, which has 1 s to appear', measured: shown(waiting) };
}

async function* search(medium: Recorded, large: Recorded): AsyncGenerator<Row> {
  let peakKb = 0;
  const searchIn = (made: Recorded) =>
    measure(3, async () => {
      const { stderr } = await cli(made, ['history', 'list', '--text', 'nowhere'], ['--import', printPeakKb]);
      peakKb = Math.max(peakKb, Number(stderr));
    });
  const baseline = await searchIn(medium);
  yield within('CLI: text search, 100,000 tasks against 10,000', await searchIn(large), baseline, 10);
  const megabytes = Math.round((peakKb * 1024) / 1e6);
  yield { case: 'its peak memory', measured: `${megabytes} MB`, target: 'under 150 MB', met: megabytes < 150 };
}

async function* report(made: Recorded): AsyncGenerator<Row> {
  const file = path.join(made.project, 'report.html');
  const writing = await measure(3, () => cli(made, ['history', 'report', '--out', file]));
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
