import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { shown, type Row } from '../report.js';

export default async function* (): AsyncGenerator<Row> {
  for (const count of [100, 5000]) {
    const files = Object.fromEntries(Array.from({ length: count }, (_, n) => [`Assets/Many/${n}.txt`, `${n}`]));
    const editor = await openEditor(await createProject(files));
    try {
      yield* calls(editor, count);
    } finally {
      await editor.close();
      await fs.remove(editor.project);
    }
  }
}

// Each baseline is a compiled script that makes Unity's own calls, with no checks and no copies.
async function* calls({ bridge }: Editor, count: number): AsyncGenerator<Row> {
  async function row(name: string, runs: number, params: (run: number) => object, code: string): Promise<Row> {
    await succeeded(bridge.eval(code));
    const baseline = await measure(runs, () => succeeded(bridge.eval(code)));
    const timing = await measure(runs, (run) => succeeded(bridge.call(name, { ...params(run) })));
    return { case: `${name} among ${count} files`, measured: shown(timing), baseline: `${baseline.medianMs} ms` };
  }
  const path = 'Assets/Many/1.txt';
  const write = `System.IO.File.WriteAllText("${path}", Guid.NewGuid().ToString());
    AssetDatabase.ImportAsset("${path}");`;
  yield row('write_file', 40, (run) => ({ path, content: `version ${run}` }), write);
  yield row('find_assets', 20, () => ({ name: '42' }), 'AssetDatabase.FindAssets("42").Length');
  yield row('refresh_assets', 10, () => ({}), 'AssetDatabase.Refresh()');
}
