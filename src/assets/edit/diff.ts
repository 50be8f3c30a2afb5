import { diffLines } from '../../common/diff.js';
import { decode } from '../project/text.js';
import type { Span } from '../yaml/nodes.js';
import { Lines } from '../yaml/parser.js';
import type { Splices } from '../yaml/splices.js';
import type { FileChange, Plan } from './plan.js';

const context = 2;
const longestLine = 400;

/** Some lines before and after the edit, and how many stand ahead of them each time. */
interface Excerpt {
  texts: [string, string];
  skipped: [number, number];
}

/** A unified diff of an edit, cut to about `room` characters. */
export function diffOf({ files, moves = [] }: Plan, room: number): { diff: string; isCut: boolean } {
  const moved = new Set(files.map((file) => file.movedFrom ?? file.editedFrom));
  let diff = '';
  const renamed = moves.map(({ from, to }) => ({ path: to, before: null, after: null, movedFrom: from }));
  for (const file of [...renamed, ...files.filter(({ path }) => !moved.has(path))]) {
    for (const line of linesOf(file)) {
      if (diff.length > room) return { diff, isCut: true };
      diff += `${line.length > longestLine ? `${line.slice(0, longestLine)}…` : line.replace(/\r$/, '')}\n`;
    }
  }
  return { diff, isCut: false };
}

function* linesOf({ path, before, after, movedFrom, editedFrom, splices }: FileChange): Generator<string> {
  if (movedFrom) return yield* [`rename from ${movedFrom}`, `rename to ${path}`];
  if (editedFrom) yield* [`rename from ${editedFrom}`, `rename to ${path}`];
  yield* [
    `--- ${before || editedFrom ? `a/${editedFrom ?? path}` : '/dev/null'}`,
    `+++ ${after ? `b/${path}` : '/dev/null'}`,
  ];
  const nothing = Buffer.alloc(0);
  const excerpts = splices
    ? aroundEach(splices)
    : [differingPart(before?.toBuffer() ?? nothing, after?.toBuffer() ?? nothing)];
  for (const { texts, skipped } of excerpts) {
    const isBinary = texts.some((text) => text.includes('\0'));
    // Beside a short text the diff is cheap, as when a particle system's 5,000 lines go.
    const maxEditLength = texts.some(({ length }) => length < 2000) ? 20_000 : 4000;
    const hunks = isBinary ? undefined : diffLines(...texts, { context, maxEditLength, skipped });
    yield* hunks ?? ['(binary, or too many changes to show)'];
  }
}

function* aroundEach(splices: Splices): Generator<Excerpt> {
  const old = splices.text;
  const withContext = ({ start, end }: Span): Span => {
    for (let line = 0; line <= context; line++) {
      start = start > 0 ? old.lastIndexOf('\n', start - 1) : -1;
      end = old.indexOf('\n', end) + 1 || old.length;
    }
    return { start: start + 1, end };
  };
  const lines = new Lines(old);
  let gained = 0;
  for (const { start, end, text } of splices.widened(withContext)) {
    const skipped = lines.at(start) - 1;
    yield { texts: [old.slice(start, end), text], skipped: [skipped, skipped + gained] };
    gained += new Lines(text).at(text.length) - (lines.at(end) - skipped);
  }
}

/** Leaves out the lines that both begin and end with, so that a small edit of a huge scene stays cheap. */
function differingPart(a: Buffer, b: Buffer): Excerpt {
  const shorter = Math.min(a.length, b.length);
  let [start, tail, skipped] = [0, 0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (tail < shorter - start && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  let end = a.length - tail;
  for (let line = 0; line <= context; line++) {
    start = start > 0 ? a.lastIndexOf(10, start - 1) : -1;
    end = a.indexOf(10, end) + 1 || a.length;
  }
  for (let at = 0; at <= start; at++) if (a[at] === 10) skipped++;
  const part = (bytes: Buffer): string => decode(bytes.subarray(start + 1, bytes.length - (a.length - end)));
  return { texts: [part(a), part(b)], skipped: [skipped, skipped] };
}
