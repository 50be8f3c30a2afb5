import { replace, type TextRepairer } from './repairer.js';

const gutters = [/^\s*(\d+)(?:\s*[|│→]|[:.)](?!\d)|(?=\s|$))[ \t]?/, /^>[ ]?/, /^\+(?!\+)/];

/** Line numbers, or the marks of a quotation or a diff, that every line begins with. */
export const gutter: TextRepairer = ({ lines }) => {
  const written = lines.filter(({ text }) => text.trim() !== '');
  return gutters.flatMap((pattern) => {
    const marks = written.flatMap(({ text, start }) => {
      const found = pattern.exec(text);
      return found ? [{ start, end: start + found[0].length, number: Number(found[1]) }] : [];
    });
    const countsUp = marks.every(({ number }, index) => !(number <= (marks[index - 1]?.number ?? -1)));
    if (written.length < 2 || marks.length < written.length || !countsUp) return [];
    return [{ description: 'Removed the margin of each line', edits: marks.map((mark) => replace(mark, '')) }];
  });
};
