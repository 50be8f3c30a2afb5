import { beforeAll, expect, test } from 'vitest';
import { answerTo, drop, errorOf, resultOf, sharedEditor } from '../../support/fixtures.js';
import { readPng } from '../../support/png.js';
import { playing, reloadOnPlay } from '../../support/small-game.js';

const quest = `using System.Collections; using System.Collections.Generic; using System.Threading.Tasks;
using UnityEngine; using UnityEngine.SceneManagement;
namespace Realm {
public class Bag { public int gold; public List<string> items = new List<string>(); }
public class Quest : MonoBehaviour {
  public static string plot;
  public static Quest Instance { get; private set; }
  public Bag bag = new Bag();
  public float odd;
  int health = 10;
  void Awake() { Instance = this; DontDestroyOnLoad(gameObject); }
  IEnumerator Start() {
    yield return new WaitForSeconds(0.09f);
    (bag.gold, health, odd) = (5, health - 1, float.NaN);
    if (plot == "travel") SceneManager.LoadScene("Cave");
    if (plot == "freeze") Time.timeScale = 0;
    if (plot == "break") UnityEditor.EditorApplication.isPaused = true;
    if (plot == "async") Later();
    if (plot == "coroutine") bag.items[2] = "sword";
  }
  async void Later() { await Task.Yield(); int.Parse("async"); }
}}`;
const lineOf = (text) => quest.split('\n').findIndex((line) => line.includes(text)) + 1;
const editor = sharedEditor({ files: { 'Assets/Realm/Quest.cs': quest }, args: ['-batchmode'] });
const { call, playtest, run } = playing(editor);
const withPlot = (plot) => run(`Realm.Quest.plot = "${plot}";`);

beforeAll(async () => {
  const ok = (command, params) => resultOf(editor.bridge.call(command, params));
  await ok('save_scene', { path: 'Assets/Cave.unity' });
  await ok('new_scene', { path: 'Assets/Town.unity' });
  await run(`${reloadOnPlay(false)} new GameObject("Quest").AddComponent<Realm.Quest>();
    GameObject.CreatePrimitive(PrimitiveType.Cube).GetComponent<Renderer>().sharedMaterial = new Material(Shader.Find("Standard")) { color = Color.red };
    EditorBuildSettings.scenes = new[] { new EditorBuildSettingsScene("Assets/Cave.unity", true) };`);
});

test('a run goes on through a change of scene', async () => {
  await withPlot('travel');
  const scene = 'UnityEngine.SceneManagement.SceneManager.GetActiveScene().name';
  const { watch, outcome } = await playtest({ watch: [scene], steps: [{ until: `${scene} == "Cave"` }, { wait: 5 }] });
  expect([outcome, watch[scene].map(([, name]) => name)]).toEqual(['passed', ['Town', 'Cave']]);
});

test("it sees private fields and inside the game's own objects, and finds their namespace", async () => {
  await withPlot('');
  const watch = ['Quest.Instance.bag', 'Quest.Instance.health', 'Quest.Instance.odd'];
  const result = await playtest({ watch, steps: [{ wait: 10 }, { expect: 'Quest.Instance.health == 10' }] });
  expect(result.failure.values).toEqual({ 'Quest.Instance.health': 9 });
  expect(Object.keys(result.watch)).toEqual(watch);
  expect(Object.values<any>(result.watch).map((changes) => changes.map(([, value]) => value))).toMatchObject([
    [{ gold: 0 }, { gold: 5 }],
    [10, 9],
    [0, 'NaN'],
  ]);
});

test('frames go on while the game has stopped its clock', async () => {
  await withPlot('freeze');
  expect(await playtest({ steps: [{ wait: 60 }, { expect: 'Time.time < 0.2f' }] })).toMatchObject({
    outcome: 'passed',
    frames: 60,
  });
});

test.each([
  ['coroutine', '"sword"'],
  ['async', 'async void'],
])('an exception in a %s method fails the run', async (plot, text) => {
  await withPlot(plot);
  const { failure } = await playtest({ steps: [{ wait: 60 }] });
  expect(failure).toMatchObject({ file: 'Assets/Realm/Quest.cs', line: lineOf(text) });
  expect(failure.frame).toBeLessThan(10);
});

test('a run that the game has paused says so when its time runs out', async () => {
  await withPlot('break');
  expect((await errorOf(call({ steps: [{ wait: 60 }] }, { timeoutMs: 1000 }))).message).toContain('paused');
  expect(await run('Application.isPlaying')).toBe(false);
});

test('in batch mode pictures come from the camera, and the answer says what they lack', async () => {
  await withPlot('');
  const { sheet, notes } = await playtest({ steps: [{ screenshot: true }] });
  expect((await readPng(sheet.path)).red().left).toBeCloseTo(0.47, 1);
  expect(notes).toEqual([expect.stringContaining('overlay UI')]);
});

test('a dropped file plays too', async () => {
  await drop(editor, 'dropped.json', { command: 'playtest', params: { steps: [{ until: 'Time.frameCount == 9' }] } });
  expect((await answerTo(editor, 'dropped')).result).toMatchObject({ outcome: 'passed', frames: 9 });
});
