import { insert, replace, type TextRepairer } from './repairer.js';

/** `"text"u8` of C# 11. */
export const utf8Literal: TextRepairer = ({ tokens }) =>
  tokens.flatMap((suffix, index) => {
    const literal = tokens[index - 1];
    if (!/^u8$/i.test(suffix.text) || literal?.kind !== 'string' || literal.end !== suffix.start) return [];
    const opening = insert(literal.start, 'new System.ReadOnlySpan<byte>(System.Text.Encoding.UTF8.GetBytes(');
    return [{ description: 'Rewrote a UTF-8 literal for C# 9', edits: [opening, replace(suffix, '))')] }];
  });
