import type { Diagnostic, Repair } from '../queue/envelope.js';
import { missingUsing } from './repairs/missing-using.js';
import type { Edit, Repairer } from './repairs/repairer.js';

const repairers: Repairer[] = [missingUsing];

export interface Repaired {
  source: string;
  repairs: Repair[];
}

/** One round: everything that these diagnostics allow to be fixed. The same input always gives the same output. */
export function repair(source: string, diagnostics: Diagnostic[]): Repaired | undefined {
  const edits = new Map<string, Edit[]>();
  const repairs: Repair[] = [];
  for (const diagnostic of diagnostics) {
    const fix = repairers.map((repairer) => repairer(diagnostic, source)).find(Boolean);
    const key = JSON.stringify(fix?.edits);
    if (!fix || edits.has(key)) continue;
    edits.set(key, fix.edits);
    repairs.push({ code: diagnostic.code, description: fix.description });
  }
  return repairs.length === 0 ? undefined : { source: applyEdits(source, [...edits.values()].flat()), repairs };
}

function applyEdits(source: string, edits: Edit[]): string {
  let result = '';
  let at = 0;
  for (const { start, length, text } of edits.toSorted((a, b) => a.start - b.start)) {
    result += source.slice(at, start) + text;
    at = start + length;
  }
  return result + source.slice(at);
}
