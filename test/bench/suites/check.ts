import path from 'node:path';
import fs from 'fs-extra';
import { measure } from '../../../src/bench/timing.js';
import { gameOf, unitFile, unitLines } from '../../checker/generated-game.js';
import { checkerPid, csc } from '../../checker/project.js';
import { createProject, openEditor } from '../../support/editor.js';
import { assetsOf } from '../../usages/generated-assets.js';
import { withMetas } from '../../usages/yaml.js';
import { cpuMs } from '../processes.js';
import { shown, under, type Row } from '../report.js';

// CHECK_LINES=600000 shows how it grows.
const lines = Number(process.env.CHECK_LINES ?? 60_000);
const isUsual = lines <= 60_000;

export default async function* (): AsyncGenerator<Row> {
  const files = gameOf(lines);
  const editor = await openEditor(await createProject(withMetas(files)));
  const { project } = editor;
  try {
    // Only the checker reads them.
    for (const [file, text] of Object.entries(assetsOf(lines / unitLines)))
      fs.outputFileSync(path.join(project, file), text);
    let edits = 0;
    /** Changes another file each time. */
    const edit = (from: string, to: (serial: number) => string) => async () => {
      const file = unitFile((++edits * 37) % (lines / unitLines));
      files[file] = files[file].replace(from, to(edits));
      await fs.writeFile(path.join(project, file), files[file]);
    };
    const check =
      (outcome: string, exact = false) =>
      async () => {
        const answer = await editor.bridge.call('check_code', { exact }, { timeoutMs: 600_000 });
        if (!answer.ok || !String(answer.result.outcome).endsWith(outcome)) throw new Error(JSON.stringify(answer));
      };
    const body = edit('health -= taken;', (serial) => `health -= taken; speed += ${serial};`);
    const declaration = edit('public int Health', (serial) => `public int Level${serial};\n    public int Health`);

    const rsp = '@Library/Bee/artifacts/2400b0aEDbg.dag/Game.rsp';
    const compiler = await measure(isUsual ? 3 : 1, () =>
      csc(project, [rsp, '-out:Temp/Game.dll', '-refout:Temp/Game.ref.dll']),
    );
    // The first script builds the program, which the checker shares.
    await editor.bridge.eval('1');
    const first = await measure(1, check('passed'));
    yield {
      case: `the first check of ${lines} lines`,
      measured: `${first.medianMs} ms`,
      baseline: `csc ${compiler.medianMs} ms`,
    };

    const row = async (
      name: string,
      runs: number,
      change: () => Promise<void>,
      call: () => Promise<void>,
      limitMs: number,
    ) => {
      const before = cpuMs(checkerPid(project));
      const timing = await measure(runs, call, change);
      const cpu = Math.round((cpuMs(checkerPid(project)) - before) / runs);
      return {
        case: name,
        measured: `${shown(timing)}, ${(compiler.medianMs / timing.medianMs).toFixed(1)}x faster; ${cpu} ms of processor`,
        baseline: `csc ${compiler.medianMs} ms`,
        ...(isUsual && { target: `under ${limitMs} ms`, met: timing.medianMs < limitMs }),
      };
    };
    const few = isUsual ? 7 : 2;
    yield await row('a body edit', 30, body, check('passed'), 50);
    yield await row('a changed declaration', few, declaration, check('passed'), 700);
    const usages = (name: (unit: string) => string) => async () => {
      const answer = await editor.bridge.call(
        'find_usages',
        { name: name(`Unit${edits % 97}`) },
        { timeoutMs: 600_000 },
      );
      if (!answer.ok || !(answer.result.ifRenamed as { silent: number }).silent)
        throw new Error(JSON.stringify(answer));
    };
    for (const [what, member] of [
      ['a class', ''],
      ['a saved field', '.speed'],
      ['a method whose name every file has', '.Hit'],
    ])
      yield await row(
        `usages of ${what}, after an edit`,
        few,
        body,
        usages((unit) => unit + member),
        100,
      );
    const signature = edit('Hit(int amount', () => 'Hit(int amount, bool hard = false');
    yield await row('a changed declaration that every file names', Math.ceil(few / 2), signature, check('passed'), 700);
    yield await row('an exact answer after a body edit', few, body, check('passed', true), 1500);
    const slip = edit('health -= taken;', (serial) => `health -= taken; sped${serial} = 1;`);
    yield await row('a body edit with an unknown name', 10, slip, check('failed'), 50);

    const peakMb =
      Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${checkerPid(project)}/status`, 'utf8'))![1]) / 1024;
    const memory = under("the checker's peak memory", peakMb, 400, 'MB');
    yield isUsual ? memory : { case: memory.case, measured: memory.measured };
  } finally {
    await editor.close();
    await fs.remove(project);
  }
}
