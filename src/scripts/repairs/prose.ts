import { insert, replace, type TextRepairer } from './repairer.js';

// Below the code, such a word may be the variable that a snippet returns.
const wordLabel = /^(?:csharp|cs|copy)$/i;
const directive = /^# +(?:if|elif|else|endif|define|undef)\b/;
const chatLabel = /^(?:c#|copy code|csharp ?copy(?: code)?|#{1,6} .*|\*\*.*\*\*:?|Task_\w+\.cs:?)$/i;
const sentence = /^\p{Lu}[\p{L}'’]*[,!]?(?:(?: [^\s;{}=]+){2,}[.!?]|(?: [^\s;{}=]+)+:)$/u;
const unspacedSentence = /^\p{Lo}[^;；{}=]*[。：！:]$/u;
const listItem = /^(?:[-*•]|\d+\.) [^;{}]+$/;

/** Sentences and labels of a chat above and below the code, with the lists that they introduce. */
export const prose: TextRepairer = ({ lines, tokens }) => {
  const written = lines.filter(({ text }) => text.trim() !== '');
  let followsProse = false;
  let followsCode = false;
  const isCode = written.map(({ text }) => {
    const patterns = [chatLabel, sentence, unspacedSentence];
    if (followsProse) patterns.push(listItem);
    if (!followsCode) patterns.push(wordLabel);
    followsProse = !directive.test(text.trim()) && patterns.some((pattern) => pattern.test(text.trim()));
    followsCode ||= !followsProse;
    return !followsProse;
  });
  const [first, last] = [isCode.indexOf(true), isCode.lastIndexOf(true)];
  if (first < 0) return [];
  const endsWhole = /^[;}]$/.test(tokens.findLast(({ end }) => end <= (written[last]?.end ?? 0))?.text ?? '');
  const edits = [...written.slice(0, first), ...(endsWhole ? written.slice(last + 1) : [])].map((line) =>
    replace(line, ''),
  );
  // The compiler reads a lone word as a type, and blames the line below it.
  if (first > 0) edits.push(insert(written[first]?.start ?? 0, ''));
  return [{ description: 'Removed the text around the code', edits }];
};
