import { replace, type TextRepairer } from './repairer.js';

const gutters = [/^\s*(\d+)(?:\s*[|│→]|[:.)](?!\d)|(?=\s|$))[ \t]?/, /^>[ ]?/, /^\+(?!\+)/];

/** Line numbers, or the marks of a quotation or a diff, that every line begins with. */
export const gutter: TextRepairer = ({ lines, tokens }) => {
  const written = lines.map((line, row) => ({ ...line, row })).filter(({ text }) => text.trim() !== '');
  // Where the padding of a number ends is not clear, and in such a string it would matter.
  const hasLongString = tokens.some(({ kind, text }) => kind === 'string' && text.includes('\n'));
  return gutters.flatMap((pattern) => {
    const marks = written.flatMap(({ text, start, row }) => {
      const found = pattern.exec(text);
      return found ? [{ start, end: start + found[0].length, row, number: Number(found[1]) }] : [];
    });
    // Where numbers are skipped, lines are missing.
    const countsUp = marks.every(({ number, row }, index) => {
      const above = marks[index - 1];
      if (!above || Number.isNaN(number)) return true;
      return !hasLongString && number > above.number && number - above.number <= row - above.row;
    });
    if (written.length < 2 || marks.length < written.length || !countsUp) return [];
    return [{ description: 'Removed the margin of each line', edits: marks.map((mark) => replace(mark, '')) }];
  });
};
