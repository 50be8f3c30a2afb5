import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import { summarize } from '../../../src/common/timing.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { within, type Row } from '../report.js';

const count = 1000;
const runs = 7;
const names = Array.from({ length: count }, (_, i) => `Crate ${i}`);

const files = {
  'Assets/Enemy.cs': 'public class Enemy : UnityEngine.MonoBehaviour { public int health; public float speed; }',
};

const cases = [
  { name: "a script's field by a query", type: 'Enemy', property: 'health', targets: { component: 'Enemy' } },
  { name: "a Rigidbody's mass by a query", type: 'Rigidbody', property: 'mass', targets: { component: 'Rigidbody' } },
  { name: "a script's field by a list of names", type: 'Enemy', property: 'speed', targets: names },
];

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject(files));
  try {
    await succeeded(
      editor.bridge.eval(`for (var i = 0; i < ${count}; i++) {
        var made = GameObject.CreatePrimitive(PrimitiveType.Cube);
        made.name = "Crate " + i;
        made.AddComponent<Rigidbody>();
        made.AddComponent<Enemy>();
      }`),
    );
    for (const each of cases) yield* setting(editor, each);
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}

// The script is new each time, as an agent's would be. The two take turns so that noise strikes them alike.
async function* setting({ bridge }: Editor, { name, type, property, targets }: (typeof cases)[number]) {
  const time = async (call: () => ReturnType<typeof bridge.call>) =>
    (await measure(1, () => succeeded(call()))).medianMs;
  const samples: Record<string, number[]> = { command: [], script: [] };
  for (let run = 0; run < runs; run++) {
    const script = `foreach (var one in UnityEngine.Object.FindObjectsOfType<${type}>()) one.${property} = ${run + 100};`;
    samples.command.push(await time(() => bridge.call('set_property', { targets, property, value: run + 2 })));
    samples.script.push(await time(() => bridge.eval(script)));
  }
  yield within(`set_property on 1,000 targets, ${name}`, summarize(samples.command), summarize(samples.script), 2);
}
