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
