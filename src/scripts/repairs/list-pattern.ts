import { closerOf, spanOf, splitAtCommas, type Token } from '../tokens.js';
import { usingDirectives } from '../using-directives.js';
import { insert, replace, type Edit, type TextRepairer } from './repairer.js';

/** How many items at each end of a list a pattern can look at. */
const reach = 4;
const places = Array.from({ length: 2 * reach }, (_, index) => index);
const helper =
  'static class ListPattern__ { public static void Deconstruct<T>(this System.Collections.Generic.IEnumerable<T> ' +
  `items, out int count, ${places.map((place) => `out T i${place}`).join(', ')}) { ` +
  'var all = System.Linq.Enumerable.ToArray(items); count = all.Length; ' +
  'T At(int i) => i >= 0 && i < all.Length ? all[i] : default; ' +
  places.map((place) => `i${place} = At(${place < reach ? place : `count - ${2 * reach - place}`}); `).join('') +
  '} } ';

/** `[a, .., z]` of C# 11 becomes a positional pattern over the list's count, its first items and its last. */
export const listPattern: TextRepairer = (script) => {
  const { tokens } = script;
  const edits: Edit[] = [];
  for (let open = 1; open < tokens.length; open++) {
    const close = tokens[open]?.text === '[' ? closerOf(tokens, open) : -1;
    if (close < 0 || !isPattern(tokens[open - 1]?.text ?? '', tokens[close + 1]?.text ?? '')) continue;
    const items = splitAtCommas(tokens.slice(open + 1, close)).map((item) => script.textOf(item));
    const pattern = positional(items);
    if (!pattern) return [];
    edits.push(replace(spanOf(tokens.slice(open, close + 1)), pattern));
    open = close;
  }
  if (edits.length === 0) return [];
  const description = 'Rewrote a list pattern for C# 9';
  return [{ description, diff: `+ static class ListPattern__`, edits: [...edits, insert(headEnd(tokens), helper)] }];
};

function isPattern(before: string, after: string): boolean {
  return /^(?:is|not|or|and|case)$/.test(before) || (/^[{,]$/.test(before) && /^(?:=>|when|or|and)$/.test(after));
}

function positional(items: string[]): string | undefined {
  const slice = items.indexOf('..');
  const [first, last] = slice < 0 ? [items, []] : [items.slice(0, slice), items.slice(slice + 1)];
  const named = [...first, ...last];
  if (first.length > reach || last.length > reach || named.some((item) => /^\.\.|^\[|\n/.test(item))) return undefined;
  const skipped = Array<string>(2 * reach - named.length).fill('_');
  return `(${[`${slice < 0 ? '' : '>= '}${named.length}`, ...first, ...skipped, ...last].join(', ')})`;
}

/** Where a type can stand: after the directives that open the file. */
function headEnd(tokens: Token[]): number {
  const directives = new Set(usingDirectives(tokens).flatMap((directive) => directive.tokens));
  return tokens.find((token) => !directives.has(token) && token.text !== 'global')?.start ?? 0;
}
