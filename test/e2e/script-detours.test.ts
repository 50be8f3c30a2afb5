import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { errorOf, sharedEditor } from '../support/fixtures.js';
import { choose } from '../support/policy.js';
import { callsTo } from '../support/project-files.js';
import { linesOf, scriptsIn } from '../support/script-project.js';

const editor = sharedEditor({
  files: {
    'Assets/Note.txt': 'first',
    'Assets/Enemy.cs': 'public class Enemy : UnityEngine.MonoBehaviour { public int hp = 1, mana = 1; }',
  },
});
const { ok, read, file, names } = callsTo(editor);
const { script, value, failing, expectRollback } = scriptsIn(editor);

beforeAll(async () => {
  choose(editor, { allow: ['open_scene', 'eval'] });
  await value(`AssetDatabase.CreateAsset(new Material(Shader.Find("Standard")), "Assets/Red.mat");
    var kit = new GameObject("Kit"); new GameObject("Part").transform.parent = kit.transform;
    PrefabUtility.SaveAsPrefabAsset(kit, "Assets/Kit.prefab"); Object.DestroyImmediate(kit);
    foreach (var name in "BA") {
      var scene = EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
      var made = new GameObject("In" + name, typeof(Enemy));
      PrefabUtility.InstantiatePrefab(PrefabUtility.SaveAsPrefabAsset(made, $"Assets/P{name}.prefab"));
      made.AddComponent<MeshRenderer>().sharedMaterial = AssetDatabase.LoadAssetAtPath<Material>("Assets/Red.mat");
      EditorSceneManager.SaveScene(scene, $"Assets/{name}.unity");
    }`);
});
beforeEach(() => ok('open_scene', { path: 'Assets/A.unity', discardChanges: true }));

test('an object that is destroyed with a temporary parent is gone, listed and revertible', async () => {
  const answer = await script(`var trash = new GameObject("Trash");
    GameObject.Find("InA").transform.parent = trash.transform; Object.DestroyImmediate(trash);`);
  expect(await names()).not.toContain('InA');
  expect(linesOf(answer)).toEqual(['deleted InA']);
  await ok('revert', { id: answer.id });
  expect(await names()).toContain('InA');
});

describe('an object that is moved between scenes, one of which is then closed,', () => {
  const withB = (move: string) => `var a = SceneManager.GetActiveScene();
    var b = EditorSceneManager.OpenScene("Assets/B.unity", OpenSceneMode.Additive);
    ${move} EditorSceneManager.SaveScene(b); EditorSceneManager.CloseScene(b, true);`;
  const moveOut = withB('SceneManager.MoveGameObjectToScene(GameObject.Find("InA"), b);');
  const moveIn = withB('Undo.MoveGameObjectToScene(GameObject.Find("InB"), a, "Move");');
  const reparent = withB('GameObject.Find("InA").transform.SetParent(GameObject.Find("InB").transform);');

  test.each([moveOut, moveIn, reparent])('is rolled back: %#', expectRollback);

  test('is reverted if both were saved', async () => {
    const answer = await script(`${moveOut} EditorSceneManager.SaveScene(a);`);
    await ok('revert', { id: answer.id });
    expect(await names()).toContain('InA');
    expect(await read('Assets/B.unity')).not.toContain('InA');
  });

  test('is not destroyed by a revert', async () => {
    const answer = await script(moveOut);
    expect(linesOf(answer)).toEqual(['deleted InA', 'modified Assets/B.unity']);
    expect((await errorOf(editor.bridge.call('revert', { id: answer.id }))).code).toBe('not_revertible');
    expect(await read('Assets/B.unity')).toContain('InA');
    await ok('revert', { id: answer.id, filesOnly: true });
  });

  test('stays in the saved file if it was unsaved work', async () => {
    await ok('create_object', { name: 'Work' });
    const { error } = await failing(moveOut.replace('InA', 'Work'));
    expect(error.rolledBack).toBe('partial');
    expect(await read('Assets/B.unity')).toContain('Work');
  });
});

test("an object that is taken out of a prefab's contents is new in its scene", async () => {
  const code = `var root = PrefabUtility.LoadPrefabContents("Assets/Kit.prefab");
    root.transform.GetChild(0).SetParent(GameObject.Find("InA").transform); PrefabUtility.UnloadPrefabContents(root);`;
  await expectRollback(code);
  const answer = await script(code);
  expect(linesOf(answer)).toEqual(['created InA/Part']);
  expect(await value('SceneManager.GetActiveScene().isDirty')).toBe(true);
  await ok('revert', { id: answer.id });
  expect(await value('GameObject.Find("InA").transform.childCount')).toBe(0);
});

