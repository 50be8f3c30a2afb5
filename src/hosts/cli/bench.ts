import { benchCases } from '../../bench/cases.js';
import { measureSocket } from '../../bench/timing.js';
import type { Timing } from '../../common/timing.js';
import { success, type Envelope } from '../../queue/envelope.js';
import { withBridge } from './connection.js';
import { remark } from './output.js';
import { numberFlag, type Invocation } from './subcommand.js';

export function bench(invocation: Invocation): Promise<Envelope> {
  const runs = Math.max(1, numberFlag(invocation, 'runs') ?? 200);
  return withBridge(invocation, 'bench', async (bridge) => {
    // This starts the compiler, which happens once for each Editor.
    const warmUp = await bridge.eval('0');
    if (!warmUp.ok) return warmUp;
    const timings: Record<string, Timing> = {};
    for (const [name, measure] of Object.entries(benchCases(bridge))) {
      if (!invocation.flags.json) remark(`timing ${name}`);
      timings[name] = await measure(name === 'commandAfterSilence' ? Math.ceil(runs / 40) : runs);
    }
    return success({ id: '', command: 'bench' }, { ...timings, loopbackSocket: await measureSocket(runs) });
  });
}
