import fs from 'fs-extra';
import { newSnippet, succeeded } from '../../../src/bench/cases.js';
import { measure } from '../../../src/bench/timing.js';
import { createProject, openEditor, type Editor } from '../../support/editor.js';
import { measureCsc } from '../baselines.js';
import { compilerPid, cpuMs } from '../processes.js';
import { faster, shown, type Row } from '../report.js';

const loops = {
  'an integer sum': 'long sum = 0; for (var i = 0; i < 500000; i++) sum += i ^ (i >> 3); return sum;',
  'nested loops over doubles':
    'var sum = 0.0; for (var i = 0; i < 500; i++) for (var j = 0; j < 500; j++) sum += i * 0.5 + j; return sum;',
  'a call in each round':
    'int Mix(int n) => n * 31 + (n >> 2); long sum = 0; for (var i = 0; i < 300000; i++) sum += Mix(i); return sum;',
  recursion: 'int Fib(int n) => n < 2 ? n : Fib(n - 1) + Fib(n - 2); return Fib(24);',
};

// The baseline is the same code in the project, which has no guards.
const methods = Object.values(loops).map((body, index) => `public static object Loop${index}() { ${body} }`);
const files = { 'Assets/Plain.cs': `public static class Plain { ${methods.join('\n')} }` };

const snippets: Record<string, (n: number) => string> = {
  'the usual mix': newSnippet,
  'with a loop': (n) =>
    `var sum = ${n}; foreach (var o in Object.FindObjectsOfType<Camera>()) sum += o.name.Length; sum`,
  'with LINQ': (n) => `Object.FindObjectsOfType<Transform>().Where(t => t.childCount < ${n}).Select(t => t.name)`,
  'with a lambda that gives no value': (n) => `var all = new List<int>(); all.ToList().ForEach(i => all.Add(i)); ${n}`,
};

const writers: Record<string, (n: number) => string> = {
  'an assignment': (n) => `GameObject.Find("Main Camera").transform.position = new Vector3(${n}, 0, 0);`,
  'hooked calls': (n) =>
    `var g = new GameObject("${n}"); g.AddComponent<Rigidbody>().mass = 2; Object.DestroyImmediate(g);`,
  'a loop': (n) => `foreach (var camera in Object.FindObjectsOfType<Camera>()) camera.depth = ${n};`,
};

export default async function* (): AsyncGenerator<Row> {
  const editor = await openEditor(await createProject(files));
  try {
    for (const [index, [name, body]] of Object.entries(loops).entries())
      yield await guardCost(editor, name, body, index);
    await measure(200, (run) => succeeded(editor.bridge.eval(newSnippet(run))));
    for (const [name, snippet] of Object.entries(snippets)) {
      const before = cpuMs(compilerPid(editor));
      const timing = await measure(100, (run) => succeeded(editor.bridge.eval(snippet(run))));
      const cpu = ((cpuMs(compilerPid(editor)) - before) / 100).toFixed(1);
      yield {
        case: `a new snippet, ${name}`,
        measured: `${shown(timing)}, ${cpu} ms of compiler CPU`,
        target: 'near 10 ms',
      };
    }
    const csc = (await measureCsc(editor, 8)).medianMs;
    for (const [name, snippet] of Object.entries(writers)) {
      const timing = await measure(100, (run) => succeeded(editor.bridge.eval(snippet(run))));
      yield faster(`a new snippet that writes, ${name}`, timing, csc, 40);
    }
  } finally {
    await editor.close();
    await fs.remove(editor.project);
  }
}

/** The best of 200 alternating runs, timed inside the Editor. */
async function guardCost({ bridge }: Editor, name: string, body: string, index: number): Promise<Row> {
  const envelope = await bridge.eval(`object Guarded() { ${body} }
    double Ms(Func<object> work) {
      var clock = System.Diagnostics.Stopwatch.StartNew(); work(); return clock.Elapsed.TotalMilliseconds;
    }
    var runs = Enumerable.Range(0, 200).Select(_ => (ours: Ms(Guarded), plain: Ms(Plain.Loop${index}))).ToList();
    new[] { runs.Min(run => run.ours), runs.Min(run => run.plain) }`);
  if (!envelope.ok) throw new Error(envelope.error.message);
  const [ours, plain] = envelope.result.value as number[];
  return {
    case: `guards: ${name}`,
    measured: `${ours.toFixed(2)} ms, ${(ours / plain).toFixed(2)}x`,
    baseline: `${plain.toFixed(2)} ms`,
    ...(name !== 'recursion' && { target: 'within 1.3x', met: ours / plain <= 1.3 }),
  };
}
