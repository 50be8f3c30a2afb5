import { expect, test } from 'vitest';
import { errorOf, ownEditor, resultOf } from '../support/fixtures.js';
import { choose } from '../support/policy.js';
import { healthyFiles, newProject, projectAt, scene, scenePath as path } from './project.js';

const editScene = { action: 'set', path, target: 'Player', property: 'mass', value: 3 };
const editMaterial = (name: string) => ({
  action: 'set',
  path: `Assets/Art/${name}.mat`,
  property: '_Metallic',
  value: 1,
});

test('what a running Editor holds is left alone', async () => {
  const { bridge, project } = await ownEditor({ files: healthyFiles });
  const { run, read } = projectAt(project);
  await resultOf(
    bridge.eval(`UnityEditor.SceneManagement.EditorSceneManager.OpenScene("${path}");
      EditorUtility.SetDirty(AssetDatabase.LoadMainAssetAtPath("Assets/Art/Red.mat"));`),
  );
  await resultOf(bridge.call('open_prefab', { path: 'Assets/Crate.prefab' }));
  expect((await errorOf(run(editScene))).code).toBe('open_in_editor');
  expect((await errorOf(run({ action: 'move', path, to: 'Assets/Other.unity' }))).code).toBe('open_in_editor');
  expect((await errorOf(run(editMaterial('Red')))).code).toBe('unsaved_changes');
  expect(read(path)).toBe(scene);
  await resultOf(run({ ...editScene, dryRun: true }));
  await resultOf(run(editMaterial('Blue')));
  expect(read('Assets/Art/Blue.mat')).toContain('_Metallic: 1');

  // This profile excludes scripts, so the Editor must be asked without one.
  choose({ project }, { profile: 'guide' });
  await resultOf(run({ action: 'move', path: 'Assets/Heavy.prefab', to: 'Assets/Light.prefab' }));
});

test('a lock without a bridge to ask refuses every edit', async () => {
  const { run, read } = newProject({ 'Temp/UnityLockfile': '' });
  expect(await errorOf(run(editScene))).toMatchObject({
    code: 'open_in_editor',
    message: expect.stringContaining('UnityLockfile'),
  });
  expect(read(path)).toBe(scene);
});
