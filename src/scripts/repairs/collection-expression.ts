import * as z from 'zod/mini';
import { closerOf, spanOf, splitAtCommas, type Token } from '../tokens.js';
import { insert, replace, withFacts, type Edit } from './repairer.js';

/** Where the compiler is to infer it, as in a `foreach` with `var`, `element` is empty. */
const level = z.object({ type: z.string(), array: z.string(), element: z.string() });
type Level = z.infer<typeof level>;

/** `[a, b]` of C# 12 becomes a `new` of the type that its place wants. */
export const collectionExpression = withFacts(
  { at: z.number(), levels: z.array(level) },
  ({ at, levels }, { tokens }) => {
    const open = tokens.findIndex(({ start }) => start === at);
    const edits = tokens[open]?.text === '[' ? rewrite(tokens.slice(open, closerOf(tokens, open) + 1), levels) : [];
    return { description: 'Rewrote a collection expression for C# 9', edits };
  },
);

function rewrite(tokens: Token[], [outer, ...inner]: Level[]): Edit[] {
  const [open, close] = [tokens[0], tokens.at(-1)];
  if (!outer || !open || !close) return [];
  const items = splitAtCommas(tokens.slice(1, -1));
  const nested = items.filter((item) => item[0].text === '[').flatMap((item) => rewrite(item, inner));
  if (!items.some((item) => item[0].text === '..'))
    return [replace(open, `new ${outer.type} { `), ...nested, replace(close, items.length > 0 ? ' }' : '}')];
  if (!outer.element) return [];

  // With spreads every item becomes a sequence, and the sequences are joined.
  const sequences = items.flatMap((item) =>
    item[0].text === '..'
      ? [replace(item[0], '')]
      : [insert(item[0].start, `new ${outer.array} { `), insert(spanOf(item).end, ' }')],
  );
  const collect = outer.type === outer.array ? 'System.Linq.Enumerable.ToArray' : `new ${outer.type}`;
  const parts = `new System.Collections.Generic.IEnumerable<${outer.element}>[] { `;
  return [
    replace(open, `${collect}(System.Linq.Enumerable.SelectMany(${parts}`),
    ...sequences,
    ...nested,
    replace(close, ' }, part__ => part__))'),
  ];
}
