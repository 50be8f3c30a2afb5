import { expect, test } from 'vitest';
import { errorOf, sharedEditor } from '../support/fixtures.js';
import { settingsOf } from '../support/settings.js';

const editor = sharedEditor({
  files: { 'Assets/Cheats.cs': '#if CHEATS\npublic static class Cheats { public const int Lives = 99; }\n#endif\n' },
});
const { ok, run, read, send, set, fails, inspect, step } = settingsOf(editor);
const stored = (name: string) => read(`ProjectSettings/${name}.asset`);

test.each([
  ['PlayerSettings', { 'Company Name': 'Acme' }, 'PlayerSettings.companyName', 'Acme', 'ProjectSettings', 'Acme'],
  ['Player', { colorSpace: 'Linear' }, 'PlayerSettings.colorSpace', 'Linear', 'ProjectSettings', 'ColorSpace: 1'],
  [
    'ProjectSettings/ProjectSettings.asset',
    { Android: { bundleVersionCode: 7 } },
    'PlayerSettings.Android.bundleVersionCode',
    7,
    'ProjectSettings',
    'VersionCode: 7',
  ],
  ['Physics', { 'gravity.y': -20 }, 'Physics.gravity.y', -20, 'DynamicsManager', 'y: -20'],
  ['Physics 2D', { gravity: [3, 0] }, 'Physics2D.gravity.x', 3, 'Physics2DSettings', 'x: 3'],
  ['Time', { 'Fixed Timestep': 0.25 }, 'Time.fixedDeltaTime', 0.25, 'TimeManager', 'Timestep: 0.25'],
  ['Quality', { shadowDistance: 7, level: 'Low' }, 'QualitySettings.shadowDistance', 7, 'QualitySettings', 'nce: 7'],
  [
    'Graphics',
    { transparencySortMode: 'Custom Axis' },
    'UnityEngine.Rendering.GraphicsSettings.transparencySortMode',
    'CustomAxis',
    'GraphicsSettings',
    'SortMode: 3',
  ],
  [
    'Editor',
    { 'Root Namespace': 'Game' },
    'EditorSettings.projectGenerationRootNamespace',
    'Game',
    'EditorSettings',
    'Game',
  ],
  ['Tags and Layers', { 'layers[8]': 'Foe' }, 'LayerMask.NameToLayer("Foe")', 8, 'TagManager', '- Foe'],
  [
    'Physics',
    { ignoredCollisions: [['Foe', 'Water']] },
    'Physics.GetIgnoreLayerCollision(4, 8)',
    true,
    'DynamicsManager',
    'fffeffff',
  ],
])('%s takes %j, and saves it', async (target, properties, code, value, name, text) => {
  await set(target, properties);
  expect(await run(code)).toBe(value);
  expect(await stored(name)).toContain(text);
});

test('settings without a C# property go by their labels', async () => {
  await set('Audio', { 'Global Volume': 0.5, dopplerFactor: 2 });
  expect(await stored('AudioManager')).toMatch(/m_Volume: 0.5[^]*Doppler Factor: 2/);
  expect((await inspect('Audio')).properties.m_Volume).toBe(0.5);
  expect((await set('Player', { 'Active Input Handling': 2 })).note).toContain('restarted');
  const player = JSON.stringify([await inspect('Player'), await inspect('Player', 'Android')]);
  expect(player).toContain('"companyName":"Acme"');
  expect(player).not.toContain('keystorePass');
});

test('dry run, Undo, revert and a failed batch leave the value and the file as they were', async () => {
  const state = async () => [await run('Physics.bounceThreshold'), await stored('DynamicsManager')];
  const [before, change] = [await state(), { bounceThreshold: 9 }];
  await set('Physics', change, { dryRun: true });
  expect(await state()).toEqual(before);
  await set('Physics', change);
  await ok('undo');
  expect(await state()).toEqual(before);
  const answer: any = await send('Physics', change);
  expect(JSON.stringify(answer.changes)).toContain('"before":2,"after":9');
  await ok('revert', { id: answer.id });
  expect(await state()).toEqual(before);
  await errorOf(editor.bridge.call('batch', { steps: [step('Physics', change), step('Physics', { no: 1 })] }));
  expect(await state()).toEqual(before);
});

test('a value that Unity does not take fails, and one that it does not store is named', async () => {
  const before = await stored('TimeManager');
  expect((await fails('Time', { timeScale: 2, fixedDeltaTime: 0 })).message).toContain("made 'fixedDeltaTime'");
  expect([await run('Time.timeScale'), await stored('TimeManager')]).toEqual([1, before]);
  expect((await set('Editor', { unityRemoteDevice: 'Any' })).notSaved).toEqual(['unityRemoteDevice']);
});

test('saving opens no dialog and leaves other unsaved assets alone', async () => {
  await ok('create_asset', { path: 'Assets/Draft.mat' });
  const [before, draft] = [
    await read('Assets/Draft.mat'),
    'AssetDatabase.LoadAssetAtPath<Material>("Assets/Draft.mat")',
  ];
  await run(`EditorPrefs.SetBool("VerifySavingAssets", true); SessionState.SetBool("StandIn.SkipsSettings", true);
    ${draft}.color = Color.red; EditorUtility.SetDirty(${draft});`);
  await set('Tags', { tags: ['Enemy'] });
  await set('ProjectSettings/TagManager.asset', { 'tags[1]': 'Coin' });
  expect(await stored('TagManager')).toMatch(/- Enemy\s+- Coin/);
  expect(await read('Assets/Draft.mat')).toBe(before);
  expect(await run(`EditorUtility.IsDirty(${draft}) && EditorPrefs.GetBool("VerifySavingAssets")`)).toBe(true);
  await run('EditorPrefs.DeleteKey("VerifySavingAssets"); SessionState.EraseBool("StandIn.SkipsSettings");');
  await ok('save_assets');
});

