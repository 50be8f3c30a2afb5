import path from 'node:path';
import fs from 'fs-extra';
import { succeeded } from '../../src/bench/cases.js';
import type { Envelope } from '../../src/client/index.js';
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
const editor = await openEditor(await createProject({}, here('project')), { scene: 'Assets/Scenes/Arena.unity' });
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
} finally {
  await editor.close();
  await fs.remove(editor.project);
}
