import type { Token } from './tokens.js';

const entity = /&(?:\w+|#\w+);/;

/** A page that escaped the code escaped its strings too, but a string may also be meant to hold an entity. */
export function hasEntityInText(tokens: Token[]): boolean {
  return tokens.some(
    ({ kind, text }) =>
      kind !== 'mark' && entity.test(kind === 'smartString' ? text.replace(/^(&[^;]+;)(.*)\1$/, '$2') : text),
  );
}
