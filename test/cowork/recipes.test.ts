import fs from 'fs-extra';
import { beforeAll, expect, test } from 'vitest';
import { sharedEditor } from '../support/fixtures.js';
import { choose } from '../support/policy.js';
import { callsTo } from '../support/project-files.js';
import { recipes } from './examples.js';

const dependencies = {
  'com.unity.ugui': '1.0.0',
  'com.unity.modules.animation': '1.0.0',
  'com.unity.inputsystem': '1.7.0',
};
const game = `using UnityEngine; using UnityEngine.InputSystem;
public class Game : MonoBehaviour {
  public static int score, lives = 3;
  bool hasBegun;
  public void Begin() => hasBegun = true;
  void Update() {
    if (hasBegun && Keyboard.current.dKey.isPressed) transform.position += Vector3.right * (4 * Time.deltaTime);
    if (transform.position.x > 1.5f) score = 1;
  }
}`;
const editor = sharedEditor({
  files: { 'Packages/manifest.json': JSON.stringify({ dependencies }), 'Assets/Game.cs': game },
});
const { ok, run, read } = callsTo(editor);

async function reopen() {
  await ok('save_scene', { path: 'Assets/Recipe.unity', overwrite: true });
  await ok('new_scene', { empty: true });
  await ok('open_scene', { path: 'Assets/Recipe.unity' });
}

async function inPlayMode(code) {
  await ok('play', { action: 'enter' });
  try {
    return await run(code);
  } finally {
    await ok('play', { action: 'exit' });
  }
}

// One case for each heading under the skill's "Recipes". It starts in an empty scene and sets up what the recipe names.
// `follow` makes the recipe's calls and gives their results.
const cases = {
  async 'A menu with a button that closes it'(follow) {
    await follow();
    await reopen();
    const seen = await inPlayMode(`var menu = GameObject.Find("Menu");
      var words = menu.GetComponentInChildren<UnityEngine.UI.Text>().text;
      menu.GetComponentInChildren<UnityEngine.UI.Button>().onClick.Invoke();
      return new object[] { words, menu.activeSelf };`);
    expect(seen).toEqual(['Resume', false]);
  },

  async 'A colour, in any render pipeline'(follow) {
    await ok('create_object', { name: 'Crate', primitive: 'Cube' });
    await follow();
    await reopen();
    expect(await run('GameObject.Find("Crate").GetComponent<Renderer>().sharedMaterial.color == Color.red')).toBe(true);
  },

  async "Settings and the build's scenes"(follow) {
    await ok('save_scene', { path: 'Assets/Main.unity' });
    await follow();
    expect(await run('PlayerSettings.productName')).toBe('My Game');
    expect(await run('EditorBuildSettings.scenes.Where(s => s.enabled).Select(s => s.path)')).toEqual([
      'Assets/Main.unity',
    ]);
    expect(await read('ProjectSettings/EditorBuildSettings.asset')).toContain('Assets/Main.unity');
  },

  async 'A door that opens on a trigger'(follow) {
    await ok('create_object', { name: 'Door' });
    await follow();
    await reopen();
    const angles = await inPlayMode(`var door = GameObject.Find("Door").GetComponent<Animator>();
      int Later() { for (var i = 0; i < 4; i++) door.Update(0.5f); return Mathf.RoundToInt(door.transform.eulerAngles.y); }
      var shut = Later();
      door.SetTrigger("Open");
      return new[] { shut, Later() };`);
    expect(angles).toEqual([0, 90]);
  },

  async 'One override into its prefab'(follow) {
    await run('new GameObject("Wheel", typeof(Rigidbody)).transform.SetParent(new GameObject("Car").transform);');
    for (const target of ['Wheel', 'Car']) await ok('create_prefab', { target, path: `Assets/${target}.prefab` });
    await ok('instantiate_prefab', { path: 'Assets/Wheel.prefab', name: 'Spare' });
    await ok('set_property', { target: 'Car/Wheel', property: 'useGravity', value: false });
    await follow();
    await reopen();
    const spare = 'GameObject.Find("Spare").GetComponent<Rigidbody>()';
    expect(await run(`new object[] { ${spare}.mass, ${spare}.useGravity }`)).toEqual([7, true]);
  },

  async 'Many targets'(follow) {
    await run('foreach (var name in new[] { "Brick 1", "Brick 2", "Ball" }) new GameObject(name, typeof(Rigidbody));');
    const [, { objects }] = await follow();
    expect(objects.filter(({ name }) => /^B/.test(name)).map(({ values }) => values.mass)).toEqual([3, 3, 1]);
    await reopen();
    expect(await run('GameObject.Find("Brick 2").GetComponent<Rigidbody>().mass')).toBe(3);
  },

  async 'Play the game, and see what happened'(follow) {
    await run('new GameObject("Hero", typeof(Game)); new GameObject("Eye", typeof(Camera));');
    const onClick = [{ target: 'Hero', method: 'Begin' }];
    await ok('create_object', { ui: 'Button', text: 'Start', properties: { onClick } });
    const [answer] = await follow();
    expect(answer).toMatchObject({ outcome: 'passed', sheet: { labels: [expect.any(String)] } });
    const [place, score] = Object.values<any>(answer.watch).map((changes) => changes.at(-1)[1]);
    expect([place, score]).toEqual([[2, 0, 0], 1]);
    expect(JSON.stringify(answer).length).toBeLessThan(1800);
    expect(await follow()).toEqual([answer]);
    expect(await run('new object[] { Application.isPlaying, GameObject.Find("Hero").transform.position.x }')).toEqual([
      false,
      0,
    ]);
  },

  async "A change to the project's code"(follow) {
    await fs.writeFile(`${editor.project}/Assets/Score.cs`, 'public static class Score { public const int Best = 7; }');
    const [checked, compiled] = await follow();
    expect([checked.errors, compiled.compilation]).toEqual([[], 'loaded']);
    expect(await run('Score.Best')).toBe(7);
  },
};

beforeAll(() => void choose(editor, { allow: ['new_scene', 'save_scene'] }));

test('each recipe has a case', () => expect(recipes.map(({ title }) => title)).toEqual(Object.keys(cases)));

test.each(recipes)('$title', async ({ title, calls }) => {
  await ok('new_scene', { empty: true, discardChanges: true });
  await cases[title](async () => {
    const results = [];
    for (const { command, params } of calls) results.push(await ok(command, params));
    return results;
  });
});
