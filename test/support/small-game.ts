import { resultOf, valueOf } from './fixtures.js';
import type { Editor } from './editor.js';

/** A hero who walks along x at two units a second, scores each half second, and can be told to go wrong. */
export const smallGame = {
  'Assets/Game.cs': `using System.Collections; using System.Collections.Generic; using UnityEngine;
public enum Phase { Menu, Playing }
public struct Cell { public int row, column; }
public class Game : MonoBehaviour {
  public static int score, lives, updates, steps, throwAt, errorAt, stopAt, spawnAt;
  public static float awakeRoll, roll, time, unscaled;
  public static bool throwsInAwake, replacesLoop, isOver;
  public static Phase phase;
  public static Cell cell;
  public static string title;
  public static List<int> bag = new List<int>();
  public static Dictionary<string, int> stock = new Dictionary<string, int>();
  int secret = 7;
  void Awake() {
    (score, lives, updates, steps, phase, title, cell) = (0, 3, 0, 0, Phase.Menu, "Start", default);
    bag.Clear(); stock.Clear();
    awakeRoll = Random.value;
    if (replacesLoop) UnityEngine.LowLevel.PlayerLoop.SetPlayerLoop(UnityEngine.LowLevel.PlayerLoop.GetDefaultPlayerLoop());
    if (throwsInAwake) int.Parse("no level");
  }
  IEnumerator Start() {
    while (true) { yield return new WaitForSeconds(0.49f); score++; }
  }
  void FixedUpdate() => steps++;
  void Update() {
    updates++;
    (roll, time, unscaled) = (Random.value, Time.time, Time.unscaledTime);
    transform.position += Vector3.right * (2 * Time.deltaTime);
    if (updates == 5) { phase = Phase.Playing; title = "Go"; bag.Add(secret); stock["key"] = 1; cell.row = 2; }
    if (updates == 8) { bag[0] = 9; stock["key"] = 2; Debug.Log("eighth"); }
    if (updates == spawnAt) Destroy(new GameObject("Ghost"), 0.09f);
    if (updates == errorAt) Debug.LogError("only an error");
    if (updates == stopAt) UnityEditor.EditorApplication.isPlaying = false;
    if (updates == throwAt) GameObject.Find("Nobody").SetActive(false);
  }
}`,
};

export const lineOf = (text: string) =>
  smallGame['Assets/Game.cs'].split('\n').findIndex((line) => line.includes(text)) + 1;

export const buildSmallGame = `var hero = GameObject.CreatePrimitive(PrimitiveType.Cube);
  hero.name = "Hero"; hero.AddComponent<Game>();
  hero.GetComponent<Renderer>().sharedMaterial = new Material(Shader.Find("Standard")) { color = Color.red };`;

export const reloadOnPlay = (isOn: boolean) => `EditorSettings.enterPlayModeOptionsEnabled = ${!isOn};
  EditorSettings.enterPlayModeOptions = EnterPlayModeOptions.DisableDomainReload;`;

export function playing(editor: Editor) {
  const call = (params, options?) => editor.bridge.call('playtest', params, options);
  return {
    call,
    playtest: (params) => resultOf(call(params)),
    run: (code) => valueOf(editor.bridge.eval(code)),
    play: (action, more?) => resultOf(editor.bridge.call('play', { action, ...more })),
  };
}
