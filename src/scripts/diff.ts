import { applyEdits } from './edits.js';
import type { Edit } from './repairs/repairer.js';
import type { ScriptText } from './script-text.js';

const mostLines = 2;
const context = 30;
const mostChars = 120;

/** The first lines that the edits change, before and after, each with its number. */
export function shortDiff({ source, lines }: ScriptText, edits: Edit[]): string {
  const after = applyEdits(source, edits).split(/\r\n|[\r\n\u0085\u2028\u2029]/);
  const changed = lines
    .map(({ text }, index) => ({ number: index + 1, old: text.trim(), now: after[index]?.trim() ?? '' }))
    .filter(({ old, now }) => old !== now);
  const shown = changed.slice(0, mostLines).flatMap(({ number, old, now }) => {
    let same = 0;
    while (old[same] === now[same]) same++;
    const from = Math.max(old.length, now.length) > mostChars ? Math.max(0, same - context) : 0;
    return [old && `-${number} ${excerpt(old, from)}`, now && `+${number} ${excerpt(now, from)}`];
  });
  if (changed.length > mostLines) shown.push(`and ${changed.length - mostLines} more`);
  return shown.filter(Boolean).join('\n');
}

function excerpt(line: string, from: number): string {
  const to = from + mostChars;
  return `${from > 0 ? '…' : ''}${line.slice(from, to)}${line.length > to ? '…' : ''}`;
}
