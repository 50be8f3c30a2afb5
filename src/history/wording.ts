import type { Change } from '../changes/change.js';
import type { Diagnostic } from '../queue/envelope.js';

/** Wording that the terminal and the report share. */

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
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

export function diagnosticLines(diagnostics: Diagnostic[]): string[] {
  return diagnostics.flatMap((each) => {
    const candidates = each.candidates ?? each.namespaces?.map((name) => `using ${name};`);
    const help = [each.source, each.caret, ...(candidates ?? []).map((candidate) => `candidate: ${candidate}`)];
    return [
      `${each.file}(${each.line},${each.column}): ${each.code}: ${each.message}`,
      ...help.flatMap((line) => (line ? `  ${line}` : [])),
    ];
  });
}

/** A task's changes, with what happened inside one of Unity's files in place of the word that it changed. */
export function changesIn({
  changes = [],
  files = [],
}: {
  changes?: Change[];
  files?: { changes?: Change[] }[];
}): Change[] {
  const inFiles = files.flatMap((file) => file.changes ?? []);
  const compared = new Set(inFiles.map(({ file }) => file));
  return [
    ...changes.filter(({ kind, id, path }) => kind !== 'modified' || id !== undefined || !compared.has(path)),
    ...inFiles,
  ];
}
