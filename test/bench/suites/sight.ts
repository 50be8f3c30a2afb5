import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { createProject, openEditor } from '../../support/editor.js';
import { shown, type Row } from '../report.js';
import { inTurn } from '../turns.js';

const filler = (n: number) =>
  `class Part${n} { ${Array.from({ length: 20 }, (_, k) => `int f${k}; int M${k}() => f${k};`).join(' ')} }`;

const files = {
  'Assets/Rules.cs': 'public static class Rules { public static int Open = 1; static int hidden = 1; }',
  'Assets/Parts.cs': Array.from({ length: 1500 }, (_, n) => filler(n)).join('\n'),
};

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject(files));
  try {
    let run = 0;
    const ways = ['Rules.Open', 'Rules.hidden'].map(
      (name) => () => succeeded(editor.bridge.eval(`${name} + ${run++}`)),
    );
    await inTurn(1, 40, ways);
    const [open, hidden] = await inTurn(10, 10, ways);
    yield {
      case: 'a new snippet that reads a private field, 60,000 members',
      measured: shown(hidden),
      baseline: `${shown(open)}, a public one`,
    };
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}
