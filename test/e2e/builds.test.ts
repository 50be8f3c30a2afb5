import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { errorOf, resultOf, sharedEditor } from '../support/fixtures.js';

const game = `class Game {
#if !UNITY_EDITOR
#warning only in players
#endif
#if UNITY_SERVER
#warning only in servers
#endif
#if DEVELOPMENT_BUILD
  int x = missing;
#endif
}`;
const editor = sharedEditor({ files: { 'Assets/Game.cs': game } });
const build = (params = {}, options?) => editor.bridge.call('build', params, options);
const codeOf = async (params) => (await errorOf(build(params))).code;
const inProject = (name) => path.join(editor.project, name);
const onScene = (call) =>
  resultOf(editor.bridge.eval(`var scene = Camera.main.gameObject.scene; UnityEditor.SceneManagement.${call}`));
const save = () => onScene('EditorSceneManager.SaveScene(scene, "Assets/Main.unity");');

test('a build needs saved scenes and an installed platform', async () => {
  expect(await codeOf({})).toBe('no_scenes');
  await save();
  expect(await codeOf({ scenes: ['Assets/Mian.unity'] })).toBe('not_found');
  expect(await codeOf({ target: 'Toaster' })).toBe('invalid_param');
  expect((await errorOf(build({ target: 'tvOS' }))).message).toContain('Unity Hub');
  await onScene('EditorSceneManager.MarkSceneDirty(scene);');
  expect(await codeOf({})).toBe('unsaved_changes');
  await save();
  await resultOf(build({}, { dryRun: true }));
  expect(await fs.pathExists(inProject('Builds'))).toBe(false);
});

test('a build reports its size and warnings, and replaces only itself', async () => {
  const first = await resultOf(build({ scenes: ['Assets/Main.unity'] }));
  expect(first).toMatchObject({ errorCount: 0, warnings: [expect.stringContaining('only in players')] });
  expect(first.sizeBytes).toBeGreaterThan((await fs.stat(first.outputPath)).size);
  const notes = path.join(path.dirname(first.outputPath), 'notes.txt');
  await fs.writeFile(notes, 'mine');
  expect(await resultOf(build())).toMatchObject({ outputPath: first.outputPath });
  expect(await fs.readFile(notes, 'utf8')).toBe('mine');
  await fs.writeFile(first.outputPath, 'mine');
  expect(await codeOf({})).toBe('already_exists');
});

test("a build has the project's subtarget, and leaves it set", async () => {
  const setting = 'EditorUserBuildSettings.standaloneBuildSubtarget';
  await resultOf(editor.bridge.eval(`${setting} = StandaloneBuildSubtarget.Server;`));
  const server = await resultOf(build({ outputPath: 'Builds/Server/Game' }));
  expect([server.subtarget, server.warnings.join()]).toEqual(['Server', expect.stringContaining('only in servers')]);
  expect((await resultOf(editor.bridge.eval(setting))).value).toBe('Server');
  await resultOf(editor.bridge.eval(`${setting} = StandaloneBuildSubtarget.Player;`));
});

test("a build stays away from the project's files and from other people's", async () => {
  await fs.outputFile(inProject('Out/Game_Data/save.dat'), 'mine');
  await fs.outputFile(inProject('Out/thesis'), 'mine');
  await fs.symlink(inProject('Assets'), inProject('Shortcut'));
  for (const outputPath of ['Out/Game.x86_64', 'Out/thesis'])
    expect(await codeOf({ outputPath })).toBe('already_exists');
  for (const outputPath of ['.', 'Assets/Player', 'Shortcut/Player/', 'Library/Game.x86_64', ''])
    expect(await codeOf({ outputPath })).toBe('invalid_param');
});

test('a failed build gives its errors', async () => {
  expect(await errorOf(build({ outputPath: 'Builds/Dev', development: true }))).toMatchObject({
    code: 'build_failed',
    message: expect.stringContaining('Assets/Game.cs(9,'),
    errors: expect.arrayContaining([expect.stringContaining('CS0103')]),
  });
});

test('without the Test Framework, run_tests says what to install', async () => {
  expect((await errorOf(editor.bridge.call('run_tests'))).message).toContain('com.unity.test-framework');
});
