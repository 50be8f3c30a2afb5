import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { answerTo, cli, drop, errorOf, historyOf, ownEditor, sharedEditor, taskScript } from '../support/fixtures.js';

const editor = sharedEditor({
  culture: 'tr-TR',
  files: {
    'Assets/Game.cs': 'namespace Game { public static class Rules { public static int Lives => 3; } }',
    'Assets/Twins.cs': 'namespace Left { public class Twin { } } namespace Right { public class Twin { } }',
  },
});

test('missing usings are repaired by retries that are linked to the first attempt', async () => {
  const body = 'var all = new List<int> { 1, Rules.Lives };\nreturn all.Sum() + Path.GetExtension("a.b");';
  const envelope = await editor.bridge.run(taskScript(body));
  expect(envelope).toMatchObject({ ok: true, result: { value: '4.b' } });
  const added = envelope.repairs!.map(({ description }) => /using (.*);/.exec(description)![1]);
  expect(added.sort()).toEqual(['Game', 'System.Collections.Generic', 'System.IO', 'System.Linq']);

  const retries = (await historyOf(editor)).filter(
    ({ retryOf, type }) => retryOf === envelope.retryOf && type === 'started',
  );
  expect(retries).toHaveLength(1);
  expect(await editor.bridge.wait(envelope.retryOf!)).toEqual(envelope);
});

test('a repair keeps line numbers, and works below a header and a #define', async () => {
  const source =
    '// header\n#define A\n#if A\nusing System;\n#endif\nclass T { static object Run() {\nnew StringBuilder();\nthrow new Exception(); } }';
  const envelope = await editor.bridge.run(source, { file: 'Mine.cs' });
  expect(envelope).toMatchObject({ repairs: [{}], error: { message: expect.stringContaining('Mine.cs:8') } });
});

test('a type in two namespaces is not guessed', async () => {
  const envelope = await editor.bridge.eval('new Twin()');
  expect(envelope).toMatchObject({
    error: { code: 'compile_error', diagnostics: [{ namespaces: ['Left', 'Right'] }] },
  });
  expect(envelope.repairs).toBeUndefined();
});

const dropLackingUsing = async (text: string) => {
  await drop(editor, 'Task_Drop.cs', taskScript(`return new StringBuilder("${text}").ToString();`));
  await expect.poll(async () => JSON.stringify((await historyOf(editor)).slice(-2))).toMatch(text);
  await answerTo(editor, 'Task_Drop');
};

test('a dropped script is repaired once for all who wait, also when its name is used again', async () => {
  for (const text of ['first drop', 'second drop']) {
    await dropLackingUsing(text);
    const answers = await Promise.all([
      editor.bridge.wait('Task_Drop'),
      cli(['wait', 'Task_Drop', '--json'], { cwd: editor.project }),
    ]);
    await editor.bridge.call('status');
    const repaired = { retryOf: 'Task_Drop', repairs: [{}], result: { value: text } };
    expect([answers[0], JSON.parse(answers[1].stdout), await editor.bridge.wait('Task_Drop')]).toMatchObject(
      Array(3).fill(repaired),
    );
  }
  const retries = (await historyOf(editor)).filter(
    ({ type, retryOf }) => type === 'started' && retryOf === 'Task_Drop',
  );
  expect(retries).toHaveLength(2);
});

test('waiting does not run a dropped script that a later task may have replaced', async () => {
  await dropLackingUsing('replaced');
  await editor.bridge.eval('"its correction"');
  expect(await errorOf(editor.bridge.wait('Task_Drop'))).toMatchObject({ code: 'compile_error' });
});

test("other clients' reads do not keep a dropped script from being repaired", async () => {
  await dropLackingUsing('read meanwhile');
  await editor.bridge.call('status');
  await editor.bridge.call('hierarchy');
  await editor.bridge.call('selection');
  await editor.bridge.call('batch', { steps: [{ command: 'list_scenes' }] });
  await editor.bridge.call('create_object', { name: 'Never' }, { dryRun: true });
  expect(await editor.bridge.wait('Task_Drop')).toMatchObject({ result: { value: 'read meanwhile' } });

  await dropLackingUsing('read waiting');
  await drop(editor, 'read.json', { command: 'hierarchy' });
  expect(await editor.bridge.wait('Task_Drop')).toMatchObject({ result: { value: 'read waiting' } });
});

test.each([
  'Destroy(g)',
  'Object.Destroy(g)',
  'GameObject.Destroy(g, 1)',
  'new[] { g }.ToList().ForEach(Object.Destroy)',
])('%s fails in Edit mode, where it would do nothing', async (call) => {
  const { message } = await errorOf(editor.bridge.eval(`var g = Camera.main.gameObject; ${call}; return "deleted";`));
  expect(message).toContain('DestroyImmediate');
});

test('a part of a rotation is refused, with what to write instead', async () => {
  const { message } = await errorOf(editor.bridge.eval('Camera.main.transform.rotation.y = 90;'));
  expect(message).toContain('eulerAngles');
});

