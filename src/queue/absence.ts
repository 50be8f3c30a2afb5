import path from 'node:path';
import fs from 'fs-extra';
import { attempt } from '../common/files.js';
import { clockMarginMs } from './journal-records.js';
import type { Layout } from './layout.js';
import { listTasks } from './task-files.js';

/** Whether a task is neither open nor in the recent history. A file that cannot be read may hide it. */
export function isAbsent(layout: Layout, id: string, since: number): boolean {
  const record = `"id":${JSON.stringify(id)},"entry"`;
  const isRecorded = (file: string): boolean =>
    fs.statSync(file).mtimeMs >= since - clockMarginMs && fs.readFileSync(file).includes(record);
  const look = (): boolean =>
    !listTasks(layout, listOrThrow).has(id) &&
    !listOrThrow(layout.history).some((name) => name.endsWith('.jsonl') && isRecorded(path.join(layout.history, name)));
  return attempt(look) ?? false;
}

/** Nothing runs before its start is recorded, but people may delete the history at any time. */
export function hasNeverStarted(layout: Layout, id: string, submittedAt: number): boolean {
  const historyBegan = attempt(() => fs.statSync(layout.history).birthtimeMs) ?? Infinity;
  return historyBegan < submittedAt && isAbsent(layout, id, submittedAt);
}

function listOrThrow(folder: string): string[] {
  return fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [];
}
