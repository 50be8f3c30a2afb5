import { hash } from 'node:crypto';
import fs from 'fs-extra';
import { chunksOfFile } from '../common/content.js';
import type { RecordedFile } from '../queue/journal-records.js';

const stampedBytes = 4096;

/** A file that was moved, and of which the history has no copy (docs/reference/stored-formats.md). */
export interface Move {
  from: string;
  to: string;
  stamp: string;
}

export function isMark(state: string | null | undefined): boolean {
  return state?.startsWith('moved/') ?? false;
}

/** Copies of the same content may differ in their extensions, and marks in their stamp. */
export function keyOf(state: string | null | undefined): string | undefined {
  return state?.split('.')[0];
}

/** A file's length and a hash of its start, which show most later edits. */
export function stampOf(file: string): string {
  const [start = Buffer.alloc(0)] = chunksOfFile(file, stampedBytes);
  return `${fs.statSync(file).size}-${hash('sha256', start).slice(0, 8)}`;
}

export function recordsOf({ from, to, stamp }: Move): RecordedFile[] {
  const mark = `moved/${hash('sha256', to).slice(0, 16)}`;
  return [
    { path: from, before: mark, after: null },
    { path: to, before: null, after: `${mark}.${stamp}` },
  ];
}

/** Undefined if one end of a move is not known. */
export function movesIn(files: RecordedFile[]): Move[] | undefined {
  const marked = files.filter(({ before, after }) => isMark(before) || isMark(after));
  const origins = new Map(marked.flatMap(({ path, before, after }) => (after ? [] : [[keyOf(before), path]])));
  const moves = marked.flatMap(({ path, before, after }) => {
    const from = before ? undefined : origins.get(keyOf(after));
    return from === undefined ? [] : [{ from, to: path, stamp: after?.split('.')[1] ?? '' }];
  });
  return moves.length * 2 === marked.length ? moves : undefined;
}
