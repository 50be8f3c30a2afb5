import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { shown, type Row } from '../report.js';

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject());
  try {
    for (const count of [10, 300]) yield* calls(editor, count);
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}

// Each run first overrides the mass of every child. Each baseline then makes Unity's own call in a script.
async function* calls({ bridge }: Editor, count: number): AsyncGenerator<Row> {
  const [target, path] = [`Train${count}`, `Assets/Train${count}.prefab`];
  const [root, byUser] = [`GameObject.Find("${target}")`, 'InteractionMode.UserAction'];
  await succeeded(
    bridge.eval(`var root = new GameObject("${target}").transform;
      for (var n = 0; n < ${count}; n++) new GameObject("Car" + n, typeof(Rigidbody)).transform.SetParent(root);`),
  );
  await succeeded(bridge.call('create_prefab', { target, path }));
  const override = `foreach (var body in ${root}.GetComponentsInChildren<Rigidbody>()) body.mass++;`;

  async function row(name: string, params: object, code: string): Promise<Row> {
    const timed = (call: () => ReturnType<typeof bridge.eval>) =>
      measure(5, async () => {
        await succeeded(bridge.eval(override));
        return succeeded(call());
      });
    const baseline = await timed(() => bridge.eval(code));
    const timing = await timed(() => bridge.call('apply_prefab', { target, ...params }));
    return { case: `${name} of ${count} overrides`, measured: shown(timing), baseline: `${baseline.medianMs} ms` };
  }
  const mass = `new SerializedObject(${root}.GetComponentInChildren<Rigidbody>()).FindProperty("m_Mass")`;
  const one = { target: `${target}/Car0`, property: 'mass' };
  yield row('apply all', {}, `PrefabUtility.ApplyPrefabInstance(${root}, ${byUser});`);
  yield row('revert all', { revert: true }, `PrefabUtility.RevertPrefabInstance(${root}, ${byUser});`);
  yield row('apply one', one, `PrefabUtility.ApplyPropertyOverride(${mass}, "${path}", ${byUser});`);
}
