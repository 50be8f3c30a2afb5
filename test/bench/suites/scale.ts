import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { under, within, type Row } from '../report.js';
import { inTurn } from '../turns.js';

const burst = 5000;
const manyTasks = 100_000;

/** Times each frame's update handlers, the package's among them, by the clock and by the thread's processor time. */
const frameWatch = {
  'Assets/Editor/FrameWatch.cs': `using System.Collections.Generic; using System.Runtime.InteropServices;
    using UnityEditor;
    public static class FrameWatch {
      const int Monotonic = 1, ThreadTime = 3;
      static readonly List<double> wall = new List<double>(), cpu = new List<double>();
      static double wallStart, cpuStart;
      static bool skipsFrame;
      [DllImport("libc")] static extern int clock_gettime(int clock, long[] time);
      static readonly long[] time = new long[2];
      static double Ms(int clock) { clock_gettime(clock, time); return time[0] * 1e3 + time[1] / 1e6; }
      static void Begin() { wallStart = Ms(Monotonic); cpuStart = Ms(ThreadTime); }
      static void End() {
        if (!skipsFrame) { wall.Add(Ms(Monotonic) - wallStart); cpu.Add(Ms(ThreadTime) - cpuStart); }
        skipsFrame = false;
      }
      public static void Start() => EditorApplication.update = Begin + EditorApplication.update + End;
      public static double[] TakeLongest() {
        wall.Sort(); cpu.Sort();
        var longest = new[] { wall[wall.Count - 1], cpu[cpu.Count - 1], wall[wall.Count * 99 / 100] };
        wall.Clear(); cpu.Clear(); skipsFrame = true;
        return longest;
      }
    }`,
};

export default async function* (): AsyncGenerator<Row> {
  const [editor, fresh] = [await openEditor(await createProject(frameWatch)), await openEditor(await createProject())];
  try {
    yield* atOnce(editor);
    yield* afterManyTasks(editor, fresh);
  } finally {
    for (const each of [editor, fresh]) {
      await each.close();
      await fs.remove(each.project);
    }
  }
}

const valueOf = async ({ bridge }: Editor, code: string) => ((await succeeded(bridge.eval(code))) as any).result.value;

const status = ({ bridge }: Editor) => succeeded(bridge.call('status'));

async function* atOnce(editor: Editor): AsyncGenerator<Row> {
  const takeLongest = () => valueOf(editor, 'FrameWatch.TakeLongest()');
  await valueOf(editor, 'FrameWatch.Start()');
  const oneAtATime = async () => {
    for (let task = 0; task < burst; task++) await status(editor);
  };
  const longest: number[][] = [];
  let isInOrder = true;
  const together = async () => {
    const answers = await Promise.all(Array.from({ length: burst }, () => status(editor)));
    const done = performance.now();
    longest.push(await takeLongest());
    isInOrder &&= (await startOrder(editor, answers)).every((place, index) => place === index);
    return done;
  };
  await takeLongest();
  const [single, all] = await inTurn(3, 1, [() => oneAtATime().then(takeLongest).then(String), together]);
  const [singleRate, rate] = [single, all].map(({ medianMs }) => Math.round((burst / medianMs) * 1000));
  yield {
    case: '5,000 tasks at once, against one at a time',
    measured: `${rate} a second, ${(rate / singleRate).toFixed(1)}x, ${isInOrder ? 'in order' : 'OUT OF ORDER'}`,
    baseline: `${singleRate} a second`,
    target: '2x',
    met: isInOrder && rate >= 2 * singleRate,
  };
  const frames = [
    'the longest frame meanwhile',
    "the longest by the main thread's processor time",
    'p99 of the frames',
  ];
  for (const [index, name] of frames.entries())
    yield under(name, Math.max(...longest.map((ms) => ms[index])), 16, 'ms');
}

/** Where each task stood among the calls, in the order in which the history saw them start. */
async function startOrder({ layout }: Editor, answers: { id: string }[]) {
  const places = new Map(answers.map(({ id }, index) => [id, index]));
  const segments = (await fs.readdir(layout.history)).filter((name) => name.endsWith('.jsonl')).sort();
  const lines = segments.flatMap((name) => fs.readFileSync(`${layout.history}/${name}`, 'utf8').trim().split('\n'));
  const started = lines.map((line) => JSON.parse(line)).filter(({ type, id }) => type === 'started' && places.has(id));
  return started.length === answers.length ? started.map(({ id }) => places.get(id)) : [-1];
}

async function* afterManyTasks(editor: Editor, fresh: Editor): AsyncGenerator<Row> {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const megabytes = (bytes: number) => Math.round(bytes / 1e5) / 10;
  const memory = { client: [] as number[], 'Editor package': [] as number[] };
  for (let done = 500; done <= manyTasks; done += 500) {
    await Promise.all(Array.from({ length: 500 }, () => status(editor)));
    if (done % 20_000 !== 0) continue;
    collect();
    memory.client.push(megabytes(process.memoryUsage().heapUsed));
    memory['Editor package'].push(megabytes(await valueOf(editor, 'GC.GetTotalMemory(true)')));
  }
  for (const [side, heap] of Object.entries(memory))
    yield {
      case: `the ${side}'s heap, every 20,000 commands`,
      measured: `${heap.join(', ')} MB`,
      target: 'flat',
      met: heap.at(-1)! <= heap[0] * 1.1,
    };
  const [used, unused] = await inTurn(20, 50, [() => status(editor), () => status(fresh)]);
  yield within('a command after 100,000 tasks, against a fresh project', used, unused, 1.3);
}
