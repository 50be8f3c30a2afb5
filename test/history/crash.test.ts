import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { drop, errorOf, ownEditor, resultOf } from '../support/fixtures.js';

const die = `using DSH.UnityBridge;
[Command("die", "Ends the Editor.", Changes.Nothing)] class Die : Query<NoParams> {
  protected override object Read(NoParams p, TaskContext task) { System.Diagnostics.Process.GetCurrentProcess().Kill(); return null; }
}`;

test('a batch that moved files, edited one of them and crashed is reverted by the next Editor', async () => {
  const first = await ownEditor({
    files: { 'Assets/Editor/Die.cs': die, 'Assets/A/a.txt': 'a', 'Assets/A/b.txt': 'b' },
  });
  const steps = [
    { command: 'move_asset', params: { path: 'Assets/A', to: 'Assets/B' } },
    { command: 'write_file', params: { path: 'Assets/B/a.txt', content: 'edited' } },
    { command: 'die' },
  ];
  await drop(first, 'crashed.json', { command: 'batch', params: { steps } });
  await first.exited;
  const { bridge, project } = await ownEditor({}, first.project);
  expect((await errorOf(bridge.wait('crashed'))).code).toBe('interrupted');
  await resultOf(bridge.call('revert', { id: 'crashed' }));
  const read = (name: string) => fs.readFileSync(path.join(project, 'Assets', name), 'utf8');
  expect([read('A/a.txt'), read('A/b.txt'), fs.existsSync(path.join(project, 'Assets/B'))]).toEqual(['a', 'b', false]);
});
