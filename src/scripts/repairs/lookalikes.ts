import { type Token } from '../tokens.js';
import { replace, type TextRepairer } from './repairer.js';

const plainForms: [RegExp, string][] = [
  [/^&(?:lt|#60);$/, '<'],
  [/^&(?:gt|#62);$/, '>'],
  [/^&(?:amp|#38);$/, '&'],
  [/^&(?:nbsp|#160);$/, ' '],
  [/^[\p{Cf}\ufffc]$/u, ''],
  [/^[\u2010-\u2013\u2212]$/, '-'],
  [/^×$/, '*'],
  [/^÷$/, '/'],
  [/^≤$/, '<='],
  [/^≥$/, '>='],
  [/^(?:≠|!==)$/, '!='],
  [/^===$/, '=='],
  [/^⇒$/, '=>'],
  [/^\u037e$/, ';'],
];

/** Characters and entities in code that stand for an operator or for nothing. */
export const lookalikes: TextRepairer = ({ tokens }) =>
  tokens.flatMap((token, index) => {
    const plain = token.kind === 'mark' ? plainForm(token, tokens[index + 1]) : undefined;
    return plain === undefined
      ? []
      : [{ description: 'Replaced characters that C# lacks', edits: [replace(token, plain)] }];
  });

function plainForm({ text }: Token, next?: Token): string | undefined {
  if (/^[\uff01-\uff5e]$/.test(text)) return text.normalize('NFKC');
  // Word processors make a long dash of two hyphens, so "i–;" was a decrement; "i-;" would be no C# at all.
  if (/^[–—]$/.test(text) && /^[;)]$/.test(next?.text ?? '')) return '--';
  return text === '—' ? '-' : plainForms.find(([pattern]) => pattern.test(text))?.[1];
}
