import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import type { Timing } from '../../../src/common/timing.js';
import { createProject, openEditor } from '../../support/editor.js';
import { within, type Row } from '../report.js';

const taskScript = (body: string, name: string) =>
  `using UnityEngine;\npublic static class ${name} { public static object Run() {\n${body}\n} }`;

const lines = (line: (n: number) => string) => Array.from({ length: 200 }, (_, n) => line(n)).join('\n');

/** Each body with its mistakes, and as it should have been. */
const bodies = {
  'a missing using': ['return new StringBuilder("a").Length;', 'return new System.Text.StringBuilder("a").Length;'],
  'a double literal': ['return new Vector3(0.5, 1, 2).x;', 'return new Vector3(0.5f, 1, 2).x;'],
  'a missing semicolon': ['var a = Vector3.up\nreturn a.y;', 'var a = Vector3.up;\nreturn a.y;'],
  'smart quotes': ['return “a”.Length;', 'return "a".Length;'],
  'two usings, a literal and a semicolon': [
    'var all = new List<float> { 0.5 }\nreturn all.Sum();',
    'var all = new System.Collections.Generic.List<float> { 0.5f };\nreturn System.Linq.Enumerable.Sum(all);',
  ],
  '200 lines with a double each': [
    `${lines((n) => `var v${n} = new Vector3(${n}.5, 1, 2);`)} return 0;`,
    `${lines((n) => `var v${n} = new Vector3(${n}.5f, 1, 2);`)} return 0;`,
  ],
};

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject());
  let scripts = 0;
  const run = (body: string) => succeeded(editor.bridge.run(taskScript(body, `Task_${scripts++}`)));
  const time = (body: string, runs: number) => measure(runs, () => run(body));
  try {
    for (const body of Object.values(bodies).flat()) await time(body, 10);
    for (const [name, [broken, clean]] of Object.entries(bodies)) {
      // In turns, so that both meet the same load.
      const baselines: Timing[] = [];
      const timeClean = async () => baselines.push(await time(clean, 1));
      const repaired = await measure(40, () => run(broken), timeClean);
      const baseline = baselines.sort((a, b) => a.medianMs - b.medianMs)[baselines.length >> 1];
      yield within(`a repair of ${name}, against the clean script`, repaired, baseline, 3);
    }
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}
