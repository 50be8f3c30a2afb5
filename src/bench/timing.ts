import { once } from 'node:events';
import net, { type AddressInfo } from 'node:net';
import { summarize, type Timing } from '../common/timing.js';

/** Times `action`; `before` runs ahead of each call, off the clock. */
export async function measure(
  runs: number,
  action: (run: number) => Promise<unknown>,
  before?: () => Promise<unknown>,
): Promise<Timing> {
  const samples: number[] = [];
  for (let run = 0; run < runs; run++) {
    await before?.();
    const start = performance.now();
    await action(run);
    samples.push(performance.now() - start);
  }
  return summarize(samples);
}

/** The floor for any bridge: one line each way on a new loopback connection, with no work in between. */
export async function measureSocket(runs: number): Promise<Timing> {
  const server = net.createServer((socket) => socket.once('data', (line) => socket.end(line))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const timing = await measure(runs, () => once(net.connect(port, '127.0.0.1').end('{"command":"status"}\n'), 'data'));
  server.close();
  return timing;
}
