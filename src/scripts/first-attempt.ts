import { isDeepStrictEqual } from 'node:util';
import { isLocal, readEditorRecord } from '../queue/editor-record.js';
import type { Envelope, TaskRequest } from '../queue/envelope.js';
import { isClientId, retryId } from '../queue/ids.js';
import { findRecorded, Journal } from '../queue/journal.js';
import type { Layout } from '../queue/layout.js';
import { keptRequest, listTasks, type Place } from '../queue/task-files.js';

/** What a waiter must know of a script's first attempt to retry it. */
export interface FirstAttempt {
  request?: TaskRequest;
  /** Every waiter works out the same id. */
  idOfRetry: (retry: number) => string;
  /** False if waiters may only follow retries that exist. */
  mayRetry: boolean;
}

export function firstAttempt(layout: Layout, failed: Envelope, request?: TaskRequest): FirstAttempt | undefined {
  const { id } = failed;
  if (!isClientId(id)) return dropped(layout, failed);
  request ??= keptRequest(layout, id) ?? findRecorded(layout, id)?.request;
  return { request, idOfRetry: (retry) => retryId(id, retry), mayRetry: true };
}

/** A person may use a name again, so only the history tells which drop this is. Elsewhere that may read stale. */
function dropped(layout: Layout, failed: Envelope): FirstAttempt | undefined {
  const editor = readEditorRecord(layout);
  if (!editor || !isLocal(layout, editor)) return undefined;
  const { entry, request, envelope } = findRecorded(layout, failed.id) ?? {};
  if (!entry || !isDeepStrictEqual(envelope, failed)) return undefined;
  const isOwn = ([id, { folder }]: [string, Place]): boolean =>
    id === failed.id ? folder === 'claimed' : id.startsWith(`${entry}-r`);
  // A later task may be its author's own correction, or count on this one having had its turn.
  const isLast = [...listTasks(layout)].every(isOwn) && latestId(layout) === failed.id;
  return { request, idOfRetry: (retry) => `${entry}-r${retry}`, mayRetry: isLast };
}

function latestId(layout: Layout): string | undefined {
  const [latest] = new Journal(layout.history).attempts();
  return latest && (latest.first.retryOf ?? latest.first.id);
}
