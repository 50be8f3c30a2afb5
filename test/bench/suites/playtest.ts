import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fs from 'fs-extra';
import { createProject, openEditor } from '../../support/editor.js';
import { withInputSystem } from '../../support/input-project.js';
import { under, type Row } from '../report.js';

const frames = 3600;

/** Measures its own frames, after a warm-up. With `drivesItself` it is the baseline: the same frames with no playtest. */
const meter = {
  'Assets/Meter.cs': `using System; using System.Diagnostics; using System.Threading; using UnityEngine;
    public enum Phase { Menu, Playing }
    public class Meter : MonoBehaviour {
      const int WarmUp = 600;
      public static bool drivesItself;
      public static int score; public static float roll; public static Phase phase; public static string title = "Go";
      public static Transform hero, wall;
      readonly AutoResetEvent played = new AutoResetEvent(false);
      readonly Stopwatch clock = new Stopwatch();
      int frame; long bytes;
      void Awake() {
        (score, hero, wall) = (0, transform, Camera.main.transform);
        if (!drivesItself) return;
        var tick = (Action)typeof(UnityEditor.EditorApplication).GetMethod("SignalTick", (System.Reflection.BindingFlags)60).CreateDelegate(typeof(Action));
        new Thread(() => { while (played.WaitOne(1000)) tick(); }) { IsBackground = true }.Start();
      }
      void Update() {
        if (drivesItself && frame < ${frames}) played.Set();
        roll = UnityEngine.Random.value;
        if (roll < 0.01f) score++;
        transform.position += new Vector3(roll, 0, 1) / 60;
        if (++frame == WarmUp) { clock.Start(); bytes = GC.GetAllocatedBytesForCurrentThread(); }
        if (frame != ${frames}) return;
        var (count, used) = (${frames}.0 - WarmUp, GC.GetAllocatedBytesForCurrentThread() - bytes);
        System.IO.File.WriteAllText("measured", $"[{clock.Elapsed.TotalMilliseconds / count}, {used / count}]");
      }
    }`,
};

const quiet = ['Meter.wall.position', 'Meter.wall.rotation', 'Meter.phase', 'Meter.title', 'Meter.wall.childCount'];
const busy = [
  'GameObject.Find("Hero").transform.position',
  'Meter.roll',
  'Meter.score',
  'Time.time',
  'Time.frameCount',
];
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject({ ...meter, ...withInputSystem }), { unfocused: true });
  const ok = async (command: string, params: object) => {
    const answer = await editor.bridge.call(command, params);
    if (!answer.ok) throw new Error(answer.error.message);
    return answer.result;
  };
  const playtest = (watch: string[], wait = frames) => ok('playtest', { watch, steps: [{ wait }] });
  const file = path.join(editor.project, 'measured');
  const measured = async (): Promise<number[]> => {
    while (!fs.existsSync(file) || fs.statSync(file).size === 0) await sleep(20);
    return fs.readJson(file).finally(() => fs.remove(file));
  };
  const alone = async () => {
    await ok('eval', { code: 'Meter.drivesItself = true; Time.captureDeltaTime = 1f / 60;' });
    await ok('play', { action: 'enter' });
    const figures = await measured();
    await ok('play', { action: 'exit' });
    await ok('eval', { code: 'Meter.drivesItself = false; Time.captureDeltaTime = 0;' });
    return figures;
  };

  try {
    await ok('eval', { code: 'new GameObject("Hero").AddComponent<Meter>();' });
    const started = performance.now();
    await playtest(busy).then(measured);
    yield under(
      '60 game seconds without focus, from Edit mode and back, with a reload',
      (performance.now() - started) / 1000,
      6,
      's',
    );

    await ok('eval', {
      code: 'EditorSettings.enterPlayModeOptionsEnabled = true; EditorSettings.enterPlayModeOptions = EnterPlayModeOptions.DisableDomainReload;',
    });
    const rounds: number[][][] = [];
    for (let round = 0; round < 3; round++)
      rounds.push([await alone(), await playtest(quiet).then(measured), await playtest(busy).then(measured)]);
    const [base, calm, changing] = [0, 1, 2].map((kind) =>
      [0, 1].map((figure) => median(rounds.map((round) => round[kind][figure]))),
    );
    const added = (name: string, ms: number): Row => ({
      case: name,
      measured: `${ms.toFixed(3)} ms, ${(ms - base[0]).toFixed(3)} more`,
      baseline: `${base[0].toFixed(3)} ms`,
      target: '0.1 ms more',
      met: ms - base[0] <= 0.1,
    });
    yield added('a frame with five watches that do not change', calm[0]);
    yield added('with five, of which four change in every frame', changing[0]);
    yield {
      case: 'allocated in a frame between changes',
      measured: `${calm[1].toFixed(1)} bytes`,
      baseline: `${base[1].toFixed(1)} bytes`,
      target: 'nothing more',
      met: calm[1] - base[1] < 1,
    };

    const answers = new Set<string>();
    for (let round = 0; round < 20; round++) answers.add(JSON.stringify(await playtest(busy, 300)));
    yield { case: 'different answers in 20 runs', measured: `${answers.size}`, target: '1', met: answers.size === 1 };
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}
