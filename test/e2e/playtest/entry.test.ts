import { expect, test } from 'vitest';
import { resultOf, sharedEditor, valueOf } from '../../support/fixtures.js';

const game = `using UnityEngine;
public class Game : MonoBehaviour {
  public static float drawn, time;
  void Awake() => drawn = Random.value;
  void Update() => time = Time.time;
}`;
const editor = sharedEditor({ files: { 'Assets/Game.cs': game } });
const run = (code) => valueOf(editor.bridge.eval(code));

test('it plays and returns', async () => {
  await run('new GameObject("Game").AddComponent<Game>();');
  const answer = await resultOf(editor.bridge.call('playtest', { steps: [{ wait: 3600 }] }));
  expect(answer).toEqual({ outcome: 'passed', frames: 3600, steps: [{ step: 'wait 3600', frame: 3600 }] });
  expect(await run('Game.time')).toBeCloseTo(60, 1);
  expect(await run('Game.drawn == (float)new System.Random(0).NextDouble()')).toBe(true);
  expect(await run('new object[] { Application.isPlaying, Time.captureDeltaTime }')).toEqual([false, 0]);
});
