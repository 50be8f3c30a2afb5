import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { historyOf, sharedEditor, taskScript } from '../support/fixtures.js';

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
