import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { createProject, openEditor } from '../../support/editor.js';
import { shown, type Row } from '../report.js';
import { inTurn } from '../turns.js';

const sizes = [
  { scripts: 100, assets: 1000 },
  { scripts: 5000, assets: 50_000 },
];
const [scriptsInFolder, assetsInFolder] = [10, 25];
const comment = `// ${'words '.repeat(20)}\n`.repeat(40);

/** What it costs to learn that the loaded code is up to date. */
export default async function* (): AsyncGenerator<Row> {
  for (const { scripts, assets } of sizes) {
    const sources = Array.from({ length: scripts }, (_, n) => [
      `Assets/Code/F${Math.floor(n / scriptsInFolder)}/C${n}.cs`,
      `${comment}public class C${n} { public static int Value => ${n}; }`,
    ]);
    const editor = await openEditor(await createProject(Object.fromEntries(sources)));
    // The check sees only the disk, so the stand-in is spared their import.
    for (let n = 0; n < assets; n++) {
      const folder = path.join(editor.project, `Assets/Art/F${Math.floor(n / assetsInFolder)}`);
      if (n % assetsInFolder === 0) fs.ensureDirSync(folder);
      for (const name of [`A${n}.txt`, `A${n}.txt.meta`]) fs.writeFileSync(path.join(folder, name), '');
    }
    // A folder that has just changed is listed at each check.
    await sleep(2100);
    const ways = ['"C1".Length', 'C1.Value'].map((code) => async () => succeeded(await editor.bridge.eval(code)));
    for (const way of ways) await way();
    const [plain, checked] = await inTurn(10, 5, ways);
    await editor.close();
    await fs.remove(editor.project);
    const added = checked.medianMs - plain.medianMs;
    yield {
      case: `a script that uses project code, against one that does not; ${scripts} scripts, ${assets} assets`,
      measured: `${shown(checked)}, ${added.toFixed(1)} ms more`,
      baseline: `${plain.medianMs} ms`,
      target: 'under 50 ms more',
      met: added < 50,
    };
  }
}
