import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { csc } from '../checker/project.js';
import { cli, errorOf, ownEditor, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { codeOf, rules } from '../support/stale-code.js';

const rulesFile = 'Assets/Game/Rules.cs';
const editorRsp = 'Library/Bee/artifacts/2400b0aEDbg.dag/Assembly-CSharp.rsp';
const editor = sharedEditor({
  files: {
    [rulesFile]: rules(2),
    'Assets/Old.cs': 'class Old {}',
    'Packages/Tools/package.json': JSON.stringify({ name: 'com.game.tools', version: '1.0.0' }),
    'Packages/Tools/Tools.asmdef': JSON.stringify({ name: 'Game.Tools' }),
    'Packages/Tools/Hammer.cs': 'public class Hammer { public static int Weight => 1; }',
  },
});
const { edit, full, stale, domain } = codeOf(editor);
const run = (code: string) => editor.bridge.eval(code);

test('each kind of change to each kind of code file is listed, until it is taken back', async () => {
  expect(await stale()).toEqual([]);
  const before = await domain();
  const ignored = [
    'Assets/Notes.txt',
    'Assets/Old~/A.cs',
    'Assets/.hidden/A.cs',
    'Assets/StreamingAssets/A.cs',
    'Packages/loose/A.cs',
  ];
  const added = [
    'Assets/Deep/Er/Ünï.CS',
    'Assets/Game/G.asmdef',
    'Assets/L.dll',
    'Assets/R.asmref',
    'Assets/csc.rsp',
    'Packages/Tools/Saw.cs',
  ];
  for (const file of [...ignored, ...added]) await edit(file, 'x');
  await fs.move(full('Assets/Old.cs'), full('Assets/Game/Old.cs'));
  expect(await stale()).toEqual([...added, 'Assets/Game/Old.cs', 'Assets/Old.cs'].sort());
  expect((await cli(['doctor'], { cwd: editor.project })).stdout).toMatch(
    /changed since they were loaded: .*Assets\/csc.rsp/,
  );
  expect((await cli(['status'], { cwd: editor.project })).stdout).toContain('Assets/csc.rsp');
  expect(await cli(['eval', 'Rules.Bonus()', '--no-refresh'], { cwd: editor.project })).toMatchObject({
    ...{ stdout: '2\n', stderr: expect.stringMatching(/stale scripts: .*Assets\/csc.rsp/) },
  });

  for (const file of [...ignored, ...added]) await fs.remove(full(file));
  await fs.move(full('Assets/Game/Old.cs'), full('Assets/Old.cs'));
  await edit(rulesFile, rules(2));
  expect(await stale()).toEqual([]);
  expect([await valueOf(run('Rules.Bonus()')), await domain()]).toEqual([2, before]);
});

test('an edit that keeps the time and the length is compiled', async () => {
  const time = new Date('2020-01-01');
  for (const bonus of [3, 4]) {
    await edit(rulesFile, rules(bonus));
    await fs.utimes(full(rulesFile), time, time);
    expect(await valueOf(run('Rules.Bonus()'))).toBe(bonus);
  }
});

test('code behind a link is followed', async () => {
  await edit('Shared/Far.cs', 'class Far {}');
  await fs.symlink(full('Shared'), full('Assets/Linked'), 'junction');
  await fs.symlink(full('Shared'), full('Shared/Circle'), 'junction');
  expect(await stale()).toContain('Assets/Linked/Far.cs');
  await fs.remove(full('Assets/Linked'));
  expect(await stale()).toEqual([]);
});

test('a change to csc.rsp alone is compiled', async () => {
  await edit(
    'Assets/Flag.cs',
    'public class Flag { public static bool IsSet =>\n#if SET\ntrue;\n#else\nfalse;\n#endif\n}',
  );
  expect(await valueOf(run('Flag.IsSet'))).toBe(false);
  await edit('Assets/csc.rsp', '-define:SET');
  expect(await valueOf(run('Flag.IsSet'))).toBe(true);
});

test("a package's edit and a deleted file are taken in", async () => {
  await edit('Packages/Tools/Hammer.cs', 'public class Hammer { public static int Weight => 2; }');
  await fs.remove(full('Assets/Old.cs'));
  expect(await valueOf(run('Hammer.Weight + " " + (typeof(Rules).Assembly.GetType("Old") == null)'))).toBe('2 True');
  expect(await stale()).toEqual([]);
});

test('a change to a definition, a reference or a plug-in alone is compiled, and the checker is then exact', async () => {
  const home = () => valueOf(run('typeof(Peg).Assembly.GetName().Name'));
  await edit('Assets/Pegs/Peg.cs', 'public class Peg {}');
  expect(await home()).toBe('Assembly-CSharp');
  await edit('Assets/Pegs/Pegs.asmdef', JSON.stringify({ name: 'Pegs' }));
  expect(await home()).toBe('Pegs');
  await fs.remove(full('Assets/Pegs/Pegs.asmdef'));
  await edit('Assets/Pegs/Pegs.asmref', JSON.stringify({ reference: 'Game.Tools' }));
  expect(await home()).toBe('Game.Tools');

  await edit('Assets/Uses.cs', 'public class Uses { public static int Size => Plug.Size; }');
  for (const size of [1, 2]) {
    await edit('Plug.cs', `public class Plug { public const int Size = ${size}; }`);
    const standard = fs.readFileSync(full(editorRsp), 'utf8').match(/^-r:.*netstandard\.dll"$/m)![0];
    expect(await csc(editor.project, ['-target:library', '-out:Assets/Plug.dll', standard, 'Plug.cs'])).toEqual([]);
    expect(await valueOf(run('Uses.Size'))).toBe(size);
  }
  expect(await stale()).toEqual([]);
  expect(await resultOf(editor.bridge.call('check_code'))).toMatchObject({ outcome: 'passed', exact: true });
});

test('a local package counts for as long as the project has it', async () => {
  await edit('Local/package.json', JSON.stringify({ name: 'com.game.local', version: '1.0.0' }));
  await edit('Local/Local.asmdef', JSON.stringify({ name: 'Game.Local' }));
  await edit('Local/Nail.cs', 'class Nail {}');
  await resultOf(editor.bridge.call('package', { action: 'add', id: 'file:../Local' }));
  expect(await stale()).toEqual([]);
  await edit('Local/Nail.cs', 'class Nails {}');
  expect(await stale()).toEqual(['Local/Nail.cs']);
  await resultOf(editor.bridge.call('package', { action: 'remove', id: 'com.game.local' }));
  expect(await stale()).toEqual([]);
});

test('what Unity takes in by itself is not stale, but an edit during its compilation is', async () => {
  const before = await domain();
  await edit('Assets/Late.txt', rules(6));
  const editsWhileCompiling = `UnityEditor.Compilation.CompilationPipeline.assemblyCompilationFinished +=
    (_, _) => System.IO.File.Copy("Assets/Late.txt", "${rulesFile}", true);`;
  await valueOf(run(editsWhileCompiling));
  await edit(rulesFile, rules(5));
  await edit('Assets/Seen.cs', 'class Seen {}');
  await editor.setFocus(true);
  await editor.setFocus(false);
  await expect.poll(domain).not.toBe(before);
  expect(await stale()).toEqual([rulesFile]);
  expect(await valueOf(run('Rules.Bonus()'))).toBe(6);
});

test('code that is held back fails a command, and is named to a script', async () => {
  await valueOf(run('EditorApplication.LockReloadAssemblies();'));
  await edit(rulesFile, rules(7));
  expect((await errorOf(editor.bridge.call('play', { action: 'enter' }))).code).toBe('reload_deferred');
  expect(await run('Rules.Bonus()')).toMatchObject({ result: { value: 6 }, staleScripts: [rulesFile] });
  await valueOf(run('EditorApplication.UnlockReloadAssemblies();'));
});

test('code that rewrites itself at each reload does not keep a task waiting', async () => {
  await edit(
    'Assets/Editor/Generator.cs',
    `class Generator { [UnityEditor.InitializeOnLoadMethod]
      static void Write() => System.IO.File.AppendAllText("Assets/Made.cs", "//\\n"); }`,
  );
  expect(await run('Rules.Bonus()')).toMatchObject({ result: { value: 7 }, staleScripts: ['Assets/Made.cs'] });
  expect(await fs.readFile(full('Assets/Made.cs'), 'utf8')).toBe('//\n//\n');
});

test('edits while the Editor was closed are loaded at launch, or listed if they are broken', async () => {
  await editor.quit();
  await fs.remove(full('Assets/Editor'));
  await edit(rulesFile, rules(8));
  const second = await ownEditor({}, editor.project);
  expect(await codeOf(second).stale()).toEqual([]);
  expect(await valueOf(second.bridge.eval('Rules.Bonus()'))).toBe(8);
  await second.kill();

  await edit(rulesFile, rules('+'));
  const third = await ownEditor({ args: ['-ignorecompilererrors'] }, editor.project);
  expect(await resultOf(third.bridge.call('status'))).toMatchObject({
    hasCompileErrors: true,
    staleScripts: [rulesFile],
  });
  expect(await third.bridge.eval('Rules.Bonus()')).toMatchObject({ result: { value: 8 }, staleScripts: [rulesFile] });
});
