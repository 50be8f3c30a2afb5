import { replace, type TextRepairer } from './repairer.js';

const escape = /\\(?=[_*[\]<>#=+!|~`.()-])/g;

/** Code that was saved as Markdown prose, which puts a backslash before its marks, in strings too. */
export const markdownEscapes: TextRepairer = ({ source, tokens }) => {
  const isEscaped = tokens.some(({ text, end }) => text === '\\' && /[_*[\]]/.test(source.charAt(end)));
  // There a backslash may be the author's own.
  const mayBeVerbatim = /@\$?"|"""/.test(source) && tokens.some(({ text }) => /.\\/s.test(text));
  const isUnclear = mayBeVerbatim || source.includes('\\\\');
  if (!isEscaped || isUnclear) return [];
  const edits = [...source.matchAll(escape)].map(({ index }) => replace({ start: index, end: index + 1 }, ''));
  return [{ description: "Removed Markdown's escapes", edits }];
};
