import { insert, replace, type TextRepairer } from './repairer.js';

const oneCharacter = /^'(?:[^\\]|\\(?:.|x[\da-f]{1,4}|u[\da-f]{4}))'$/i;

/** Strings that are quoted as in other languages. The text itself stays as it is. */
export const stringQuoting: TextRepairer = ({ tokens }) =>
  tokens.flatMap((token) => {
    const inner = token.text.slice(1, -1);
    if (token.kind === 'character' && !oneCharacter.test(token.text) && !inner.includes('"'))
      return [{ description: 'Put a string in double quotes', edits: [replace(token, `"${inner}"`)] }];
    // With one real escape among them, nobody knows which backslashes are meant as they stand.
    // C# 13 has \e, which starts the colour codes of terminals.
    const isLiteral =
      /^"[^]*"$/.test(token.text) &&
      inner.includes('\\') &&
      !/\\(?:['"\\0abfnrtv]|[xuU][\da-fA-F]|e(?!\w))/.test(inner);
    if (token.kind !== 'string' || !isLiteral) return [];
    return [{ description: 'Made a string with backslashes verbatim', edits: [insert(token.start, '@')] }];
  });
