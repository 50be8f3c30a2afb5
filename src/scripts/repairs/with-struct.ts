import * as z from 'zod/mini';
import { replace, span, textAt, withFacts } from './repairer.js';

const facts = { type: z.string(), original: span, changes: z.array(span), end: z.number() };

/** `a with { x = 1 }` on a struct, of C# 10, becomes a lambda that changes its own copy. */
export const withStruct = withFacts(facts, ({ type, original, changes, end }, script) => {
  const value = textAt(script, original);
  if (value.includes('\n') || changes.length === 0) return undefined;
  const opening = `((System.Func<${type}, ${type}>)(copy__ => { copy__.`;
  const gaps = changes.map(({ start }, index) =>
    replace({ start: changes[index - 1]?.end ?? original.start, end: start }, index === 0 ? opening : '; copy__.'),
  );
  const closing = replace({ start: changes.at(-1)?.end ?? end, end }, `; return copy__; }))(${value})`);
  return { description: "Rewrote 'with' on a struct for C# 9", edits: [...gaps, closing] };
});
