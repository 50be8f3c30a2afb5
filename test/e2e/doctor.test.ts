import { hash } from 'node:crypto';
import path from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { playingUi } from '../../src/doctor/playing-ui.js';
import { inputSteps } from '../../src/doctor/input.js';
import { runSelfTest } from '../../src/doctor/self-test.js';
import { uiSteps } from '../../src/doctor/ui-steps.js';
import { defaultVersion, startStandIn } from '../stand-in/index.js';
import { realUnity } from '../support/editor.js';
import { cli, resultOf, sharedEditor, valueOf } from '../support/fixtures.js';
import { bareProject, hubHome, versionFile } from '../support/hub.js';

const game = `public class Game : UnityEngine.MonoBehaviour
  { void Awake() => System.IO.File.WriteAllText("Assets/save.txt", "the game ran"); }`;
const editor = sharedEditor({ files: { ...versionFile(defaultVersion), 'Assets/Game.cs': game } });
const faultsOf = (findings: any[]) => findings.filter(({ outcome }) => outcome === 'fault');

async function usersWork() {
  const files: Record<string, string> = {};
  for (const name of await fs.readdir(editor.project, { recursive: true, encoding: 'utf8' })) {
    if (/^(Library|Logs|Temp)\b/.test(name)) continue;
    files[name] = hash('sha1', await fs.readFile(path.join(editor.project, name)).catch(() => 'a folder'));
  }
  const { activeScene, selection, isPlaying, openPrefab } = await resultOf(editor.bridge.call('status'));
  const hierarchy = await resultOf(editor.bridge.call('hierarchy', { includeComponents: true }));
  const scenes = await resultOf(editor.bridge.call('list_scenes'));
  const start = await valueOf(editor.bridge.eval('UnityEditor.SceneManagement.EditorSceneManager.playModeStartScene'));
  return { files, activeScene, selection, isPlaying, openPrefab, hierarchy, scenes, start };
}

test.skipIf(realUnity)('doctor names the fix for each fault', async () => {
  const { run, env } = await hubHome('6000.0.78f1');
  const project = await bareProject();
  expect(faultsOf((await run(project, ['doctor'])).result.checks)).toMatchObject([
    { name: 'installation', fix: expect.stringContaining('2022.3.62f3') },
    { name: 'package', fix: expect.stringContaining('unity-bridge install') },
    { name: 'Editor', fix: expect.stringContaining('unity-bridge open') },
  ]);
  await startStandIn(project);
  expect(await cli(['doctor', '--self-test'], { cwd: project, env })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAULT +Editor +runs without the bridge[^]*Fix: Click on Unity[^]*3 faults/),
  });
});

test('the self-test passes, and leaves an untitled scene, the selection and all files as they were', async () => {
  await resultOf(editor.bridge.call('create_object', { name: 'Crate' }));
  await resultOf(editor.bridge.call('add_component', { target: 'Crate', type: 'Game' }));
  await resultOf(editor.bridge.call('selection', { targets: ['Crate', 'Assets/Game.cs'] }));
  const before = await usersWork();
  const { code, stdout } = await cli(['doctor', '--self-test', '--json'], { cwd: editor.project });
  const { checks, selfTest } = JSON.parse(stdout).result;
  expect(faultsOf(checks)).toEqual([]);
  expect(selfTest.filter(({ outcome }: any) => outcome !== 'ok')).toMatchObject([
    ...uiSteps.map(({ name }) => ({ name, outcome: 'skipped' })),
    { name: 'new_scene', outcome: 'skipped' },
    { name: 'Game view, paused', outcome: 'note' },
    ...playingUi.map(({ name, command }) => ({ name: name ?? command, outcome: 'skipped' })),
    ...inputSteps.map(({ name }) => ({ name, outcome: 'skipped' })),
    { name: 'run_tests (dry run)', outcome: 'skipped' },
    { name: 'build (dry run)', outcome: 'skipped' },
  ]);
  expect(code).toBe(0);
  expect(await usersWork()).toEqual(before);
});

test.each(['close_prefab', 'close_scene', 'Game view'])(
  'all is put back when the self-test is stopped at %s',
  async (last) => {
    const [before, stop] = [await usersWork(), new AbortController()];
    // Every later step is skipped, and this one fails.
    const bridge = Object.create(editor.bridge);
    bridge.withOrigin = () => bridge;
    bridge.call = (command: string, params: any, options: any) =>
      editor.bridge.call(
        command,
        stop.signal.aborted && !params?.action && command !== 'refresh_assets' ? { bad: 1 } : params,
        options,
      );
    const findings = await runSelfTest(bridge, {
      signal: stop.signal,
      onStep: (name) => name === last && stop.abort(),
    });
    expect(faultsOf(findings)).toMatchObject([{ name: last, detail: expect.stringContaining('invalid_param') }]);
    expect(await usersWork()).toEqual(before);
  },
);

test("the self-test does not take over a folder of the user's", async () => {
  const mine = path.join(editor.project, 'Assets/DSHUnityBridgeSelfTest');
  await fs.outputFile(path.join(mine, 'Mine.txt'), 'mine');
  expect(await runSelfTest(editor.bridge, {})).toMatchObject([{ outcome: 'fault' }]);
  expect(await fs.readdir(mine)).toEqual(['Mine.txt']);
});
