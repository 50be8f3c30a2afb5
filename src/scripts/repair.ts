import * as z from 'zod/mini';
import type { Repair, TaskError } from '../queue/envelope.js';
import { looksCutOff } from './cut-off.js';
import { shortDiff } from './diff.js';
import { applyEdits, withoutCollisions } from './edits.js';
import { textRepairers } from './repairs/index.js';
import type { Fix } from './repairs/repairer.js';
import { ScriptText } from './script-text.js';

const mostChars = 500_000;

const compilerFixSchema = z.object({
  code: z.string(),
  description: z.string(),
  edits: z.array(z.object({ start: z.number(), end: z.number(), text: z.string(), slot: z.optional(z.number()) })),
  diff: z.optional(z.string()),
  /** The end of a path, or empty for any. While such a file of the project has errors, the fix would be a guess. */
  unlessBroken: z.optional(z.string()),
});

const factsSchema = z.object({
  lines: z.record(z.string(), z.string()),
  /** Another version of the Unity package may send none that this client can read. */
  fixes: z.catch(z.array(compilerFixSchema), []),
});

type Facts = z.infer<typeof factsSchema>;
type CodedFix = Fix & { code: string };

export interface Repaired {
  source: string;
  repairs: Repair[];
}

/** One round: everything that this failure allows to be fixed. The same input always gives the same output. */
export function repair(source: string, error: TaskError): Repaired | undefined {
  const facts = factsSchema.safeParse(error.repairFacts).data;
  if (!facts || source.length > mostChars) return undefined;
  const original = new ScriptText(source);
  const { script, repairs } = repairText(original, facts);
  if (looksCutOff(script)) return undefined;
  // Fixes of text that the compiler could not read are not to be trusted.
  if (repairs.length > 0) return { source: script.source, repairs };

  const isBroken = (ending: string): boolean =>
    error.projectErrors !== undefined && (!ending || error.projectErrors.some(({ file }) => file.endsWith(ending)));
  const fixes = facts.fixes.filter(({ unlessBroken }) => unlessBroken === undefined || !isBroken(unlessBroken));
  const repaired = apply(original, fixes);
  return repaired.source === source ? undefined : repaired;
}

/** Each kind reads what the kinds before it left. Lines keep their numbers, and so their errors. */
function repairText(script: ScriptText, { lines }: Facts): { script: ScriptText; repairs: Repair[] } {
  const repairs: Repair[] = [];
  for (const repairer of textRepairers) {
    const text = script;
    const fixes = repairer(text).flatMap((fix) => {
      const code = fix.edits.map(({ start }) => lines[text.lineAt(start) + 1]).find(Boolean);
      return code ? [{ ...fix, code }] : [];
    });
    if (fixes.length === 0) continue;
    const repaired = apply(text, fixes);
    repairs.push(...repaired.repairs);
    script = new ScriptText(repaired.source);
  }
  return { script, repairs };
}

function apply(script: ScriptText, wanted: CodedFix[]): Repaired {
  const fixes = withoutCollisions(wanted);
  const editsOf = (some: Fix[]): Fix['edits'] => some.flatMap(({ edits }) => edits);
  const repairs = [...new Set(fixes.map(({ description }) => description))].map((description) => {
    const alike = fixes.filter((fix) => fix.description === description);
    return { code: alike[0]?.code ?? '', description, diff: alike[0]?.diff ?? shortDiff(script, editsOf(alike)) };
  });
  return { source: applyEdits(script.source, editsOf(fixes)), repairs };
}