test('a rollback leaves no override on an instance that was edited after its prefab', () =>
  expectRollback(`using (var scope = new PrefabUtility.EditPrefabContentsScope("Assets/PA.prefab"))
      scope.prefabContentsRoot.GetComponent<Enemy>().mana = 5;
    GameObject.Find("PA").GetComponent<Enemy>().hp = 3;`));

describe('a prefab instance that a script edits', () => {
  const edit = 'var pa = GameObject.Find("PA"); pa.GetComponent<Enemy>().hp = 3;';
  const editPrefab = `var root = PrefabUtility.LoadPrefabContents("Assets/PA.prefab"); root.GetComponent<Enemy>().mana = 5;
    PrefabUtility.SaveAsPrefabAsset(root, "Assets/PA.prefab"); PrefabUtility.UnloadPrefabContents(root);`;
  const overrides = () =>
    value('PrefabUtility.GetPropertyModifications(GameObject.Find("PA")).Select(one => one.propertyPath + one.value)');

  test('before its prefab has no new override after a rollback or a revert', async () => {
    const before = await overrides();
    await expectRollback(edit + editPrefab);
    expect(await overrides()).toEqual(before);
    await ok('revert', { id: (await script(edit + editPrefab)).id });
    expect(await overrides()).toEqual(before);
  });

  test('before its prefab keeps its earlier override', async () => {
    await value('GameObject.Find("PA").GetComponent<Enemy>().mana = 7;');
    await failing(edit + editPrefab);
    expect(await overrides()).toContain('mana7');
    expect(await value('GameObject.Find("PA").GetComponent<Enemy>().mana')).toBe(7);
  });

  test.each([
    'ApplyPrefabInstance(pa',
    'RevertPrefabInstance(pa',
    'SaveAsPrefabAssetAndConnect(plain, "Assets/Linked.prefab"',
  ])('is rolled back whole after %s', async (call) => {
    const before = await overrides();
    await expectRollback(`${edit} var plain = GameObject.Find("InA"); plain.AddComponent<Light>();
      PrefabUtility.${call}, InteractionMode.AutomatedAction);`);
    expect(await overrides()).toEqual(before);
  });

  test('is not listed for applying or reverting only those edits', async () => {
    const call = (name: string) => `PrefabUtility.${name}PrefabInstance(pa, InteractionMode.UserAction);`;
    expect(linesOf(await script(edit + call('Revert')))).toEqual([]);
    expect(await value('GameObject.Find("PA").GetComponent<Enemy>().hp')).toBe(1);
    const answer = await script(`var pa = GameObject.Find("PA"); pa.AddComponent<Light>(); ${call('Apply')}`);
    expect(linesOf(answer)).toEqual(['created PA', 'modified Assets/PA.prefab']);
    expect(await read('Assets/PA.prefab')).toContain('Light:');
    await ok('revert', { id: answer.id });
    expect(await read('Assets/PA.prefab')).not.toContain('Light:');
  });

  test('is not listed for a move of a component that Unity refused', async () => {
    const { changes } = await script(`var first = GameObject.Find("PA").GetComponent<Enemy>();
      UnityEditorInternal.ComponentUtility.MoveComponentUp(first); ${edit}`);
    expect(changes.map(({ type }) => type)).toEqual(['Enemy']);
  });
});

test.each(['AssetDatabase.DeleteAsset("Assets/A.unity");', 'new FileInfo("Assets/A.unity").Delete();'])(
  'the file of a scene with unsaved work is not deleted: %s',
  async (code) => {
    await ok('create_object', { name: 'Work' });
    expect((await errorOf(script(code))).code).toBe('unsaved_changes');
    expect(await read('Assets/A.unity')).toContain('InA');
    expect(await names()).toContain('Work');
  },
);

test('a change of the render settings is listed under that name', async () => {
  expect(linesOf(await script('RenderSettings.fog = !RenderSettings.fog;'))).toEqual(['modified RenderSettings']);
});

test('a rollback gives its name back to an asset that was edited after its renaming', () =>
  expectRollback(`AssetDatabase.RenameAsset("Assets/Red.mat", "Grey");
    AssetDatabase.LoadAssetAtPath<Material>("Assets/Grey.mat").color = Color.gray; AssetDatabase.SaveAssets();`));

