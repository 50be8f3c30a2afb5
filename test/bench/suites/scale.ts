import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fs from 'fs-extra';
import { succeeded } from '../../../src/bench/cases.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { under, within, type Row } from '../report.js';
import { inTurn } from '../turns.js';

const burst = 5000;
const manyTasks = 100_000;

/** Times each frame's update handlers, the package's among them. */
const frameWatch = {
  'Assets/Editor/FrameWatch.cs': `using System; using System.Diagnostics; using UnityEditor;
    public static class FrameWatch {
      static readonly Stopwatch frame = new Stopwatch();
      public static double LongestMs;
      public static void Start() {
        EditorApplication.update = frame.Restart + EditorApplication.update;
        EditorApplication.update += () => LongestMs = Math.Max(LongestMs, frame.Elapsed.TotalMilliseconds);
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

const valueOf = async ({ bridge }: Editor, code: string) =>
  ((await succeeded(bridge.eval(code))) as any).result.value as number;

const status = ({ bridge }: Editor) => succeeded(bridge.call('status'));

async function* atOnce(editor: Editor): AsyncGenerator<Row> {
  const takeLongest = () => valueOf(editor, 'var ms = FrameWatch.LongestMs; FrameWatch.LongestMs = 0; return ms;');
  await valueOf(editor, 'FrameWatch.Start()');
  const oneAtATime = async () => {
    for (let task = 0; task < burst; task++) await status(editor);
  };
  const longest: number[] = [];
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
  yield under('the longest frame meanwhile', Math.max(...longest), 16, 'ms');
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
