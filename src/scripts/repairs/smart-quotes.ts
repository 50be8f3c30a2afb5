import { hasEntityInText } from '../entities.js';
import { replace, type TextRepairer } from './repairer.js';

const quote = /^(?:&[^;]+;|\\?.)/;

/** Only the quotes change, never the text between them. */
export const smartQuotes: TextRepairer = ({ tokens }) => {
  const quoted = tokens.filter(({ kind }) => kind === 'smartString');
  if (quoted.some(({ text }) => text.startsWith('&')) && hasEntityInText(tokens)) return [];
  return quoted.flatMap((token) => {
    const open = quote.exec(token.text)?.[0] ?? '';
    const inner = token.text.slice(open.length, -open.length);
    const plain = /[‘’]|39|27|apos/.test(open) ? "'" : '"';
    // A plain quote inside may be the real end of the string.
    if (inner.replace(/\\./g, '').includes(plain)) return [];
    return [{ description: 'Made the quotes plain', edits: [replace(token, plain + inner + plain)] }];
  });
};
