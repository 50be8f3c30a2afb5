import { summarize } from '../../src/common/timing.js';

/**
 * Times the ways in turn, so that a busy moment costs them all alike.
 * A way that has to tidy up afterwards gives the time at which it was done.
 */
export async function inTurn(rounds: number, runs: number, ways: (() => Promise<unknown>)[]) {
  const samples = ways.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, way] of ways.entries())
      for (let run = 0; run < runs; run++) {
        const started = performance.now();
        const done = await way();
        samples[index].push((typeof done === 'number' ? done : performance.now()) - started);
      }
  return samples.map(summarize);
}
