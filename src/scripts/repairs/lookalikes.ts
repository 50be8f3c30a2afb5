import { hasEntityInText } from '../entities.js';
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
export const lookalikes: TextRepairer = ({ tokens }) => {
  const mayDecode = !hasEntityInText(tokens);
  return tokens.flatMap((token, index) => {
    if (token.kind !== 'mark' || (!mayDecode && token.text.startsWith('&'))) return [];
    const next = tokens[index + 1];
    const plain = isUnclearSign(token, tokens[index - 1], next) ? undefined : plainForm(token, next);
    return plain === undefined
      ? []
      : [{ description: 'Replaced characters that C# lacks', edits: [replace(token, plain)] }];
  });
};

/** Before a variable a long dash may be `-` or `--`, and a PDF may give a soft hyphen for a minus. */
function isUnclearSign({ text, end }: Token, previous?: Token, next?: Token): boolean {
  const followsValue =
    previous && (previous.kind === 'mark' ? /^[)\]]$/.test(previous.text) : previous.text !== 'return');
  if (followsValue || next?.start !== end) return false;
  return text === '\u00ad' ? /^[\w(.]/.test(next.text) : /^[–—]$/.test(text) && /^[\p{Ll}_]/u.test(next.text);
}

function plainForm({ text }: Token, next?: Token): string | undefined {
  if (/^[\uff01-\uff5e]$/.test(text)) return text.normalize('NFKC');
  // Word processors make a long dash of two hyphens, so "i–;" was a decrement; "i-;" would be no C# at all.
  if (/^[–—]$/.test(text) && /^[;)]$/.test(next?.text ?? '')) return '--';
  return text === '—' ? '-' : plainForms.find(([pattern]) => pattern.test(text))?.[1];
}
