import * as z from 'zod/mini';
import { insert, replace, withFacts, span } from './repairer.js';

const facts = {
  type: span,
  result: z.nullish(z.string()),
  acceptsNull: z.boolean(),
  returnsValue: z.boolean(),
  returnsOtherType: z.boolean(),
  isAsync: z.boolean(),
  awaits: z.boolean(),
  yields: z.boolean(),
  bareReturns: z.array(z.number()),
  voidReturns: z.array(z.object({ keyword: span, end: z.number() })),
  openEnd: z.nullish(z.number()),
};

const description = "Fitted Run()'s result to its body";

/** Any result suits the caller, so Run() is declared to give what its body gives, and null where it gives nothing. */
export const runResult = withFacts(facts, (run) => {
  if (run.yields)
    return run.returnsValue ? undefined : { description, edits: [replace(run.type, 'System.Collections.IEnumerator')] };

  const hasResult = Boolean(run.result) || run.returnsValue;
  const nulls = run.bareReturns.map((at) => insert(at, ' null'));
  for (const { keyword, end } of run.voidReturns) nulls.push(replace(keyword, '{'), insert(end, ' return null; }'));
  if (typeof run.openEnd === 'number') nulls.push(insert(run.openEnd, 'return null; '));
  const keepsType = !run.returnsOtherType && (run.acceptsNull || nulls.length === 0);
  const result = (keepsType && run.result) || 'object';
  const task = `System.Threading.Tasks.Task${hasResult ? `<${result}>` : ''}`;
  const type = run.isAsync ? task : run.awaits ? `async ${task}` : result;
  return { description, edits: [replace(run.type, type), ...(hasResult ? nulls : [])] };
});
