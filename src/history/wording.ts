/** Wording that the terminal and the report share. */

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
}

export function pathOf({ path, from }: { path: string; from?: string }): string {
  return from === undefined ? path : `${from} → ${path}`;
}

export function propertyText({ name, before, after }: { name: string; before?: unknown; after?: unknown }): string {
  return `${name}: ${JSON.stringify(before ?? null)} → ${JSON.stringify(after ?? null)}`;
}

export function rollbackText(extent: 'all' | 'partial' | undefined): string | undefined {
  return extent && (extent === 'all' ? 'rolled back' : 'partly rolled back');
}

export function size(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return bytes < 1e9 ? `${(bytes / 1e6).toFixed(1)} MB` : `${(bytes / 1e9).toFixed(1)} GB`;
}

/** The result of a playtest (docs/guide/playtests.md). */
export type Played = {
  outcome: 'passed' | 'failed';
  frames: number;
  steps: { step: string; frame: number; failed?: true }[];
  failure?: { frame: number; message: string; values?: object; file?: string; line?: number; stack?: string };
  sheet?: { path: string };
  gif?: string;
  notes?: string[];
};

/** Why a playtest failed, or undefined if it passed. */
export function failureText({ failure, steps }: Played): string | undefined {
  if (!failure) return undefined;
  const { frame, message, values = {}, file, line } = failure;
  const step = steps.find(({ failed }) => failed)?.step;
  const facts = Object.entries(values).map(([name, value]) => `${name} is ${JSON.stringify(value)}`);
  if (file) facts.push(`at ${file}:${line}`);
  return `Frame ${frame}${step ? `, ${step}` : ''}: ${message}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}`;
}
