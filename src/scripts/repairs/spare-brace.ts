import { type Token } from '../tokens.js';
import { replace, type TextRepairer } from './repairer.js';

/** A last `}` that closes nothing. Unless all others stand below their openers, a `{` may be missing instead. */
export const spareBrace: TextRepairer = (script) => {
  const { tokens } = script;
  const indentOf = (token: Token): number => script.lineOf(token).search(/\S/);
  const open: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.text === '{') open.push(token);
    if (token.text !== '}') continue;
    const opener = open.pop();
    const isSpare = !opener && index === tokens.length - 1 && tokens[index - 1]?.text === '}';
    if (isSpare && indentOf(token) === indentOf(tokens[0] ?? token) && script.lineOf(token).trim() === '}')
      return [{ description: "Removed a spare '}'", edits: [replace(token, '')] }];
    if (!opener || indentOf(opener) !== indentOf(token)) break;
  }
  return [];
};