test('later tasks of a client wait for a script that is being repaired', async () => {
  const [, read] = await Promise.all([
    editor.bridge.eval('SessionState.SetString("order", new StringBuilder("set").ToString())'),
    editor.bridge.eval('SessionState.GetString("order", "not yet")'),
  ]);
  expect(read).toMatchObject({ result: { value: 'set' } });
});

test('a dry run compiles and repairs, and runs nothing', async () => {
  const dry = await editor.bridge.eval('File.WriteAllText("dry", "")', { dryRun: true });
  expect(dry).toMatchObject({ ok: true, result: { dryRun: true }, repairs: [{}] });
  expect(await fs.pathExists(path.join(editor.project, 'dry'))).toBe(false);
});

test('hundreds of errors take one retry, and the reply stays small', async () => {
  const lines = Array.from({ length: 150 }, (_, n) => `float f${n} = ${n}.5${n % 3 ? ';' : ''}`);
  const envelope = await editor.bridge.eval(`${lines.join('\r\n')}\r\nreturn f149;`);
  expect(envelope).toMatchObject({ result: { value: 149.5 } });
  expect(envelope.repairs!.map(({ diff }) => diff)).toEqual([
    '-1 float f0 = 0.5\n+1 float f0 = 0.5;\n-4 float f3 = 3.5\n+4 float f3 = 3.5;\nand 48 more',
    '-1 float f0 = 0.5\n+1 float f0 = 0.5f\n-2 float f1 = 1.5;\n+2 float f1 = 1.5f;\nand 148 more',
  ]);
  const attempts = (await historyOf(editor)).filter((each) => each.retryOf === envelope.retryOf);
  expect(attempts.filter(({ type }) => type === 'started')).toHaveLength(1);
});

test('lines keep their numbers when prose and a raw string are rewritten', async () => {
  const source = 'Try this one:\n```cs\nvar s = """\n  a\n  """;\nthrow new Exception(s);\n```';
  expect((await errorOf(editor.bridge.eval(source))).message).toMatch(/: a .*eval:6/);
});

test('a script that has started is not retried', async () => {
  const code = 'File.AppendAllText("once", "x"); throw new Exception("error CS1002: ; expected");';
  expect(await errorOf(editor.bridge.eval(code))).toMatchObject({ code: 'runtime_error' });
  expect(await fs.readFile(path.join(editor.project, 'once'), 'utf8')).toBe('x');
});

test.each([
  ['new GameObject().transform.positon', 'position'],
  ['Vector3.Zero', 'zero'],
  ['new GameObjet()', 'GameObject'],
  ['var total = 1; return totl;', 'total'],
  ['new List<int>().Length', 'Count'],
  ['new Keyframe { tme = 1 }', 'time'],
  ['Mathf.Clamp(1)', 'float Clamp(float value, float min, float max)'],
  ['new Vector2("a", 1)', 'Vector2(float x, float y)'],
])('%s is left, with the candidate %s', async (code, candidate) => {
  const error = await errorOf(editor.bridge.eval(code));
  expect(error.diagnostics[0].candidates).toContain(candidate);
  expect(Object.keys(error)).toEqual(['code', 'message', 'diagnostics']);
});

test('a dropped file and the CLI show the line, a caret and candidates', async () => {
  await drop(editor, 'Task_Typo.cs', taskScript('return Vector3.upp;'));
  expect((await answerTo(editor, 'Task_Typo')).error.diagnostics).toMatchObject([
    { line: 7, source: 'return Vector3.upp;', caret: '               ^', candidates: ['up'] },
  ]);

  const { stderr } = await cli(['eval', 'float a = 0.5;\nVector3.upp', '--project', editor.project]);
  expect(stderr).toContain('  -1 float a = 0.5;\n  +1 float a = 0.5f;\n');
  expect(stderr).toContain('  Vector3.upp\n          ^\n  candidate: up');
});

test("the project's errors are told apart, and its type is not replaced by a namesake", async () => {
  const { bridge, project } = await ownEditor();
  const broken = 'namespace Game { public class Stopwatch { int a = 1 } }';
  await fs.outputFile(path.join(project, 'Assets/Stopwatch.cs'), broken);
  await bridge.eval('AssetDatabase.Refresh()');
  const hasFailed = async () => ((await bridge.eval('EditorUtility.scriptCompilationFailed')) as any).result?.value;
  await expect.poll(hasFailed, { timeout: 60_000 }).toBe(true);

  const projectErrors = [{ file: 'Assets/Stopwatch.cs', line: 1, message: expect.stringContaining('CS1002') }];
  const message = expect.stringContaining("The project's own code does not compile");
  await expect
    .poll(() => bridge.eval('using Game;\nnew Stopwatch()'))
    .toMatchObject({ error: { code: 'compile_error', message, projectErrors } });
  expect((await bridge.eval('using Game;\nnew Stopwatch()')).repairs).toBeUndefined();
  expect(await bridge.eval('new StringBuilder("a").Length')).toMatchObject({ result: { value: 1 } });
  expect(await fs.readFile(path.join(project, 'Assets/Stopwatch.cs'), 'utf8')).toBe(broken);
});
