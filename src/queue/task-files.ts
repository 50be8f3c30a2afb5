import path from 'node:path';
import fs from 'fs-extra';
import { requestSchema, type TaskError, type TaskRequest } from './envelope.js';
import { noEditor, type StopReason } from './errors.js';
import { attempt, listFolder, messageOf, readJson, succeeds } from '../common/files.js';
import type { Layout } from './layout.js';

export const maxTaskBytes = 8 * 1024 * 1024;

export interface Place {
  folder: 'queue' | 'claimed';
  file: string;
}

export function tooLarge(bytes: number): TaskError {
  const next = 'Put the data in a file of its own and let the task read it.';
  return {
    code: 'too_large',
    message: `The task has ${bytes} bytes; the limit is ${maxTaskBytes}. ${next}`,
  };
}

/** Makes a task appear whole in the queue, or says why it did not. */
export function publish(layout: Layout, id: string, request: TaskRequest): TaskError | undefined {
  const json = JSON.stringify(request);
  const bytes = Buffer.byteLength(json);
  if (bytes > maxTaskBytes) return tooLarge(bytes);
  if (!fs.existsSync(layout.editorRecord)) return noEditor(layout.project, 'no');
  try {
    placeInQueue(layout, `${id}.json`, json);
    return undefined;
  } catch (error) {
    if (!fs.existsSync(layout.queue)) return noEditor(layout.project, 'no');
    const message = `The task could not be written: ${messageOf(error)}. Make that folder writable, or free some space.`;
    return { code: 'transport_error', message, ran: 'no' };
  }
}

/** Where each open task is. The folders are read in the order in which tasks move, so that none is missed. */
export function listTasks(layout: Layout, list = listFolder): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const name of list(layout.queue)) {
    const id = /^(.+)\.(?:json|cs)$/i.exec(name)?.[1];
    if (id) places.set(id, { folder: 'queue', file: path.join(layout.queue, name) });
  }
  for (const name of list(layout.claimed)) {
    const id = path.parse(name.slice(name.indexOf('.') + 1)).name;
    if (!places.has(id))
      places.set(id, {
        folder: 'claimed',
        file: path.join(layout.claimed, name),
      });
  }
  return places;
}

export function requestStop(layout: Layout, id: string, reason: StopReason): void {
  attempt(() => placeInQueue(layout, `${id}.cancel`, reason === 'timeout' ? reason : ''));
}

function placeInQueue(layout: Layout, name: string, text: string): void {
  const [draft, file] = [path.join(layout.staging, name), path.join(layout.queue, name)];
  fs.writeFileSync(draft, text);
  // A virus scanner may hold the draft, and some sandboxes cannot rename. A plain write is enough for the Editor.
  if (!succeeds(() => fs.renameSync(draft, file))) fs.writeFileSync(file, fs.readFileSync(draft));
}

function withdrawnFile(layout: Layout, id: string): string {
  return path.join(layout.staging, `${id}.withdrawn`);
}

/** Races the Editor's claim for the file. True proves that the task will never run. */
export function withdraw(layout: Layout, id: string, place: Place | undefined): boolean {
  if (place?.folder !== 'queue') return false;
  if (!succeeds(() => fs.renameSync(place.file, withdrawnFile(layout, id)))) return false;
  // Only its name is needed now, and it may hold a secret.
  markWithdrawn(layout, id);
  return true;
}

/** Tells other waiters that a reserved id will not be submitted. */
export function markWithdrawn(layout: Layout, id: string): void {
  attempt(() => fs.writeFileSync(withdrawnFile(layout, id), ''));
}

export function wasWithdrawn(layout: Layout, id: string): boolean {
  return fs.existsSync(withdrawnFile(layout, id));
}

const reservation = (layout: Layout, id: string): string => path.join(layout.staging, `${id}.reserved`);

/** True for exactly one caller, so that two waiters cannot both submit a retry. */
export function reserve(layout: Layout, id: string): boolean {
  return succeeds(() => fs.writeFileSync(reservation(layout, id), '', { flag: 'wx' }));
}

export function isReserved(layout: Layout, id: string): boolean {
  return fs.existsSync(reservation(layout, id));
}

/** For a later process that may have to repair the task, where the history reads stale. */
export function keepRequest(layout: Layout, id: string, request: TaskRequest): void {
  attempt(() => fs.writeJsonSync(path.join(layout.staging, `${id}.request`), request, { flag: 'wx' }));
}

export function keptRequest(layout: Layout, id: string): TaskRequest | undefined {
  return readJson(path.join(layout.staging, `${id}.request`), requestSchema);
}
