export interface Timing {
  medianMs: number;
  meanMs: number;
  p95Ms: number;
  p99Ms: number;
  runs: number;
}

export function summarize(samples: number[]): Timing {
  const sorted = samples.toSorted((a, b) => a - b);
  const round = (ms = NaN): number => Math.round(ms * 100) / 100;
  const at = (fraction: number): number => round(sorted[Math.ceil(fraction * sorted.length) - 1]);
  const meanMs = round(sorted.reduce((sum, ms) => sum + ms, 0) / sorted.length);
  return {
    medianMs: at(0.5),
    meanMs,
    p95Ms: at(0.95),
    p99Ms: at(0.99),
    runs: sorted.length,
  };
}
