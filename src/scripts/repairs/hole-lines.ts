import type { Token } from '../tokens.js';
import { replace, type Fix, type TextRepairer } from './repairer.js';

const escape = /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|x[\da-fA-F]{1,4}|.)/g;

/** Before C# 11, only a verbatim string may have a line break in a hole. */
export const holeLines: TextRepairer = (script) => {
  const fixes: Fix[] = [];
  const open: Token[][] = [];
  for (const token of script.tokens) {
    // A hole that was never closed takes in the statements after it.
    if (token.text === ';') open.length = 0;
    if (token.kind !== 'string') continue;
    if (!/^[:}]/.test(token.text)) open.push([]);
    open.at(-1)?.push(token);
    if (token.text.endsWith('{')) continue;
    const [first, ...rest] = open.pop() ?? [];
    if (!first?.text.startsWith('$"') || script.lineAt(first.start) === script.lineAt(token.start)) continue;
    const edits = [
      replace(first, `$@${verbatim(first.text.slice(1))}`),
      ...rest.map((part) => replace(part, verbatim(part.text))),
    ];
    fixes.push({ description: 'Made a string verbatim for its line breaks', edits });
  }
  return fixes;
};

function verbatim(text: string): string {
  return text.replace(escape, (found) => (found === '\\"' ? '""' : found === '\\\\' ? '\\' : `{"${found}"}`));
}