test('a rollback keeps the earlier edits of an asset that the script moved and saved', async () => {
  const red = 'AssetDatabase.LoadAssetAtPath<Material>("Assets/Red.mat")';
  await value(`${red}.SetFloat("_Metallic", 0.5f);`);
  await failing(`AssetDatabase.RenameAsset("Assets/Red.mat", "Grey");
    ${red.replace('Red', 'Grey')}.SetFloat("_Glossiness", 1); AssetDatabase.SaveAssets();`);
  expect(await value(`new[] { ${red}.GetFloat("_Metallic"), ${red}.GetFloat("_Glossiness") }`)).toEqual([0.5, 0.5]);
  expect(await fs.pathExists(file('Assets/Grey.mat'))).toBe(false);
  await ok('save_assets');
});

describe("a script that rewrites an open scene's file and imports it", () => {
  const rewrite = 'File.WriteAllText("Assets/A.unity", File.ReadAllText("Assets/A.unity").Replace("InA", "Edited"));';

  test.each(['Refresh()', 'ImportAsset("Assets/A.unity")'])('gets the new scene, and no dialog: %s', async (call) => {
    const code = `${rewrite} AssetDatabase.${call};`;
    await expectRollback(code);
    const answer = await script(code);
    expect(await names()).toContain('Edited');
    await ok('revert', { id: answer.id });
    expect(await names()).toContain('InA');
  });

  test('is stopped if the scene has unsaved work', async () => {
    await ok('create_object', { name: 'Work' });
    expect((await errorOf(script(`${rewrite} AssetDatabase.Refresh();`))).code).toBe('unsaved_changes');
    expect(await names()).toContain('Work');
    expect(await read('Assets/A.unity')).toContain('InA');
  });
});

test("a component that is added to a prefab's asset is listed there and saved", async () => {
  const code = 'AssetDatabase.LoadAssetAtPath<GameObject>("Assets/PB.prefab").AddComponent<Light>();';
  await expectRollback(code);
  const answer = await script(code);
  expect([linesOf(answer), answer.scenes]).toEqual([['created Assets/PB.prefab'], undefined]);
  await ok('save_assets');
  expect(await read('Assets/PB.prefab')).toContain('Light:');
});

test('a rollback spares the files that somebody wrote while the script waited', async () => {
  const answer = failing(`File.WriteAllText("Assets/Note.txt", "script"); Directory.CreateDirectory("Assets/Made");
    File.WriteAllText("Assets/Made/Own.txt", "script");
    while (!File.Exists("Temp/Go")) yield return null;`);
  await expect.poll(() => fs.pathExists(file('Assets/Made/Own.txt')), { timeout: 30_000 }).toBe(true);
  await ok('status');
  await sleep(100);
  for (const name of ['Note.txt', 'Made/Theirs.txt']) await fs.writeFile(file(`Assets/${name}`), 'person');
  await sleep(100);
  await fs.writeFile(file('Temp/Go'), '');
  expect((await answer).error.rolledBack).toBe('partial');
  expect([await read('Assets/Note.txt'), await read('Assets/Made/Theirs.txt')]).toEqual(['person', 'person']);
  expect(await fs.pathExists(file('Assets/Made/Own.txt'))).toBe(false);
});

test('what a script writes between its waits is rolled back', () =>
  expectRollback(`for (var i = 0; i < 3; i++) {
    yield return new WaitForSeconds(0.1f); File.WriteAllText($"Assets/Frame{i}.txt", "");
  }`));

describe('what a script leaves for later', () => {
  const spawn = 'EditorApplication.delayCall += () => new GameObject("Late");';

  test('does not run after a rollback', () =>
    expectRollback(`${spawn} EditorApplication.update += () => new GameObject("Tick");`));

  test('is a blind spot, and its edits are not dropped', async () => {
    expect((await script(spawn)).untracked).toEqual(['what its callbacks change later']);
    await expect.poll(names).toContain('Late');
    const error = await errorOf(editor.bridge.call('open_scene', { path: 'Assets/B.unity' }));
    expect(error.code).toBe('unsaved_changes');
  });

  test('is named if it is the scene that Play mode starts in', async () => {
    const { error } = await failing('EditorSceneManager.playModeStartScene = null;');
    expect(error.rolledBack).toBe('partial');
  });

  test('is named if it is Play mode', async () => {
    const { error } = await failing('EditorApplication.isPlaying = true;');
    expect([error.rolledBack, error.left]).toEqual(['partial', [expect.stringContaining('Play mode')]]);
  });
});
