import { setTimeout as sleep } from 'node:timers/promises';
import { Bridge } from '../session/bridge.js';
import type { Session } from '../session/session.js';
import { success, type Envelope } from '../queue/envelope.js';
import { measure, measureSocket } from './timing.js';
import type { Timing } from '../common/timing.js';

const silenceMs = 3000;

/** A failed call has no time worth reporting. */
export async function succeeded(answer: Promise<Envelope>): Promise<Envelope> {
  const envelope = await answer;
  if (!envelope.ok)
    throw new Error(`${envelope.error.code}: ${envelope.error.message}`, {
      cause: envelope,
    });
  return envelope;
}

/** Snippets of a few usual kinds that change nothing. No two are alike, so no cache can know them. */
export function newSnippet(run: number): string {
  const n = Math.floor(Math.random() * 1e9);
  const kinds = [
    `Application.unityVersion + "${n}"`,
    `var point = new Vector3(${n}, 2, 3); return Vector3.Distance(point, Vector3.up);`,
    `Enumerable.Range(0, 10).Where(i => i % 2 == 0).Select(i => i + ${n}).ToList()`,
    `var names = new List<string>(); foreach (var o in Selection.objects) names.Add(o.name + ${n}); return names;`,
  ];
  return kinds[run % kinds.length] ?? '';
}

/** What any user can time against an open Editor. */
export function benchCases(bridge: Bridge): Record<string, (runs: number) => Promise<Timing>> {
  // Its cost does not grow with the project, as that of status does with the number of scripts.
  const command = (): Promise<Envelope> => succeeded(bridge.call('list_commands', { name: 'status' }));
  return {
    command: (runs) => measure(runs, command),
    // At a random phase of the Editor's poll.
    commandAfterSilence: (runs) => measure(runs, command, () => sleep(silenceMs + Math.random() * 100)),
    newSnippet: (runs) => measure(runs, (run) => succeeded(bridge.eval(newSnippet(run)))),
    repeatedSnippet: (runs) => measure(runs, () => succeeded(bridge.eval('Application.unityVersion'))),
  };
}

/** Times each case, and a socket beside them. */
export async function runBench(
  session: Session,
  project: string,
  runs: number,
  onCase?: (name: string) => void,
): Promise<Envelope> {
  const bridge = new Bridge(session, project);
  // This starts the compiler, which happens once for each Editor.
  const warmUp = await bridge.eval('0');
  if (!warmUp.ok) return warmUp;
  const timings: Record<string, Timing> = {};
  for (const [name, time] of Object.entries(benchCases(bridge))) {
    onCase?.(name);
    timings[name] = await time(name === 'commandAfterSilence' ? Math.ceil(runs / 40) : runs);
  }
  return success({ id: '', command: 'bench' }, { ...timings, loopbackSocket: await measureSocket(runs) });
}
