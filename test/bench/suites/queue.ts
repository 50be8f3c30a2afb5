import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { benchCases, newSnippet, succeeded } from '../../../src/bench/cases.js';
import { measure, measureSocket } from '../../../src/bench/timing.js';
import { startStandIn } from '../../stand-in/index.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { callPollingBridge, measureCsc, measurePollingBridge, pollingBridgeFiles } from '../baselines.js';
import { compilerPid, cpuMs, residentMb } from '../processes.js';
import { faster, shown, within, type Row } from '../report.js';

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject(pollingBridgeFiles));
  try {
    yield* calls(editor);
    yield* idleCost(editor);
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}

async function* calls(editor: Editor): AsyncGenerator<Row> {
  const { bridge } = editor;
  const cases = benchCases(bridge);
  const polling = (await measurePollingBridge(editor.project, 100)).meanMs;
  yield { case: 'loopback socket round trip, the floor', measured: shown(await measureSocket(1000)) };
  const command = await cases.command(1000);
  yield faster('a command, back to back', command, polling, 25);
  const p99 = { measured: `${command.p99Ms} ms, ${(polling / command.p99Ms).toFixed(1)}x faster` };
  yield { case: 'its p99', ...p99, baseline: `${polling} ms`, target: '5x faster', met: command.p99Ms * 5 <= polling };
  yield faster('a command after 3 s of silence', await cases.commandAfterSilence(20), polling, 10);

  const first = await measure(1, () => succeeded(bridge.eval('0')));
  const csc = await measureCsc(editor, 8);
  yield { case: `an Editor's first snippet (${csc.references} references)`, measured: `${first.medianMs} ms` };
  yield faster('a new snippet, the first 50', await cases.newSnippet(50), csc.medianMs, 40);
  yield faster('a new snippet, the next 450', await cases.newSnippet(450), csc.medianMs, 40);

  const memory = [residentMb(compilerPid(editor))];
  for (let round = 0; round < 3; round++) {
    await cases.newSnippet(500);
    memory.push(residentMb(compilerPid(editor)));
  }
  const met = Math.max(...memory) <= 400 && memory.at(-1)! <= memory[0] * 1.1;
  yield {
    case: "the compiler's memory, every 500 snippets",
    measured: `${memory.join(', ')} MB`,
    target: 'flat, 400 MB',
    met,
  };
  yield within('a repeated snippet', await cases.repeatedSnippet(1000), await cases.command(1000), 1.5);

  const reload = async () => {
    await succeeded(bridge.eval('EditorUtility.RequestScriptReload()'));
    await sleep(1500);
    await succeeded(bridge.call('status'));
  };
  const afterReload = await measure(8, (run) => succeeded(bridge.eval(newSnippet(run))), reload);
  yield faster('the first snippet after a reload', afterReload, csc.medianMs, 4);
}

async function* idleCost(editor: Editor): AsyncGenerator<Row> {
  const bare = await createProject(pollingBridgeFiles);
  await fs.remove(path.join(bare, 'Packages'));
  const without = await startStandIn(bare, { unfocused: true });
  await sleep(3000);
  const [ours, theirs] = await Promise.all([
    idle(editor.project, [editor.pid, compilerPid(editor)]),
    idle(bare, [without.pid]),
  ]);
  await without.kill();
  await fs.remove(bare);
  yield {
    case: 'an idle Editor with its compiler, % of a core',
    measured: ours.percent.toFixed(2),
    baseline: theirs.percent.toFixed(2),
    target: 'under 2 more',
    met: ours.percent - theirs.percent < 2,
  };
  yield {
    case: 'allocated on the idle main thread in 20 s',
    measured: `${ours.bytes} bytes`,
    baseline: `${theirs.bytes} bytes`,
    target: 'no more',
    met: ours.bytes <= theirs.bytes,
  };
}

async function idle(project: string, pids: number[], ms = 20_000) {
  const cpu = () => pids.reduce((sum, pid) => sum + cpuMs(pid), 0);
  const before = { bytes: await callPollingBridge(project), cpu: cpu() };
  await sleep(ms);
  const percent = ((cpu() - before.cpu) / ms) * 100;
  return { percent, bytes: (await callPollingBridge(project)) - before.bytes };
}
