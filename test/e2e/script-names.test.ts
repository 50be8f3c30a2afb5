import { expect, test } from 'vitest';
import { errorOf, sharedEditor, taskScript, valueOf } from '../support/fixtures.js';
import { namesakes } from '../support/sight-project.js';

const usual =
  'using System; using System.Collections.Generic; using System.Linq; using UnityEngine; using UnityEditor;';

/** Each is compiled by the Editor too, as a file in Assets/Editor with these imports. */
const lines: [code: string, imports?: string][] = [
  ['Random.Range(1, 2)'],
  ['Object.Who'],
  ['Debug.Log("x")'],
  ['new Task().id + new List().n + new List<int> { 1 }.Count'],
  ['File.WriteAllText("never.txt", "")'],
  ['Run.Speed'],
  ['Selection.objects'],
  ['Undo.Who'],
  ['Both.Who'],
  ['DSH.Version'],
  ['Utils.One + "a".Shout() + Mathf.Max(1, 2)'],
  ['Action.Jump.ToString()', 'using Game;'],
  ['new Queue<int>().who', 'using Game;'],
  ['new[] { 1 }.Sum()', 'using Game;'],
  ['Debug.Log(new Stopwatch().IsRunning)', 'using System.Diagnostics;'],
];

const editorFiles = lines.map(([code, imports = usual], index) => [
  `Assets/Editor/Line${index}.cs`,
  `${imports} public static class Line${index} { public static object Value => ${code}; }`,
]);
const editor = sharedEditor({ files: { ...namesakes, ...Object.fromEntries(editorFiles) } });

async function unrepaired(code: string, params = {}) {
  const answer = await editor.bridge.call('eval', { code, ...params });
  expect([answer.error, answer.repairs]).toEqual([undefined, undefined]);
  expect(JSON.stringify(answer)).not.toContain('could not be tracked');
  return answer.result.value;
}

test.each(lines.map(([code, imports = ''], index) => ({ code, imports, index })))(
  '$imports $code means what it does in Assets/Editor',
  async ({ code, imports, index }) =>
    expect(await unrepaired(`${imports}\n${code}`)).toEqual(await unrepaired(`Line${index}.Value`)),
);

test.each<[string, unknown]>([
  ['VendorOnly.N + Utils.One + Mathf.Max(1, 2)', 11],
  ['VendorOnly.Word.Shout() + "a".Whisper() + Mathf.Max(VendorOnly.N, 2)', 'corehush8'],
  ['using Vendor.Deep;\nnew Gadget().n + VendorOnly.secret', 12],
  ['Utils.One + Vendor_Tools::Utils.One + Vendor_Tools::Utils.hidden', 202],
  ['extern alias Game_More;\nusing Second = Game_More::Twin;\nSecond.N * 10 + Game_Core::Twin.N', 21],
  ['#if FROM_RSP\nreturn 1;\n#endif', 1],
  ['var add = (int n) => n + 1; add(1)', 2],
  ['yield return null; yield return 1;', 1],
  ['await System.Threading.Tasks.Task.Yield(); 1', 1],
])('%s', async (code, value) => expect(await unrepaired(code)).toEqual(value));

test('guards, tracking and arguments do not depend on the names around them', async () => {
  const code = `var DSH = args.Get<int>("n"); int Count(int n) => n == 0 ? 0 : 1 + Count(n - 1);
    var made = new GameObject("Made") { layer = Count(DSH) }; System.IO.File.WriteAllText("Assets/made.txt", $"{made.name = "Named"}");`;
  const error = await errorOf(
    editor.bridge.call('eval', { code: `${code} throw new System.Exception("halfway");`, args: { n: 2 } }),
  );
  expect([error.code, error.rolledBack]).toEqual(['runtime_error', 'all']);
  expect(await unrepaired('GameObject.Find("Named") == null && !System.IO.File.Exists("Assets/made.txt")')).toBe(true);
});

test('a failure takes back a write to an internal of Assets/Editor', async () => {
  await errorOf(editor.bridge.eval('Selection.objects = "other"; throw new System.Exception();'));
  expect(await unrepaired('Selection.objects')).toBe("editor's");
});

test('a file can ask for an assembly too, below its own #define', async () => {
  const source = `#define OWN\n${taskScript('for (;;) return Game_More::Twin.N;')}`;
  expect(await valueOf(editor.bridge.call('run_script', { source }))).toBe(2);
});

test('two types that Editor code could not tell apart either are offered by their assemblies', async () => {
  const { diagnostics } = await errorOf(editor.bridge.eval('Twin.N'));
  expect(diagnostics[0].code).toBe('CS0433');
  expect(diagnostics[0].candidates.sort()).toEqual(['Game_Core::Twin', 'Game_More::Twin']);
});
