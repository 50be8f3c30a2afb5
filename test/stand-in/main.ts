import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import fs from 'fs-extra';
import { spawnStandIn, type StandIn } from './index.js';

const npmPid = process.ppid;
const usage = 'Usage: npm run stand-in -- DIR [--scene PATH] [--unfocused] [--culture de-DE]';

async function printLog(editor: StandIn): Promise<void> {
  let running = true;
  void editor.exited.then(() => (running = false));
  let printed = 0;
  for (let isLast = false; !isLast; await sleep(100)) {
    isLast = !running;
    if (!(await fs.pathExists(editor.logFile))) continue;
    for await (const chunk of fs.createReadStream(editor.logFile, { start: printed })) {
      printed += chunk.length;
      process.stdout.write(chunk);
    }
  }
}

function onStop(stop: () => void): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, stop);
  // An npm that is killed outright passes no signal on.
  const watch = setInterval(() => {
    if (process.ppid === npmPid) return;
    clearInterval(watch);
    stop();
  }, 500).unref();
}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { scene: { type: 'string' }, unfocused: { type: 'boolean' }, culture: { type: 'string' } },
  });
  if (positionals.length !== 1) throw new Error(usage);
  const project = path.resolve(process.env.INIT_CWD ?? '.', positionals[0]!);
  if (!fs.existsSync(path.join(project, 'Assets'))) throw new Error(`${project} has no Assets folder.\n${usage}`);
  if (values.scene && !fs.existsSync(path.resolve(project, values.scene))) {
    throw new Error(`${project} has no scene ${values.scene}. Give its path in the project, such as Assets/A.unity.`);
  }

  // Nobody is here to answer the Safe Mode prompt.
  const editor = await spawnStandIn(project, { ...values, args: ['-ignorecompilererrors'] });
  onStop(() => editor.quit().catch((error: Error) => console.error(error.message)));
  const log = printLog(editor);
  await editor.ready().then(
    () => console.log(`Stand-in Editor ready on ${project} (pid ${editor.pid}). Ctrl+C stops it.`),
    (error: Error) => console.error(error.message),
  );
  await log;
  return (await editor.exited) ?? 1;
}

try {
  process.exitCode = await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
