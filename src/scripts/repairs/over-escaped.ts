import { replace, type TextRepairer } from './repairer.js';

const description = 'Removed a layer of escapes';

/** Code that was escaped for JSON or a shell once too often, so that it has `\n` for its line breaks. */
export const overEscaped: TextRepairer = ({ source, tokens }) => {
  if (!tokens.some(({ text }) => text.startsWith('\\'))) return [];
  if (/^(?:[^"\\\p{Cc}]|\\["\\nrt])*$/u.test(source.trim())) {
    const code = JSON.parse(`"${source.trim()}"`) as string;
    return [{ description, edits: [replace({ start: 0, end: source.length }, code)] }];
  }
  // Such a comment would swallow the lines after it.
  if (/\/\/.*\\n/.test(source)) return [];
  // Nobody knows whether the strings have the extra layer too.
  if (tokens.some(({ kind, text }) => kind !== 'mark' && /\\\\|^\$?@[^]*\\[nrt]/.test(text))) return [];
  const edits = tokens
    .filter(({ text, end }) => text === '\\' && /[nrt]/.test(source.charAt(end)))
    .map(({ start, end }) => replace({ start, end: end + 1 }, ' '));
  return [{ description, edits }];
};
