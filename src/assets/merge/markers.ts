import { diffArrays } from 'diff';
import type { Problem } from '../check/problem.js';

const linesOf = (text: string): string[] => text.match(/.*\n|.+$/g) ?? [];

function marked(ours: string, theirs: string, label = 'ours'): string {
  return `<<<<<<< ${label}\n${ours}=======\n${theirs}>>>>>>> theirs\n`;
}

/** One object as each side would have it. What is one decision is one hunk, so that an editor cannot mix it. */
export function withMarkers(ours: string, theirs: string, isOneDecision: boolean): string {
  if (ours === theirs) return ours;
  const [a, b] = [linesOf(ours), linesOf(theirs)];
  const runs = isOneDecision ? undefined : diffArrays(a, b, { maxEditLength: 1000 });
  if (!runs) {
    let [start, end] = [0, 0];
    while (start < a.length && a[start] === b[start]) start++;
    while (start + end < Math.min(a.length, b.length) && a.at(-1 - end) === b.at(-1 - end)) end++;
    const middle = (lines: string[]): string => lines.slice(start, lines.length - end).join('');
    return a.slice(0, start).join('') + marked(middle(a), middle(b)) + a.slice(a.length - end).join('');
  }
  let [text, removed, added] = ['', '', ''];
  for (const run of [...runs, { value: [], added: false, removed: false }]) {
    if (run.removed) removed += run.value.join('');
    else if (run.added) added += run.value.join('');
    else
      [text, removed, added] = [text + (removed || added ? marked(removed, added) : '') + run.value.join(''), '', ''];
  }
  return text;
}

/** Desktop clients take a conflicted file without markers for a resolved one, so each broken line gets its own. */
export function withProblemsMarked(text: string, problems: Pick<Problem, 'line' | 'message'>[]): string {
  const messages = new Map(problems.map(({ line, message }) => [line - 1, message.replace(/\s+/g, ' ')]));
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const lines = text.split(newline).map((line, index) => {
    const message = messages.get(index);
    return message ? marked(`${line}\n`, `${line}\n`, `broken: ${message}`).trimEnd().replaceAll('\n', newline) : line;
  });
  return lines.join(newline);
}
