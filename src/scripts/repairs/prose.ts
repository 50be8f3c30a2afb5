import { replace, type TextRepairer } from './repairer.js';

const chatLabel = /^(?:c#|csharp|cs|copy|copy code|csharp ?copy(?: code)?|#{1,6} .*|\*\*.*\*\*:?|Task_\w+\.cs:?)$/i;
const sentence = /^\p{Lu}[\p{L}'’]*[,!]?(?: [^\s;{}=]+){2,}[.:!?]$/u;

/** Sentences and labels of a chat above and below the code. */
export const prose: TextRepairer = ({ lines, tokens }) => {
  const written = lines.filter(({ text }) => text.trim() !== '');
  const isCode = ({ text }: { text: string }): boolean => !chatLabel.test(text.trim()) && !sentence.test(text.trim());
  const [first, last] = [written.findIndex(isCode), written.findLastIndex(isCode)];
  if (first < 0) return [];
  const endsWhole = /^[;}]$/.test(tokens.findLast(({ end }) => end <= (written[last]?.end ?? 0))?.text ?? '');
  const edits = [...written.slice(0, first), ...(endsWhole ? written.slice(last + 1) : [])];
  return [{ description: 'Removed the text around the code', edits: edits.map((line) => replace(line, '')) }];
};
