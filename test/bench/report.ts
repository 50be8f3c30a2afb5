import type { Timing } from '../../src/common/timing.js';

export interface Row {
  case: string;
  measured: string;
  baseline?: string;
  target?: string;
  met?: boolean;
}

export const shown = ({ medianMs, p95Ms }: Timing) => `${medianMs} ms (p95 ${p95Ms})`;

export function faster(name: string, timing: Timing, baselineMs: number, times: number): Row {
  const ratio = baselineMs / timing.medianMs;
  const measured = `${shown(timing)}, ${ratio.toFixed(1)}x faster`;
  return { case: name, measured, baseline: `${baselineMs} ms`, target: `${times}x faster`, met: ratio >= times };
}

export function under(name: string, value: number, limit: number, unit: string): Row {
  return { case: name, measured: `${value.toFixed(1)} ${unit}`, target: `under ${limit} ${unit}`, met: value < limit };
}

export function within(name: string, timing: Timing, baseline: Timing, times: number): Row {
  const ratio = timing.medianMs / baseline.medianMs;
  const measured = `${shown(timing)}, ${ratio.toFixed(2)}x`;
  return { case: name, measured, baseline: `${baseline.medianMs} ms`, target: `within ${times}x`, met: ratio <= times };
}

export function asMarkdown({ case: name, measured, baseline = '', target = '', met }: Row) {
  return `| ${name} | ${measured} | ${baseline} | ${target}${met === false ? ': MISSED' : ''} |`;
}
