import { insert, type TextRepairer } from './repairer.js';

const directive = /^\s*using\s+(?:static\s+)?\w+(?:\.\w+)*(?=\s*(?:\/\/.*)?$)/;

/** Before code, a using directive without its semicolon is read as the start of a `using` variable. */
export const openUsing: TextRepairer = (script) =>
  script.tokens.flatMap((token, index, tokens) => {
    const line = token.text === 'using' ? script.lines[script.lineAt(token.start)] : undefined;
    const found = line && directive.exec(line.text);
    if (!found) return [];
    const end = line.start + found[0].length;
    const [next, afterNext] = tokens.slice(index, index + 40).filter(({ start }) => start >= end);
    const isMisread = next?.kind === 'word' && next.text !== 'using' && afterNext?.text !== '=';
    return isMisread ? [{ description: "Added ';'", edits: [insert(end, ';')] }] : [];
  });
