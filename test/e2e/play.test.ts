import path from 'node:path';
import fs from 'fs-extra';
import { beforeAll, expect, test } from 'vitest';
import { errorOf, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { reloadOnPlay } from '../support/small-game.js';

const game = `using UnityEngine;
public class Game : MonoBehaviour { public static int starts; void Start() => starts++; }`;
const menus = `using UnityEditor; using UnityEngine;
static class Menus {
  [MenuItem("Tools/Make Item %#m")] static void Make() =>
    Undo.RegisterCreatedObjectUndo(new GameObject("Item"), "Make");
  [MenuItem("Tools/Off")] static void Off() { }
  [MenuItem("Tools/Off", true)] static bool IsOn() => false;
  [MenuItem("Tools/Throw")] static void Throw() => throw new System.InvalidOperationException("boom");
  [InitializeOnLoadMethod] static void Watch() {
    if (System.IO.File.Exists("slow")) System.Threading.Thread.Sleep(2500);
    EditorApplication.playModeStateChanged += change => {
      if (change == PlayModeStateChange.ExitingEditMode && System.IO.File.Exists("veto"))
        EditorApplication.isPlaying = false;
    };
  }
}`;
const editor = sharedEditor({ culture: 'tr-TR', files: { 'Assets/Game.cs': game, 'Assets/Editor/Menus.cs': menus } });
const run = (code) => valueOf(editor.bridge.eval(code));
const play = (action, options?) => editor.bridge.call('play', { action }, options);
const menu = (path) => editor.bridge.call('execute_menu', { path });
const inProject = (name) => path.join(editor.project, name);

beforeAll(() => run(reloadOnPlay(true)));

test('a change to the scene in Play mode says that it will not last', async () => {
  const note = async (command, params) => (await resultOf(editor.bridge.call(command, params))).note;
  expect(await note('create_object', { name: 'Lasting' })).toBeUndefined();
  await note('create_asset', { path: 'Assets/Lasting.mat' });
  await resultOf(play('enter'));
  expect(await note('create_object', { name: 'Passing' })).toContain('Play mode');
  expect(await note('set_property', { target: 'Lasting', property: 'name', value: 'Renamed' })).toContain('Play mode');
  expect(
    await note('set_property', { target: 'Assets/Lasting.mat', property: 'color', value: '#ff0000' }),
  ).toBeUndefined();
  await resultOf(play('exit'));
});

test('each action is answered once it has happened, and frames go on without focus', async () => {
  await run('new GameObject("Game").AddComponent<Game>();');
  expect((await errorOf(play('step'))).message).toContain("'enter'");
  const { frameCount } = await resultOf(play('enter'));
  expect(await run('Game.starts')).toBe(1);
  await expect.poll(() => run('Time.frameCount')).toBeGreaterThan(frameCount + 2);
  expect(await resultOf(play('enter'))).toMatchObject({ isPlaying: true });
  const paused = await resultOf(play('pause'));
  expect(await resultOf(play('step'))).toEqual({ isPlaying: true, isPaused: true, frameCount: paused.frameCount + 1 });
  expect(await resultOf(play('resume'))).toMatchObject({ isPaused: false });
  for (let i = 0; i < 2; i++) expect(await resultOf(play('exit'))).toEqual({ isPlaying: false, isPaused: false });
  expect(await run('new[] { Application.isPlaying, Application.runInBackground }')).toEqual([false, false]);
});

test('after a slow reload, the outcome is collected by id', async () => {
  await fs.writeFile(inProject('slow'), '');
  const pending = await play('enter', { waitMs: 300 });
  expect(pending.error.code).toBe('pending');
  expect(await resultOf(editor.bridge.wait(pending.id))).toMatchObject({ isPlaying: true });
  await fs.remove(inProject('slow'));
  await resultOf(play('exit'));
});

test('Play mode is entered without a reload too', async () => {
  await run(`EditorSettings.enterPlayModeOptionsEnabled = true; Game.starts = 10;
    EditorSettings.enterPlayModeOptions = EnterPlayModeOptions.DisableDomainReload;`);
  await resultOf(play('enter'));
  expect(await run('Game.starts')).toBe(11);
  await resultOf(play('exit'));
});

test('an entry that a script cancels ends with an error', async () => {
  await fs.writeFile(inProject('veto'), '');
  expect((await errorOf(play('enter'))).message).toContain('did not start');
  await fs.remove(inProject('veto'));
});

test('a menu item runs as one Undo step; missing, disabled and throwing ones are told apart', async () => {
  expect(await resultOf(menu('Tools/Make Item'))).toEqual({ executed: 'Tools/Make Item' });
  expect(await run('GameObject.Find("Item") != null')).toBe(true);
  await resultOf(menu('Edit/Undo'));
  expect(await run('GameObject.Find("Item") != null')).toBe(false);
  for (const wrong of ['Tools/Make Iten', 'make item', 'Window/Make Item'])
    expect(await errorOf(menu(wrong))).toMatchObject({
      code: 'not_found',
      message: expect.stringContaining("'Tools/Make Item'"),
    });
  expect((await errorOf(menu('Tools/Off'))).message).toContain('disabled');
  expect(await errorOf(menu('Tools/Throw'))).toMatchObject({
    code: 'runtime_error',
    message: expect.stringContaining('boom'),
    stack: expect.stringContaining('Menus.cs:7'),
  });
});

test('quitting is forbidden', async () => expect((await errorOf(menu('File/Exit '))).code).toBe('mode_forbidden'));

test.each([
  'File/Save',
  'FILE/SAVE ',
  'File/Save As...',
  'File/New Scene',
  'Assets/Open',
  'Component/Physics/Rigidbody',
  'Assets/Import New Asset...',
])('%s is refused', async (item) => expect((await errorOf(menu(item))).code).toBe('menu_denied'));

test('a refresh from the menu opens no dialog about a scene that changed on disk', async () => {
  await resultOf(editor.bridge.call('save_scene', { path: 'Assets/Main.unity' }));
  const file = inProject('Assets/Main.unity');
  await fs.writeFile(file, (await fs.readFile(file, 'utf8')).replace('m_Name: Game', 'm_Name: Renamed'));
  expect(await resultOf(menu('Assets/Refresh'))).toMatchObject({ reloadedScenes: ['Assets/Main.unity'] });
  expect(await run('GameObject.Find("Renamed") != null')).toBe(true);
});

test('compile errors refuse entry, with their places', async () => {
  await fs.writeFile(inProject('Assets/Broken.cs'), 'class Broken { int x = y; }');
  await run('AssetDatabase.Refresh();');
  expect(await errorOf(play('enter'))).toMatchObject({
    code: 'compile_error',
    diagnostics: [{ file: 'Assets/Broken.cs', line: 1 }],
  });
});
