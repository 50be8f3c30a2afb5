import type { Edit, Fix } from './repairs/repairer.js';

const slotOf = ({ slot = 0 }: Edit): number => slot;
const inOrder = (a: Edit, b: Edit): number => a.start - b.start || a.end - b.end || slotOf(a) - slotOf(b);
const isInsideStart = (inner: Edit, outer: Edit): boolean =>
  inner.start === outer.start && outer.end > outer.start && slotOf(outer) > 0 && slotOf(inner) > slotOf(outer);
const overlap = (a: Edit, b: Edit): boolean =>
  (a.start < b.end && b.start < a.end) || isInsideStart(a, b) || isInsideStart(b, a);
const keyOf = (edit: Edit): string => `${edit.start} ${edit.end} ${slotOf(edit)} ${edit.text}`;

/**
 * Keeps each fix whole or not at all. One that collides with an earlier one waits for the next round, and an edit that
 * several ask for is made once.
 */
export function withoutCollisions<T extends Fix>(fixes: T[]): T[] {
  const taken: Edit[] = [];
  const keys = new Set<string>();
  return fixes.flatMap((fix) => {
    const edits = [...new Map(fix.edits.map((edit) => [keyOf(edit), edit]))].filter(([key]) => !keys.has(key));
    if (edits.length === 0 || edits.some(([, edit]) => taken.some((other) => overlap(edit, other)))) return [];
    for (const [key, edit] of edits) {
      keys.add(key);
      taken.push(edit);
    }
    return [{ ...fix, edits: edits.map(([, edit]) => edit) }];
  });
}

/** Line breaks that an edit removes are put back, so that errors and stack traces keep the script's own lines. */
export function applyEdits(source: string, edits: Edit[]): string {
  let result = '';
  let at = 0;
  for (const { start, end, text } of edits.toSorted(inOrder)) {
    const breaks = source.slice(start, end).match(/\r\n|[\r\n]/g) ?? [];
    result += source.slice(at, start) + text + breaks.slice(text.split('\n').length - 1).join('');
    at = end;
  }
  return result + source.slice(at);
}
