import fs from 'fs-extra';
import { summarize } from '../../../src/common/timing.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { within, type Row } from '../report.js';

const count = 10_000;

const edits = {
  position: { type: 'Transform', write: 'each.position += Vector3.up;' },
  'a field of a script': { type: 'Enemy', write: 'each.hp++;' },
  'a list of a script': { type: 'Enemy', write: 'each.loot.Add(1);' },
};

type Edit = (typeof edits)[keyof typeof edits];

const loopOf = ({ type, write }: Edit, record = '') =>
  `foreach (var each in Object.FindObjectsOfType<${type}>()) { ${record} ${write} }`;

const byHand = 'Undo.RecordObject(each, "Edit");';

// Every script is tracked, so Unity's own cost is timed in the project's code.
const untracked = Object.values(edits).map(
  (edit, index) => `public static double Edit${index}() {
    var clock = System.Diagnostics.Stopwatch.StartNew();
    ${loopOf(edit, byHand)}
    Undo.FlushUndoRecordObjects();
    return clock.Elapsed.TotalMilliseconds;
  }`,
);

const files = {
  'Assets/Enemy.cs': `using System.Collections.Generic; using UnityEngine;
    public class Enemy : MonoBehaviour {
      public int hp; public float speed; public string title; public Color tint; public GameObject friend;
      public List<int> loot = new List<int>();
    }`,
  'Assets/Plain.cs': `using UnityEditor; using UnityEngine; public static class Plain { ${untracked.join('\n')} }`,
};

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject(files));
  try {
    await timed(editor, `for (var made = 0; made < ${count}; made++) new GameObject("Enemy", typeof(Enemy));`);
    for (const [index, [name, edit]] of Object.entries(edits).entries()) {
      const [plain, recorded, unitys]: number[][] = [[], [], []];
      for (let round = 0; round < 7; round++) {
        plain.push((await timed(editor, loopOf(edit))).ms);
        recorded.push((await timed(editor, loopOf(edit, byHand))).ms);
        unitys.push((await timed(editor, `Plain.Edit${index}()`)).value as number);
      }
      const title = `${count} objects, ${name}, against`;
      yield within(`${title} the script with hand-written Undo`, summarize(plain), summarize(recorded), 2);
      yield within(`${title} that loop alone in the project's code`, summarize(plain), summarize(unitys), 2);
    }
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}

/** The whole call, with its list of changes and its history. */
async function timed({ bridge }: Editor, code: string) {
  await bridge.eval('Undo.ClearAll(); GC.Collect();');
  const started = performance.now();
  const envelope = await bridge.eval(code);
  if (!envelope.ok) throw new Error(envelope.error.message);
  return { ms: performance.now() - started, value: envelope.result.value };
}
