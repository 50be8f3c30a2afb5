import { execFile } from 'node:child_process';
import { EventEmitter } from 'node:events';
import nodeFs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { setImmediate as yieldToEvents } from 'node:timers/promises';
import { promisify } from 'node:util';
import fs from 'fs-extra';
import { benchCases, newSnippet, succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import { connect } from '../../../src/client/index.js';
import { projectCli } from '../../../src/editor/shipped.js';
import { hasMarker } from '../../../src/queue/results.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { door } from '../../unreal/samples.js';
import { measurePollingBridge, pollingBridgeFiles } from '../baselines.js';
import { bareEnvironment, bin } from '../processes.js';
import { faster, shown, within, type Row } from '../report.js';
import { inTurn } from '../turns.js';

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject(pollingBridgeFiles));
  try {
    await succeeded(editor.bridge.call('new_scene', { path: 'Assets/Main.unity' }));
    await succeeded(editor.bridge.eval('for (var i = 0; i < 2000; i++) new GameObject("Thing " + i);'));
    yield* cliCalls(editor);
    const polling = (await measurePollingBridge(editor.project, 60)).meanMs;
    yield* drops(editor, polling);
    yield faster('a command on a mount with no file events', await withoutEvents(editor), polling, 5);
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}

async function* cliCalls({ project }: Editor): AsyncGenerator<Row> {
  const node = (...args: string[]) =>
    promisify(execFile)(process.execPath, args, { cwd: project, env: bareEnvironment() });
  const blueprint = path.join(project, 'Unreal/Content/BP_Door.uasset');
  await fs.outputFile(blueprint, door());
  await fs.writeJson(path.join(project, 'Unreal/Game.uproject'), {});
  await fs.writeFile(path.join(project, 'Repaired.cs'), 'static class T { static float Run() => 0.5; }');
  let run = 0;
  const calls = {
    'call status': () => node(bin, 'call', 'status'),
    status: () => node(bin, 'status'),
    'call hierarchy, a full page': () => node(bin, 'call', 'hierarchy'),
    'eval, a new snippet': () => node(bin, 'eval', newSnippet(run++)),
    'run, a repaired script': () => node(bin, 'run', 'Repaired.cs'),
    'asset inspect, a new scene': () => node(bin, 'asset', 'inspect', 'Assets/Main.unity'),
    'uasset, a Blueprint': () => node(bin, 'uasset', blueprint, '--mode', 'load'),
    'history list': () => node(bin, 'history', 'list'),
    "call status, by the project's copy": () => node(path.join(project, projectCli), 'call', 'status'),
  };
  const [bare, ...timings] = await inTurn(30, 1, [() => node('-e', '0'), ...Object.values(calls)]);
  for (const [index, name] of Object.keys(calls).entries())
    yield within(`CLI ${name}, against \`node -e 0\``, timings[index], bare, 3);
}

/** A plain write, and a waiter that adds no delay of its own. */
async function* drops({ layout }: Editor, polling: number): AsyncGenerator<Row> {
  const drop = async (id: string, extension: string, text: string) => {
    fs.writeFileSync(path.join(layout.queue, id + extension), text);
    while (!hasMarker(layout, id)) await yieldToEvents();
  };
  const command = await measure(500, (run) => drop(`drop${run}`, '.json', '{ "command": "status" }'));
  yield faster('a dropped command, up to its marker', command, polling, 25);
  const script = (run: number) => `public static class Task_${run} { public static string Run() => "${run}"; }`;
  const scripts = await measure(100, (run) => drop(`Task_${run}`, '.cs', script(run)));
  yield { case: 'a dropped `Task_*.cs`, up to its marker', measured: shown(scripts) };
}

async function withoutEvents({ project }: Editor) {
  const { watch } = nodeFs;
  nodeFs.watch = () => Object.assign(new EventEmitter(), { close() {} }) as nodeFs.FSWatcher;
  syncBuiltinESMExports();
  const bridge = connect({ projectPath: project });
  try {
    return await benchCases(bridge).command(1000);
  } finally {
    await bridge.close();
    nodeFs.watch = watch;
    syncBuiltinESMExports();
  }
}