test('sorting layers keep their ids when they are moved or renamed, and layers are checked', async () => {
  const id = (name: string) => run(`SortingLayer.NameToID("${name}")`);
  await set('Tags', { sortingLayers: ['Back', 'Default', 'Front'] });
  const [back, front] = [await id('Back'), await id('Front')];
  expect(new Set([back, front, await id('Default')]).size).toBe(3);
  await set('Tags', { sortingLayers: ['Default', 'Front', 'Back'] });
  await set('Tags', { 'sortingLayers[1]': 'Near' });
  expect([await id('Back'), await id('Near'), await id('Default')]).toEqual([back, front, 0]);
  expect((await fails('Tags', { layers: ['Mine'] })).message).toContain("'layers[6]'");
  expect((await fails('Tags', { 'layers[9]': 'Foe' })).message).toContain('Two layers');
});

test("the scene's lighting is saved with the scene, and undone", async () => {
  await ok('new_scene', { path: 'Assets/Main.unity', discardChanges: false });
  await ok('create_asset', { path: 'Assets/Sky.mat' });
  expect((await set('RenderSettings', { fogColor: '#ff0000' })).note).toContain("'fog' is true");
  const reply = await set('Lighting', { fog: true, 'Skybox Material': 'Assets/Sky.mat', ambientLight: '#00ff00' });
  expect(reply.note).toContain('ambientMode');
  await set('RenderSettings', { fogDensity: 0.5 });
  await ok('undo');
  await ok('save_scene');
  await ok('new_scene', { path: 'Assets/Menu.unity' });
  expect(await run('RenderSettings.fog')).toBe(false);
  await ok('open_scene', { path: 'Assets/Main.unity' });
  const lighting =
    '$"{RenderSettings.fog} {RenderSettings.fogColor.r} {RenderSettings.fogDensity} {RenderSettings.skybox.name}"';
  expect(await run(lighting)).toBe('True 1 0.01 Sky');
});

test("the build's scenes are checked, and stored with their GUIDs", async () => {
  await set('BuildSettings', { scenes: ['Assets/Main.unity'] });
  const one = await stored('EditorBuildSettings');
  await ok('revert', { id: (await send('BuildSettings', { scenes: [] })).id });
  expect([await stored('EditorBuildSettings'), await run('EditorBuildSettings.scenes.Length')]).toEqual([one, 1]);
  await errorOf(
    editor.bridge.call('batch', { steps: [step('BuildSettings', { scenes: [] }), step('Time', { a: 1 })] }),
  );
  expect([await stored('EditorBuildSettings'), await run('EditorBuildSettings.scenes.Length')]).toEqual([one, 1]);
  await set('BuildSettings', { 'scenes[1]': { path: 'Menu', enabled: false } });
  const guid = (await read('Assets/Menu.unity.meta')).match(/guid: (\w+)/)![1];
  expect(await stored('EditorBuildSettings')).toMatch(
    new RegExp(`enabled: 0\\s+path: Assets/Menu.unity\\s+guid: ${guid}`),
  );
  await ok('move_asset', { path: 'Assets/Menu.unity', to: 'Assets/Title.unity' });
  await set('BuildSettings', { 'scenes[1].enabled': true });
  expect((await inspect('BuildSettings', 'scenes')).value).toEqual([
    { path: 'Assets/Main.unity', enabled: true },
    { path: 'Assets/Title.unity', enabled: true },
  ]);
  expect((await fails('BuildSettings', { scenes: ['Assets/Mian.unity'] })).code).toBe('not_found');
  expect((await fails('BuildSettings', { scenes: ['Assets/Sky.mat'] })).code).toBe('invalid_param');
  expect((await fails('BuildSettings', { 'scenes[2]': 'Main' })).message).toContain('twice');
  await ok('delete_asset', { path: 'Assets/Title.unity' });
  await set('BuildSettings', { 'scenes[1].enabled': false });
  expect((await inspect('BuildSettings', 'scenes[1].missing')).value).toBe(true);
  expect(await stored('EditorBuildSettings')).toContain(guid);
});

test('a GameObject keeps its name, and the folder names the settings', async () => {
  await ok('create_object', { name: 'Time' });
  expect((await inspect('Time')).type).toBe('GameObject');
  expect((await inspect('ProjectSettings/Time', 'fixedDeltaTime')).value).toBe(0.25);
});

test('new symbols are compiled before the answer, and Play mode refuses settings', async () => {
  expect((await set('Player', { 'scriptingDefineSymbols[0]': 'CHEATS' })).compilation).toBe('loaded');
  expect(await run('Cheats.Lives')).toBe(99);
  await ok('play', { action: 'enter' });
  expect((await fails('Physics', { bounceThreshold: 1 })).code).toBe('invalid_state');
  expect((await set('RenderSettings', { fog: false })).note).toContain('Play mode');
});

test.each([
  'Edit/Clear All PlayerPrefs',
  'Help/Reset Packages to defaults',
  'Window/Analysis/Profiler (Standalone Process)',
])('the menu item %s is refused, because it would ask', async (path) => {
  expect((await errorOf(editor.bridge.call('execute_menu', { path }))).code).toBe('menu_denied');
});
