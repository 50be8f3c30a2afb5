import path from 'node:path';
import fs from 'fs-extra';
import { succeeded } from '../../src/bench/cases.js';
import type { Envelope } from '../../src/client/index.js';
import { failureText } from '../../src/history/wording.js';
import { createProject, openEditor } from '../../test/support/editor.js';

const here = (name: string) => path.join(import.meta.dirname, name);

async function show(title: string, task: () => Promise<Envelope>) {
  const start = performance.now();
  const { result, repairs = [] } = (await succeeded(task())) as any;
  console.log(`\n${title}: ${(performance.now() - start).toFixed(1)} ms`);
  for (const { description } of repairs) console.log(`  repaired: ${description}`);
  console.log(`  ${JSON.stringify(result)}`);
}

console.log('Starting the stand-in Editor on a sample project. The first time, this sets up Mono and .NET.');
const editor = await openEditor(
  await createProject({ 'Assets/Duel.cs': await fs.readFile(here('Duel.cs')) }, here('project')),
  { scene: 'Assets/Scenes/Arena.unity' },
);
const { bridge, layout } = editor;
try {
  await show("The Editor's first script, which starts its compiler", () => bridge.eval('Application.unityVersion'));
  await bridge.call('create_object', { name: 'Floor', primitive: 'Plane' });
  await show('A command, create_object', () => bridge.call('create_object', { name: 'Crate', primitive: 'Cube' }));
  await show('Task_AddRigidbodies.cs, copied into the queue', async () => {
    await fs.copy(here('Task_AddRigidbodies.cs'), path.join(layout.queue, 'Task_AddRigidbodies.cs'));
    return bridge.wait('Task_AddRigidbodies');
  });
  const broken = await fs.readFile(here('Task_ListBodies.cs'), 'utf8');
  await show('Task_ListBodies.cs, which does not compile as it is', () => bridge.run(broken));
  await show('A snippet', () => bridge.eval('GameObject.Find("Troll").transform.position'));

  await succeeded(bridge.call('add_component', { target: 'Hero', type: 'Duel' }));
  const playtest = await fs.readJson(here('Duel.playtest.json'));
  const start = performance.now();
  const { result } = (await succeeded(bridge.call('playtest', playtest))) as any;
  console.log(
    `\nA playtest of Duel.cs, in which each enemy should cost one life: ${(performance.now() - start).toFixed(1)} ms`,
  );
  for (const { step, frame } of result.steps) console.log(`  frame ${frame}: ${step}`);
  console.log(`  [frame, lives]: ${JSON.stringify(result.watch['Duel.lives'])}`);
  if (result.outcome !== 'failed') throw new Error('The playtest missed the planted bug.');
  console.log(`  It found the planted bug. ${failureText(result)}`);
} finally {
  await editor.close();
  await fs.remove(editor.project);
}
