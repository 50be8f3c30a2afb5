import { nesting, type Token } from '../tokens.js';
import { insert, replace, type TextRepairer } from './repairer.js';

const oneCharacter = /^'(?:[^\\]|\\(?:.|x[\da-f]{1,4}|u[\da-f]{4}))'$/i;

/** Strings that are quoted as in other languages. The text itself stays as it is. */
export const stringQuoting: TextRepairer = ({ tokens }) => {
  const isUnclear = tokens.some(isText) && tokens.some((_, index) => addsCharacterAsNumber(tokens, index));
  return tokens.flatMap((token) => {
    const inner = token.text.slice(1, -1);
    if (isText(token) && !isUnclear && !inner.includes('"'))
      return [{ description: 'Put a string in double quotes', edits: [replace(token, `"${inner}"`)] }];
    // With one real escape among them, nobody knows which backslashes are meant as they stand.
    // C# 13 has \e, which starts the colour codes of terminals, and JSON has \/.
    const isLiteral =
      /^"[^]*"$/.test(token.text) &&
      inner.includes('\\') &&
      !/\\(?:['"\\/0abfnrtv]|[xuU][\da-fA-F]|e(?!\w))/.test(inner);
    if (token.kind !== 'string' || !isLiteral) return [];
    return [{ description: 'Made a string with backslashes verbatim', edits: [insert(token.start, '@')] }];
  });
};

function isText(token?: Token): boolean {
  return token?.kind === 'character' && !oneCharacter.test(token.text);
}

/** Whoever writes `'text'` may mean `n + ':'` to join texts, where C# adds numbers. */
function addsCharacterAsNumber(tokens: Token[], index: number): boolean {
  const isString = (token?: Token): boolean => token?.kind === 'string' || isText(token);
  if (tokens[index]?.kind !== 'character' || isText(tokens[index])) return false;
  if (tokens[index - 1]?.text !== '+') return tokens[index + 1]?.text === '+' && !isString(tokens[index + 2]);
  for (let at = index - 2, depth = 0; at >= 0; at--) {
    const text = tokens[at]?.text ?? '';
    depth -= nesting(text);
    if (depth < 0 || (depth === 0 && /^(?:[,;=?:]|=>|[=!]=)$/.test(text))) break;
    if (depth === 0 && isString(tokens[at])) return false;
  }
  return true;
}
