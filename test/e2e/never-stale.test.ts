import path from 'node:path';
import fs from 'fs-extra';
import { expect, onTestFinished, test } from 'vitest';
import { realUnity } from '../support/editor.js';
import { answerTo, drop, errorOf, historyOf, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { choose, windowOf } from '../support/policy.js';
import { codeOf, rules } from '../support/stale-code.js';

const rulesFile = 'Assets/Rules.cs';
const health = (fields: string) => `public class Health : UnityEngine.MonoBehaviour { ${fields} }`;
const editor = sharedEditor({
  files: {
    'Packages/manifest.json': JSON.stringify({ dependencies: { 'com.unity.test-framework': '1.4.6' } }),
    [rulesFile]: rules(2),
    'Assets/Health.cs': health('public int points;'),
    'Assets/Editor/Checks.cs': `using NUnit.Framework; public class Checks {
      [Test, Category("Quick")] public void Bonus() => Assert.AreEqual(2, Rules.Bonus());
      [TestCase(1)] public void Cases(int n) { }
      [UnityEditor.MenuItem("Game/Show Bonus %g")] static void Show() => UnityEngine.Debug.Log("bonus " + Rules.Bonus());
    }`,
    'Assets/Starter.cs': `class Starter { [UnityEngine.RuntimeInitializeOnLoadMethod]
      static void Start() => System.IO.File.WriteAllText("played.txt", Rules.Bonus().ToString()); }`,
  },
});
const { edit, full, stale, domain } = codeOf(editor);
const call = (command: string, params = {}, options = {}) => editor.bridge.call(command, params, options);
const run = (code: string, params = {}, options = {}) => call('eval', { code, ...params }, options);
const step = (command: string, params = {}) => ({ command, params });
const onOldCode = (value: unknown, note: RegExp) => ({
  result: { value },
  staleScripts: [rulesFile],
  notes: [expect.stringMatching(note)],
});

test('a name that matches no test is reported beside those that do', async () => {
  await resultOf(call('save_scene', { path: 'Assets/Main.unity' }));
  const testNames = ['Checks.Bonus', 'Checks.Bonsu', 'Checks.Cases', 'Checks'];
  const assemblies = ['Assembly-CSharp-Editor', 'Nowhere'];
  expect(await resultOf(call('run_tests', { testNames, assemblies }))).toMatchObject({
    ...{ total: 2, unmatched: ['Checks.Bonsu', 'Nowhere'], note: expect.stringContaining('unmatched') },
  });
  expect(await resultOf(call('run_tests', { categories: ['Quick', 'Slow'] }))).toMatchObject({ unmatched: ['Slow'] });
  expect(await resultOf(call('run_tests', { testNames: ['Checks'] }))).not.toHaveProperty('unmatched');
});

test('after an edit, only what uses project code notices, and nothing that may not compile does', async () => {
  const before = await domain();
  await edit(rulesFile, rules(99));
  await edit('Assets/Fresh.cs', 'class Fresh {}');
  expect(await stale()).toEqual(['Assets/Fresh.cs', rulesFile]);
  expect(await run('1', {}, { dryRun: true })).not.toHaveProperty('staleScripts');
  expect(await call('run_tests', {}, { dryRun: true })).toMatchObject({ ok: true, staleScripts: await stale() });
  expect(await fs.pathExists(full('Assets/Fresh.cs.meta'))).toBe(false);
  await fs.remove(full('Assets/Fresh.cs'));

  const plain = [
    step('create_object', { name: 'Rules' }),
    step('add_component', { target: 'Rules', type: 'Rigidbody' }),
    step('set_property', { target: 'Rules', component: 'Rigidbody', property: 'mass', value: 3 }),
    step('eval', { code: 'GameObject.Find("Rules").GetType().Name // Rules' }),
    step('set_transform', { target: 'Rules', position: [0, 1, 0] }),
    step('delete_object', { target: 'Rules' }),
  ];
  for (const { command, params } of [
    ...plain,
    step('batch', { steps: plain }),
    step('hierarchy'),
    step('find_api', { name: 'Rigidbody' }),
  ]) {
    const answer = await call(command, params);
    expect([answer.ok, answer.staleScripts, await stale()], command).toEqual([true, undefined, [rulesFile]]);
  }
  await resultOf(call('save_scene'));

  const skipped = await call('run_tests', { refresh: false });
  expect(skipped).toMatchObject({ result: { outcome: 'passed' }, staleScripts: [rulesFile] });
  const uses = ['Rules.Bonus()', 'Rules.Most', '0.WithBonus()', 'int.Parse($"{"" + Rules.Most}")'];
  uses.push('Type.GetType("Rules, Assembly-CSharp").GetMethod("Bonus").Invoke(null, null)');
  for (const code of uses)
    expect(await run(code, { refresh: false }), code).toMatchObject({
      result: { value: 2 },
      staleScripts: [rulesFile],
    });
  expect(await call('find_api', { name: 'Rules', refresh: false })).toMatchObject({ staleScripts: [rulesFile] });
  const steps = [step('eval', { code: 'Rules.Most' })];
  expect(await call('batch', { steps, refresh: false })).toMatchObject({ ok: true, staleScripts: [rulesFile] });

  onTestFinished(() => void choose(editor));
  const lookUp = () => call('find_objects', { component: 'Health' });
  await drop(editor, 'reader.json', { ...step('find_objects', { component: 'Health' }), readOnly: true });
  expect(await answerTo(editor, 'reader')).toMatchObject({ ok: true, staleScripts: [rulesFile] });
  for (const settings of [{ mode: 'approval' }, { profile: 'readOnly' }] as const) {
    choose(editor, settings);
    expect(await lookUp()).toMatchObject({ staleScripts: [rulesFile], notes: [expect.stringContaining('mode')] });
  }
  choose(editor);
  expect(await domain()).toBe(before);
});

test('tests run on the edited code', async () => {
  await edit(rulesFile, rules(99));
  const answer = await call('run_tests', { testNames: ['Checks.Bonus'] });
  expect(answer.result).toMatchObject({ outcome: 'failed', failures: [{ message: expect.stringContaining('99') }] });
  expect([answer.staleScripts, await stale()]).toEqual([undefined, []]);
});

test('a build holds the edited code', async () => {
  await edit('Assets/Built.cs', 'class OnlyJustWritten {}');
  const { outputPath } = await resultOf(call('build'));
  const folder = path.dirname(outputPath);
  const files = await fs.readdir(folder, { recursive: true, encoding: 'utf8' });
  const game = files.find((file) => file.endsWith('Assembly-CSharp.dll'))!;
  expect((await fs.readFile(path.join(folder, game))).includes('OnlyJustWritten')).toBe(true);
});

test('in a broken project commands fail with its errors, and scripts go on and say so', async () => {
  await edit(rulesFile, rules('1 +'));
  expect(await run('Rules.Bonus()')).toMatchObject(onOldCode(99, /does not compile/));
  await valueOf(
    run(`UnityEditor.Compilation.CompilationPipeline.compilationStarted += _ => SessionState.SetBool("again", true);`),
  );
  const failing = [
    step('run_tests'),
    step('play', { action: 'enter' }),
    step('build'),
    step('execute_menu', { path: 'Game/Show Bonus' }),
    step('add_component', { target: 'Main Camera', type: 'Health' }),
    step('batch', {
      steps: [step('create_object', { name: 'Half' }), step('create_asset', { path: 'Assets/A.asset', type: 'Loot' })],
    }),
    step('not_yet'),
  ];
  for (const { command, params } of failing) {
    const error = await errorOf(call(command, params));
    expect([error.code, JSON.stringify(error)], command).toEqual(['compile_error', expect.stringContaining('CS1525')]);
  }
  expect(await valueOf(run('new[] { GameObject.Find("Half") != null, SessionState.GetBool("again", false) }'))).toEqual(
    [false, false],
  );
  expect(await stale()).toEqual([rulesFile]);
});

test('Play starts on the mended code, and is not disturbed by later edits', async () => {
  await edit(rulesFile, rules(5));
  await resultOf(call('play', { action: 'enter' }));
  expect(await fs.readFile(full('played.txt'), 'utf8')).toBe('5');
  const playing = await domain();
  await edit(rulesFile, rules(6));
  expect(await run('Rules.Bonus()')).toMatchObject(onOldCode(5, /Play mode/));
  expect(await domain()).toBe(playing);

  const written = await resultOf(call('write_file', { path: rulesFile, content: rules(7) }));
  expect(written).toMatchObject({ compilation: 'loaded', note: expect.stringContaining('static fields') });
  await resultOf(call('play', { action: 'exit' }));
});

test('tasks keep their order and run once over the reload', async () => {
  await edit(rulesFile, rules(8));
  const append = (text: string) =>
    run(`SessionState.SetString("order", SessionState.GetString("order", "") + ${text});`);
  await Promise.all([append('"a"'), append('Rules.Most'), append('"c"'), append('Rules.Bonus()')].map(resultOf));
  expect(await valueOf(run('SessionState.GetString("order", "")'))).toBe('a8c8');
  const started = (await historyOf(editor)).filter(({ type }) => type === 'started').map(({ id }) => id);
  expect(new Set(started).size).toBe(started.length);
});

test('a script that needs a repair and a new class still runs before later ones', async () => {
  await edit('Assets/Late.cs', 'namespace Game { public class Late { public const string Mark = "x"; } }');
  const append = (text: string) => run(`SessionState.SetString("late", SessionState.GetString("late", "") + ${text});`);
  await Promise.all([append('Late.Mark'), append('"y"')].map(resultOf));
  expect(await valueOf(run('SessionState.GetString("late", "")'))).toBe('xy');
});

test("the project's menu item runs its new code", async () => {
  await edit(rulesFile, rules(9));
  expect((await call('execute_menu', { path: 'Game/Show Bonus' })).logs).toMatchObject([{ message: 'bonus 9' }]);
});

test('a new command can be called at once, and keeps its secret', async () => {
  await edit(
    'Assets/Editor/Greet.cs',
    `using DSH.UnityBridge; [Command("greet", "Greets.")] class Greet : Query<Greet.Params> {
      public class Params { [Param(Secret = true)] public string word; }
      protected override object Read(Params p, TaskContext task) => p.word + " " + p.word.Length + " " + Rules.Most; }`,
  );
  expect(await valueOf(call('greet', { word: 'sesame' }))).toBe('[secret] 6 9');
  await edit(rulesFile, rules(10));
  const old = await call('greet', { word: 'sesame', refresh: false });
  expect(old).toMatchObject({ result: { value: '[secret] 6 9' }, staleScripts: [rulesFile] });
  expect(await valueOf(call('greet', { word: 'sesame' }))).toBe('[secret] 6 10');
  expect(JSON.stringify(await historyOf(editor))).not.toContain('sesame');
  expect((await errorOf(call('gret'))).code).toBe('unknown_command');
});

test('a new component can be added, and a new field set', async () => {
  await edit('Assets/Shield.cs', 'public class Shield : UnityEngine.MonoBehaviour { public int power; }');
  await resultOf(call('add_component', { target: 'Main Camera', type: 'Shield', properties: { power: 4 } }));
  await resultOf(call('add_component', { target: 'Main Camera', type: 'Health' }));
  await edit('Assets/Health.cs', health('public int points, armour;'));
  expect(await call('set_property', { target: 'Main Camera', property: 'fieldOfView', value: 50 })).toMatchObject({
    ok: true,
  });
  expect(await stale()).toEqual(['Assets/Health.cs']);
  await resultOf(call('set_property', { target: 'Main Camera', property: 'armour', value: 3 }));
  const read =
    'new[] { Camera.main.GetComponents<Shield>().Single().power, Camera.main.GetComponent<Health>().armour }';
  expect(await valueOf(run(read))).toEqual([4, 3]);
});

test('a batch compiles before its first step, and between steps only where it need not roll back', async () => {
  const counting = step('eval', { code: 'SessionState.SetInt("runs", SessionState.GetInt("runs", 0) + 1);' });
  await edit('Assets/Loot.cs', 'public class Loot { public const int Coins = 3; }');
  const first = await resultOf(call('batch', { steps: [counting, step('eval', { code: 'Loot.Coins' })] }));
  expect(JSON.stringify(first)).toContain('"value":3');

  const steps = [
    counting,
    step('write_file', {
      path: 'Assets/Wings.cs',
      content: 'public class Wings : UnityEngine.MonoBehaviour {}',
      refresh: false,
    }),
    step('add_component', { target: 'Main Camera', type: 'Wings' }),
  ];
  expect(await call('batch', { steps })).toMatchObject({
    ...{ ok: false, staleScripts: ['Assets/Wings.cs'], notes: [expect.stringContaining('atomic: false')] },
  });
  await resultOf(call('batch', { steps, atomic: false }));
  expect(
    await valueOf(run('new[] { SessionState.GetInt("runs", 0), Camera.main.GetComponents<Wings>().Length }')),
  ).toEqual([3, 1]);
});

test('a written script may use one that nobody has imported', async () => {
  await resultOf(
    call('write_file', { path: 'Assets/A.cs', content: 'public class A { public const int N = 1; }', refresh: false }),
  );
  const content = 'public class B { public static int N => A.N + 1; }';
  expect(await resultOf(call('write_file', { path: 'Assets/B.cs', content }))).toMatchObject({ compilation: 'loaded' });
  expect(await valueOf(run('B.N', { refresh: false }))).toBe(2);
});

test.skipIf(realUnity)('an approval covers the compilation, and holds over the reload', async () => {
  onTestFinished(() => void choose(editor));
  choose(editor, { mode: 'approval' });
  await edit(rulesFile, rules(12));
  const { approvalId } = await errorOf(run('Rules.Bonus()'));
  expect(await stale()).toEqual([rulesFile]);
  await windowOf(editor).click('Approve', approvalId);
  expect(await valueOf(editor.bridge.wait(approvalId))).toBe(12);
});

test('a task that is stopped while Unity compiles has not run', async () => {
  await edit(rulesFile, rules(11));
  const stop = new AbortController();
  const answer = run('SessionState.SetInt("stopped", Rules.Most);', {}, { signal: stop.signal });
  await expect
    .poll(async () => (await editor.record())?.task?.progress?.message, { interval: 5 })
    .toMatch(/Compiling|Importing|Loading/);
  stop.abort();
  expect((await errorOf(answer)).code).toBe('cancelled');
  expect(await valueOf(run('new[] { SessionState.GetInt("stopped", 0), Rules.Most }'))).toEqual([0, 11]);
});
