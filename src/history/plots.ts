import * as z from 'zod/mini';
import { attempt } from '../common/files.js';
import { readAttachment } from '../queue/attachments.js';
import { isObject } from '../queue/params.js';
import { attachmentIn, stepsOf } from './steps.js';
import type { Task } from './task.js';
import { isTest } from './verdict.js';
import type { Played } from './wording.js';

const watchSchema = z.record(z.string(), z.array(z.tuple([z.number(), z.unknown()])));
const most = { columns: 300, values: 40, lines: 4, seriesBytes: 64 * 1024 * 1024 };

/** A value holds until the next point. Null is a gap, where the value was no number. */
export type Point = [frame: number, value: number | null];

export interface Watched {
  expression: string;
  /** One for a number, and one for each part of a vector. */
  lines?: Point[][];
  /** The first changes of anything else. */
  values?: [frame: number, value: unknown][];
  changes: number;
}

export interface Playtest extends Pick<Played, 'frames' | 'steps' | 'failure' | 'notes'> {
  watched: Watched[];
}

/** A task's playtests, with their watched values fit for a plot. */
export function playtestsOf({ envelope, journal }: Task): Playtest[] {
  return stepsOf(envelope).flatMap((step) => {
    if (step.command !== 'playtest' || !isTest(step)) return [];
    const { frames, steps = [], failure, notes } = step.result as Played;
    const name = attachmentIn(step.result?.series);
    const series =
      name && attempt((): unknown => JSON.parse(readAttachment(journal.folder, name, most.seriesBytes).toString()));
    const watch = watchSchema.safeParse(isObject(series) ? series.watch : step.result?.watch).data ?? {};
    const watched = Object.entries(watch).map(([expression, values]) => watchedOf(expression, values, frames));
    return [{ frames, steps, failure, notes: notes?.filter((note) => !note.includes("'series'")), watched }];
  });
}

function watchedOf(expression: string, values: [number, unknown][], frames: number): Watched {
  const partsOf = (value: unknown): unknown[] => [value].flat();
  const isNumeric = (parts: unknown[]): boolean =>
    parts.length <= most.lines && parts.every((part) => typeof part === 'number');
  const width = values
    .map(([, value]) => partsOf(value))
    .reduce((widest, parts) => (isNumeric(parts) ? Math.max(widest, parts.length) : widest), 0);
  if (width === 0) return { expression, values: values.slice(0, most.values), changes: values.length };
  const lines = Array.from({ length: width }, (_, part) =>
    values.map(([frame, value]): Point => {
      const number = partsOf(value)[part];
      return [frame, typeof number === 'number' ? Number(number.toPrecision(6)) : null];
    }),
  );
  return { expression, lines: lines.map((line) => thinned(line, frames)), changes: values.length };
}

/** Each column of the plot keeps its lowest, highest and last point, so that no spike is lost. */
function thinned(points: Point[], frames: number): Point[] {
  const columns = new Map<number, [low: Point, high: Point, last: Point]>();
  for (const point of points) {
    const column = Math.floor((point[0] / Math.max(1, frames)) * most.columns);
    const [low, high] = columns.get(column) ?? [point, point];
    const value = point[1] ?? NaN;
    columns.set(column, [
      value < (low[1] ?? Infinity) ? point : low,
      value > (high[1] ?? -Infinity) ? point : high,
      point,
    ]);
  }
  return [...new Set([...columns.values()].flat())].sort((a, b) => a[0] - b[0]);
}
